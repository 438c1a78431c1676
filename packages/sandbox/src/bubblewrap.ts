import { JobFailed } from '@slipway/contracts';
import { findBubblewrap } from '@slipway/programs';
import type { SandboxOptions } from './types';

export const ISOLATION = [
  ...['--ro-bind', '/', '/', '--dev', '/dev', '--proc', '/proc'],
  ...['--unshare-pid', '--unshare-ipc', '--die-with-parent', '--new-session', '--cap-drop', 'ALL'],
];

const REMEDY = 'Install bubblewrap, allow user namespaces and start Slipway again';

/** The workers that have warned, each known by its cache folder. */
const warned = new Set<string>();

/** The program to confine with, or null where the operator's setting lets work go on without it. */
export async function chooseBubblewrap(options: SandboxOptions): Promise<string | null> {
  const { confinement, cacheDir: worker } = options;
  if (confinement.sandbox === 'off') return null;
  const program = await findBubblewrap(options.env);
  if (program !== null) return program;
  if (confinement.sandbox === 'required') {
    throw new JobFailed(
      'needs_person',
      `The sandbox is required, but there is no working bubblewrap. ${REMEDY}, or set "sandbox: auto".`,
    );
  }
  if (!warned.has(worker)) {
    warned.add(worker);
    const risk = 'agents and commands run without a sandbox and can reach your files';
    options.warn(`There is no working bubblewrap, so ${risk}. ${REMEDY}, or set "sandbox: off".`);
  }
  return null;
}
