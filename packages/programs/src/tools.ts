import { basename, delimiter } from 'node:path';
import { execa } from 'execa';
import which from 'which';

const TIMEOUT_MS = 600_000;

/** Every program of that name on the PATH of `env`, and then in `folders`. */
export function findInstalled(name: string, env: NodeJS.ProcessEnv, folders: string[] = []): readonly string[] {
  const path = [env.PATH, ...folders].filter(Boolean).join(delimiter);
  return (path && which.sync(name, { path, all: true, nothrow: true })) || [];
}

/** Runs a command with only `env`, and returns its output. If it fails, the error has one line of its stderr. */
export async function run([program = '', ...args]: string[], env: NodeJS.ProcessEnv, cwd = '/'): Promise<string> {
  const result = await execa(program, args, {
    env,
    extendEnv: false,
    cwd,
    stdin: 'ignore',
    timeout: TIMEOUT_MS,
    reject: false,
  });
  if (!result.failed) return result.stdout;
  throw new Error(`${basename(program)} failed: ${errorLineOf(result.stderr || result.shortMessage || '')}`);
}

export function succeeds(command: string[], env: NodeJS.ProcessEnv): Promise<boolean> {
  return run(command, env).then(
    () => true,
    () => false,
  );
}

/** The line of a program's output that most likely says why it stopped. */
export function errorLineOf(output: string): string {
  const lines = output.trim().split('\n');
  return (lines.find((line) => /^E:|\b(error|fatal|panic|ftl|critical)\b/i.test(line)) ?? lines.at(-1) ?? '').trim();
}
