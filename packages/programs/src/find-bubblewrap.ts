import { cacheDir, fetchOnce, type Progress } from './cache';
import { condaForge, debian } from './sources';
import { findInstalled, run, succeeds } from './tools';

const answers = new Map<string, Promise<string | null>>();

/**
 * Null where bubblewrap cannot be had, or the kernel will not let it work. Every job asks, so a process looks only
 * once.
 */
export function findBubblewrap(env: NodeJS.ProcessEnv, progress?: Progress): Promise<string | null> {
  const key = JSON.stringify([env.PATH, cacheDir(env)]);
  const answer = answers.get(key) ?? findWorking(env, progress);
  answers.set(key, answer);
  return answer;
}

async function findWorking(env: NodeJS.ProcessEnv, progress?: Progress): Promise<string | null> {
  if (process.platform !== 'linux') return null;
  const program = findInstalled('bwrap', env)[0] ?? (await fetchBubblewrap(env, progress).catch(() => null));
  const probe = ['--ro-bind', '/', '/', '--dev', '/dev', '--unshare-pid', '--proc', '/proc', '/bin/sh', '-c', ':'];
  return program && (await succeeds([program, ...probe], {})) ? program : null;
}

function fetchBubblewrap(env: NodeJS.ProcessEnv, progress?: Progress): Promise<string> {
  return fetchOnce(
    {
      key: 'bubblewrap',
      title: 'bubblewrap',
      sources: [
        debian(env, () => ({ name: 'bubblewrap', program: 'usr/bin/bwrap' })),
        condaForge(env, 'bubblewrap', 'bin/bwrap'),
      ],
      check: (program) => run([program, '--version'], {}),
      hint: 'install it (apt install bubblewrap)',
    },
    env,
    progress,
  );
}
