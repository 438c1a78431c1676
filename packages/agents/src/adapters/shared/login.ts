// A user's sign-in to an agent program, which the program keeps in a file.
import { randomUUID } from 'node:crypto';
import { constants } from 'node:fs';
import { readFile, realpath, rename, rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import * as z from 'zod';

export const Secret = z.string().min(1);

interface LoginContent {
  /** The values to mask in the program's output. */
  secrets: string[];
  /** Set if the file names an account. A refreshed login must be for the same one. */
  account?: string;
}

/** Where a program keeps its login, and how to read the file's JSON. */
export interface LoginFormat {
  /** The variable that names the program's folder. */
  folderVariable: string;
  /** The folder under HOME that is used when that variable is not set. */
  defaultFolder: string;
  file: string;
  schema: z.ZodType<LoginContent>;
}

export interface Login {
  format: LoginFormat;
  path: string;
}

/**
 * Null unless the file is a login. The agent can replace its copy with anything, so this follows no link and waits for
 * no pipe.
 */
async function readCredentials({ format, path }: Login): Promise<(LoginContent & { text: string }) | null> {
  try {
    const text = await readFile(path, {
      encoding: 'utf8',
      flag: constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK,
    });
    return { text, ...format.schema.parse(JSON.parse(text)) };
  } catch {
    return null;
  }
}

/** Null if the user has not signed in, or the program keeps its login elsewhere, such as in a keychain. */
export async function findLogin(format: LoginFormat, env: NodeJS.ProcessEnv): Promise<Login | null> {
  const folder = env[format.folderVariable] ?? (env.HOME && join(env.HOME, format.defaultFolder));
  if (!folder) return null;
  const path = join(folder, format.file);
  const real = await realpath(path).catch(() => null);
  return real !== null && (await readCredentials({ format, path: real })) ? { format, path } : null;
}

/**
 * Keeps a copy of the login in `dir` while `run` lasts, and gives `run` the secrets to mask. Refreshing a login voids
 * the old one, so a refreshed copy is written back to the user's file, unless that file has changed in the meantime.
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
      const tempFile = `${source.path}.${randomUUID()}`;
      await writeFile(tempFile, after.text, { mode: 0o600 });
      await rename(tempFile, source.path);
    }
    await rm(copy.path, { force: true, recursive: true });
  }
}
