import { existsSync, realpathSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { JobFailed } from '@slipway/contracts';
import which from 'which';

/** Looks on `env.PATH` alone: given an empty path, `which` would take this process's. */
export function findProgram(name: string, env: NodeJS.ProcessEnv): Promise<string | null> {
  return env.PATH || isAbsolute(name) ? which(name, { path: env.PATH, nothrow: true }) : Promise.resolve(null);
}

export async function requireProgram(name: string, env: NodeJS.ProcessEnv, remedy: string): Promise<string> {
  const path = await findProgram(name, env);
  if (path === null)
    throw new JobFailed('needs_person', `The agent program ${name} was not found, or is not executable; ${remedy}.`);
  return path;
}

/** `AgentAdapter.checkSetup` for an agent that needs nothing but its program. */
export function checkInstalled(name: string, env: NodeJS.ProcessEnv): Promise<string> {
  return requireProgram(name, env, 'install it, or name another agent in the configuration');
}

/**
 * What the sandbox must show for a file to be of use: the file, what it links to, and the packages installed with it.
 */
export function filesOf(path: string): string[] {
  if (!isAbsolute(path) || !existsSync(path)) return [];
  const real = realpathSync(path);
  return [/^.*?\/node_modules(?=\/)/.exec(real)?.[0] ?? real, path];
}

/** The same for an executable, which may load libraries from beside its `bin` folder. */
export function filesOfProgram(path: string): string[] {
  const folder = dirname(realpathSync(path));
  return [...(folder.endsWith('/bin') ? filesOf(join(folder, '../lib')) : []), ...filesOf(path)];
}
