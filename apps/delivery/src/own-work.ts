// Tells the work of a run, and of earlier runs on its input, from other people's.
import { type JobInput, RUN_TRAILER } from '@slipway/contracts';
import type { GitMirror, Refs } from '@slipway/git';
import { freeName, headOf } from './branches';

export type RunIdentity = Pick<JobInput<'publish'>, 'run_id' | 'base' | 'earlier_pushes'>;

/** For each commit that `head` adds to the base, the run that made it; undefined for a person's. */
async function runIdsOfCommits(
  { base }: RunIdentity,
  mirror: GitMirror,
  head: string,
): Promise<(string | undefined)[]> {
  await mirror.repository.ensureCommit(head);
  return (await mirror.history.between(base, head)).map(({ trailers }) => trailers[RUN_TRAILER]);
}

/**
 * Whether `head` holds commits of this run. Their trailers decide, since a run that is restored from a backup does not
 * know what it has pushed.
 */
export async function holdsThisRun(run: RunIdentity, mirror: GitMirror, head: string): Promise<boolean> {
  return (await runIdsOfCommits(run, mirror, head)).includes(run.run_id);
}

/** Whether `head` holds commits of this run, or of one that it goes on from. */
export async function holdsThisInput(run: RunIdentity, mirror: GitMirror, head: string): Promise<boolean> {
  const runs = [run.run_id, ...(run.earlier_pushes ?? []).map(({ run_id }) => run_id)];
  return (await runIdsOfCommits(run, mirror, head)).some((runId) => runId !== undefined && runs.includes(runId));
}

/**
 * Whether `head` is just as an earlier run left it, with no commit of anybody else's, so that replacing it loses
 * nothing.
 */
export async function isOnlyEarlierRuns(run: RunIdentity, mirror: GitMirror, head: string): Promise<boolean> {
  const { earlier_pushes = [] } = run;
  if (!earlier_pushes.some(({ heads }) => heads.includes(head))) return false;
  return (await runIdsOfCommits(run, mirror, head)).every((runId) =>
    earlier_pushes.some(({ run_id }) => run_id === runId),
  );
}

/** The name to use when `branch` is taken: one that the run has pushed to before, or else a free one. */
export async function alternativeBranchName(
  run: RunIdentity,
  mirror: GitMirror,
  branch: string,
  refSets: readonly Refs[],
): Promise<string> {
  const free = freeName(branch, refSets);
  const stem = free.replace(/\d+$/, '');
  for (let suffix = 2; `${stem}${suffix}` !== free; suffix++) {
    const head = headOf(`${stem}${suffix}`, refSets);
    if (head !== undefined && (await holdsThisRun(run, mirror, head))) return `${stem}${suffix}`;
  }
  return free;
}
