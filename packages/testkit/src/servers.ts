import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import {
  cacheDir,
  findBubblewrap,
  findNatsServer,
  findNode,
  findPostgres,
  startNatsServer,
  startPostgres,
} from '@slipway/programs';
import { tempDir } from './temp';

export interface TestServer {
  url: string;
  stop(): Promise<void>;
}

/** The variables that programs are found and downloaded with. */
const PASSED = [
  /^PATH$/,
  /^(NODE_EXTRA_CA_CERTS|SSL_CERT_(FILE|DIR)|CURL_CA_BUNDLE)$/,
  /^(https?|no)_proxy$/i,
  /^npm_config_(registry|cafile|cache|userconfig)$/i,
];

/** What the product needs, even with an empty home, to find outside programs or fetch them. It has no model key. */
export function programsEnv(): Record<string, string> {
  const env: Record<string, string> = { SLIPWAY_CACHE: cacheDir(process.env) };
  const npmrc = join(homedir(), '.npmrc');
  if (existsSync(npmrc)) env.npm_config_userconfig = npmrc;
  for (const [name, value] of Object.entries(process.env)) {
    if (value && PASSED.some((pattern) => pattern.test(name))) env[name] = value;
  }
  return env;
}

/**
 * `programsEnv` without NODE_EXTRA_CA_CERTS, which nearly triples the time that each Node process takes to start.
 * The product may not be able to download without that variable, so this first fetches the programs that it needs.
 */
export async function prefetchedEnv(): Promise<Record<string, string>> {
  const env = programsEnv();
  if (!env.NODE_EXTRA_CA_CERTS) return env;
  // A program that cannot be fetched is reported by the product, in the tests that need it.
  await Promise.allSettled([findNatsServer(env), findPostgres(env), findBubblewrap(env), findNode(env)]);
  delete env.NODE_EXTRA_CA_CERTS;
  return env;
}

/** A real NATS server with JetStream, which asks for no login. */
export function startTestNats(): Promise<TestServer> {
  return startNatsServer({ dir: tempDir('nats'), users: [], env: programsEnv() });
}

/** A real, empty PostgreSQL. Its user may create more databases. */
export function startTestPostgres(): Promise<TestServer> {
  return startPostgres({ dir: tempDir('postgres'), env: programsEnv() });
}
