import type { ForgeEntry } from '@slipway/contracts';
import { execa } from 'execa';
import { GITHUB_COM, GITLAB_COM, locate, type Place } from './address';
import { persist } from './persist';
import { asToken, readSecret, SecretOutOfReach } from './secrets';
import type { ForgeOptions, GitLogin } from './types';

export interface Credential {
  token: string;
  /** Where it came from, for messages. */
  source: string;
}

type Purpose = 'read' | 'write';

const IMPLICIT_VARIABLES: Record<string, string[]> = {
  [GITHUB_COM]: ['GITHUB_TOKEN', 'GH_TOKEN'],
  [GITLAB_COM]: ['GITLAB_TOKEN'],
};
const GH_TIMEOUT_MS = 15_000;

/** The names of all variables that tokens may come from. */
export function forgeVariables(forges: readonly ForgeEntry[]): string[] {
  const named = forges.flatMap((entry) => [entry.token_env, entry.read_token_env]).filter((name) => name !== undefined);
  return [...new Set([...named, ...Object.values(IMPLICIT_VARIABLES).flat()])];
}

/** Null where there is no token, or the address is not an http(s) one at a forge's own origin. Fails as a Forge does. */
export async function gitLogin(options: ForgeOptions, purpose: Purpose): Promise<GitLogin | null> {
  const place = /^https?:\/\//i.test(options.url) ? locate(options) : null;
  if (!place || URL.parse(options.url)?.origin !== new URL(place.entry.url).origin) return null;
  const { env } = options;
  const credential = await persist(async () =>
    purpose === 'write'
      ? writeCredential(place, env, 'write')
      : ((await readCredential(place, env)) ?? ifInReach(writeCredential(place, env, 'read'))),
  );
  return (
    credential && { user: place.entry.type === 'github' ? 'x-access-token' : 'oauth2', password: credential.token }
  );
}

/** Only an App can narrow its token to the `purpose`. */
export async function writeCredential(
  place: Place,
  env: NodeJS.ProcessEnv,
  purpose: Purpose,
): Promise<Credential | null> {
  const { url, app, token_env, token_file } = place.entry;
  if (app) return (await import('./github/app')).installationToken(place, app, purpose);
  if (token_env || token_file) return fromVariable(token_env, env) ?? fromFile(token_file);
  for (const name of IMPLICIT_VARIABLES[url] ?? []) {
    const found = fromVariable(name, env);
    if (found) return found;
  }
  return url === GITHUB_COM ? fromGh(env) : null;
}

export async function readCredential({ entry }: Place, env: NodeJS.ProcessEnv): Promise<Credential | null> {
  return fromVariable(entry.read_token_env, env) ?? ifInReach(fromFile(entry.read_token_file));
}

/** Asks the forge nothing. */
export async function canWrite(place: Place, env: NodeJS.ProcessEnv): Promise<boolean> {
  const { app } = place.entry;
  return Boolean(
    await (app ? ifInReach(readSecret(app.private_key_file)) : ifInReach(writeCredential(place, env, 'write'))),
  );
}

export function howToGiveToken({ entry }: Place): string {
  if (entry.token_file) return `put one in ${entry.token_file}`;
  const variable = entry.token_env ?? IMPLICIT_VARIABLES[entry.url]?.[0];
  return variable ? `set ${variable} where Slipway runs` : 'give its entry under "forges" a token_env or a token_file';
}

export async function ifInReach<Secret>(reading: Promise<Secret>): Promise<Secret | null> {
  try {
    return await reading;
  } catch (error) {
    if (error instanceof SecretOutOfReach) return null;
    throw error;
  }
}

function fromVariable(name: string | undefined, env: NodeJS.ProcessEnv): Credential | null {
  return name ? credentialOf(env[name], name) : null;
}

async function fromFile(file: string | undefined): Promise<Credential | null> {
  return file ? credentialOf(await readSecret(file), file) : null;
}

async function fromGh(env: NodeJS.ProcessEnv): Promise<Credential | null> {
  // With no PATH, the system would search folders of its own choosing.
  if (!env.PATH) return null;
  const settings = { env, extendEnv: false, stdin: 'ignore', timeout: GH_TIMEOUT_MS, reject: false } as const;
  const { failed, stdout } = await execa('gh', ['auth', 'token', '--hostname', 'github.com'], settings);
  return failed ? null : credentialOf(stdout, 'the login of gh');
}

function credentialOf(text: string | undefined, source: string): Credential | null {
  const token = asToken(text, source);
  return token ? { token, source } : null;
}
