import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { cacheDir, startNatsServer, startPostgres } from '@slipway/programs';
import { tempDir } from './temp';

export interface TestServer {
  url: string;
  stop(): Promise<void>;
}

const PASSED =
  /^(PATH|NODE_EXTRA_CA_CERTS|SSL_CERT_(FILE|DIR)|CURL_CA_BUNDLE|(https?|no)_proxy|npm_config_(registry|cafile|cache|userconfig))$/i;

/** What the product needs, even with an empty home, to find the programs that were fetched or to fetch them. No model key. */
export function programsEnv(): Record<string, string> {
  const env: Record<string, string> = { SLIPWAY_CACHE: cacheDir(process.env) };
  const npmrc = join(homedir(), '.npmrc');
  if (existsSync(npmrc)) env.npm_config_userconfig = npmrc;
  for (const [name, value] of Object.entries(process.env)) if (value && PASSED.test(name)) env[name] = value;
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
