import { summarizeOutput } from '@slipway/gates';
import type { JobInput } from '@slipway/contracts';
import type { JobContext } from '@slipway/worker';
import { forgeFiles } from '@slipway/git';
import {
  openSandbox,
  shellCommand,
  type Grants,
  type ProcessResult,
  type ProcessSpec,
  type Sandbox,
  type SandboxOptions,
} from '@slipway/sandbox';

/** What any job has that runs something in a checkout. */
export type BenchJob = JobInput<'verify'>;

export interface Attempt<Job extends BenchJob = BenchJob> {
  job: Job;
  context: JobContext;
}

/** `command`, if given, is the program that runs the command line in place of the usual shell. */
export type RunTerms = Grants & Partial<Pick<ProcessSpec, 'command' | 'stdin'>>;

export function succeeded(result: ProcessResult): boolean {
  return result.ending === 'exited' && result.exitCode === 0;
}

export function sandboxFor(
  { job, context }: Attempt,
  place: Pick<SandboxOptions, 'confinement' | 'workspace' | 'scratchDir'>,
): Promise<Sandbox> {
  const { cacheDir, env, reporter } = context;
  // Each repository's commands have a home in the job's folder, with registry credentials that are for that repository alone.
  const hidden = [...context.hidden, ...forgeFiles(job.forges), ...(job.neighbours.length > 0 ? [context.dir] : [])];
  return openSandbox({ ...place, cacheDir, hidden, env, warn: (message) => reporter.trace('warning', message) });
}

/** `where` tells the command's trace from that of the same command elsewhere. */
export async function runCommand(
  attempt: Attempt,
  sandbox: Sandbox,
  command: string,
  { where, ...terms }: RunTerms & { where: string },
): Promise<ProcessResult> {
  const { signal, reporter } = attempt.context;
  const timeoutMs = attempt.job.limits.command_timeout_s * 1000;
  // CI keeps test runners out of their watch modes.
  const result = await sandbox.run({
    command: shellCommand(command),
    ...terms,
    timeoutMs,
    signal,
    env: { CI: 'true', ...terms.env },
  });
  signal.throwIfAborted();
  reporter.trace('output', `${command}${where && ` (${where})`}: ${summarizeOutput(result)}`, result.output);
  return result;
}
