import { JobFailed } from '@slipway/contracts';
import { findBubblewrap } from '@slipway/programs';
import type { SandboxOptions } from '../types';
import { runProcess } from './process';

export const ISOLATION = [
  ...['--ro-bind', '/', '/', '--dev', '/dev', '--proc', '/proc'],
  ...['--unshare-pid', '--unshare-ipc', '--die-with-parent', '--new-session', '--cap-drop', 'ALL'],
];

const TRIAL_TIMEOUT_MS = 60_000;

type Search = { program: string } | { problem: string };

/** By worker, which its cache folder stands for. */
const searches = new Map<string, Promise<Search>>();
const warned = new Set<string>();

async function search(env: NodeJS.ProcessEnv): Promise<Search> {
  const program = await findBubblewrap(env);
  if (program === null) return { problem: 'no working bubblewrap was found' };
  const command = [program, ...ISOLATION, '/bin/sh', '-c', ':'];
  const trial = await runProcess({ command, cwd: '/', env: {}, timeoutMs: TRIAL_TIMEOUT_MS });
  return trial.exitCode === 0
    ? { program }
    : { problem: `${program} does not work here (${trial.stderr.trim() || trial.ending})` };
}

/** The program to confine with, or null where the operator's setting lets work go on without it. */
export async function chooseBubblewrap(options: SandboxOptions): Promise<string | null> {
  const { confinement, cacheDir: worker } = options;
  if (confinement.sandbox === 'off') return null;
  const pending = searches.get(worker) ?? search(options.env);
  searches.set(worker, pending);
  const found = await pending.catch((error: unknown) => {
    searches.delete(worker);
    throw error;
  });
  if ('program' in found) return found.program;

  const remedy = 'Install bubblewrap and allow user namespaces';
  if (confinement.sandbox === 'required') {
    // The run is resumed once somebody has installed it, so look again then.
    searches.delete(worker);
    throw new JobFailed('needs_person', `The sandbox is required, but ${found.problem}. ${remedy}, or set "sandbox: auto".`);
  }
  if (!warned.has(worker)) {
    warned.add(worker);
    options.warn(
      `Agents and commands run without a sandbox and can reach your files, because ${found.problem}. ${remedy}, or set "sandbox: off".`,
    );
  }
  return null;
}
