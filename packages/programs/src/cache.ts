import { existsSync, realpathSync } from 'node:fs';
import { chmod, mkdir, mkdtemp, readdir, rm, symlink } from 'node:fs/promises';
import { homedir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { messageOf } from '@slipway/contracts';
import { withLock } from './lock';

export type Progress = (line: string) => void;

/** One place that a program can come from. */
export interface Source {
  name: string;
  /** Installs into an empty folder that will not move, and returns the program's path there. */
  install(dir: string): Promise<string>;
}

export interface ProgramSpec {
  /** Its name in the cache. */
  key: string;
  title: string;
  /** Best first. Null stands for one that this machine has no client for. */
  sources: (Source | null)[];
  /** Rejects if the program does not run. */
  check(program: string): Promise<unknown>;
  hint: string;
}

export function cacheDir(env: NodeJS.ProcessEnv): string {
  return resolve(env.SLIPWAY_CACHE || join(env.XDG_CACHE_HOME || join(env.HOME || homedir(), '.cache'), 'slipway'));
}

/** The real path of a program that was fetched earlier. */
export function cached(key: string, env: NodeJS.ProcessEnv): string | null {
  const link = join(cacheDir(env), 'programs', key, 'current');
  return existsSync(link) ? realpathSync(link) : null;
}

/**
 * Fetches a program unless the cache has it. The link that puts it in the cache is made last, once the program has been
 * seen to run.
 */
export async function fetchOnce(spec: ProgramSpec, env: NodeJS.ProcessEnv, progress?: Progress): Promise<string> {
  const folder = join(cacheDir(env), 'programs', spec.key);
  return (
    cached(spec.key, env) ??
    withLock(`${folder}.lock`, async () => {
      const fetchedMeanwhile = cached(spec.key, env);
      if (fetchedMeanwhile) return fetchedMeanwhile;
      await mkdir(folder, { recursive: true });
      for (const interrupted of await readdir(folder)) await remove(join(folder, interrupted));

      const failures: string[] = [];
      for (const source of spec.sources.filter((source) => source !== null)) {
        progress?.(`Fetching ${spec.title} from ${source.name} into ${cacheDir(env)} (once)`);
        const dir = await mkdtemp(join(folder, 'copy-'));
        try {
          // A cache that was filled for several users has to be readable by them.
          await chmod(dir, 0o755);
          const program = await source.install(dir);
          await spec.check(join(dir, program));
          await symlink(join(basename(dir), program), join(folder, 'current'));
          return realpathSync(join(dir, program));
        } catch (error) {
          failures.push(`${source.name}: ${messageOf(error)}`);
          await remove(dir);
        }
      }
      const why = failures.length > 0 ? ` (${failures.join('; ')})` : '';
      throw new Error(`${spec.title} is not installed and could not be fetched${why}: ${spec.hint}.`);
    })
  );
}

function remove(path: string): Promise<void> {
  return rm(path, { recursive: true, force: true, maxRetries: 3 });
}
