import { randomUUID } from 'node:crypto';
import { constants } from 'node:fs';
import { readFile, realpath, rename, rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import * as z from 'zod';

type Program = 'claude' | 'codex';

export interface Login {
  program: Program;
  path: string;
}

interface Credentials {
  text: string;
  secrets: string[];
  /** Where the file names one. */
  account?: string;
}

const Secret = z.string().min(1);

const FORMATS = {
  claude: z
    .object({ claudeAiOauth: z.object({ accessToken: Secret, refreshToken: Secret.nullish() }) })
    .transform(({ claudeAiOauth: { accessToken, refreshToken } }) => ({
      secrets: [accessToken, refreshToken ?? accessToken],
    })),
  codex: z.union([
    z
      .object({ tokens: z.object({ access_token: Secret, refresh_token: Secret, account_id: z.string().nullish() }) })
      .transform(({ tokens }) => ({
        secrets: [tokens.access_token, tokens.refresh_token],
        account: tokens.account_id ?? '',
      })),
    z.object({ OPENAI_API_KEY: Secret }).transform(({ OPENAI_API_KEY: key }) => ({ secrets: [key], account: key })),
  ]),
};

/** Null unless the file is a login. The agent can replace its copy with anything, so links are not followed and pipes not waited for. */
async function readCredentials({ program, path }: Login): Promise<Credentials | null> {
  try {
    const text = await readFile(path, {
      encoding: 'utf8',
      flag: constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK,
    });
    return { text, ...FORMATS[program].parse(JSON.parse(text)) };
  } catch {
    return null;
  }
}

/** The user's sign-in to Claude Code or Codex, if it is kept in a file. */
export async function findLogin(program: Program, env: NodeJS.ProcessEnv): Promise<Login | null> {
  const { folder, file } = {
    claude: { folder: env.CLAUDE_CONFIG_DIR ?? (env.HOME && join(env.HOME, '.claude')), file: '.credentials.json' },
    codex: { folder: env.CODEX_HOME ?? (env.HOME && join(env.HOME, '.codex')), file: 'auth.json' },
  }[program];
  if (!folder) return null;
  const path = join(folder, file);
  const real = await realpath(path).catch(() => null);
  return real !== null && (await readCredentials({ program, path: real })) ? { program, path } : null;
}

/**
 * Keeps a copy of the login in `dir` while `run` lasts, and gives it the secrets to mask. Refreshing a login voids the
 * old one, so a refreshed copy goes back to the user's file, unless that changed in the meantime.
 */
export async function withLogin<Result>(
  login: Login | null,
  dir: string,
  run: (secrets: readonly string[]) => Promise<Result>,
): Promise<Result> {
  if (login === null) return run([]);
  const source = { ...login, path: await realpath(login.path) };
  const copy = { ...login, path: join(dir, basename(login.path)) };
  const before = await readCredentials(source);
  if (before === null) return run([]);
  await rm(copy.path, { force: true, recursive: true });
  await writeFile(copy.path, before.text, { mode: 0o600, flag: 'wx' });
  try {
    return await run(before.secrets);
  } finally {
    const after = await readCredentials(copy);
    const refreshed = after !== null && after.text !== before.text && after.account === before.account;
    if (refreshed && (await readCredentials(source))?.text === before.text) {
      const draft = `${source.path}.${randomUUID()}`;
      await writeFile(draft, after.text, { mode: 0o600 });
      await rename(draft, source.path);
    }
    await rm(copy.path, { force: true, recursive: true });
  }
}
