// After a fix, agents are shown the change as it was last reviewed, and then what has been done to it since. The two
// diffs hold the whole change, and the first is one that a provider has cached.
import type { JobEnvironment } from '@slipway/agent-jobs';
import type { ShownChange } from '@slipway/agents';
import { changedPaths, JobFailed, type JudgingJob } from '@slipway/contracts';
import type { ReadableDiff } from '@slipway/git';
import type { Diff } from './diffs';

const patchOf = (files: readonly ReadableDiff[]): string => files.map(({ patch }) => patch).join('');

/** `diff` is what a first round would be shown. */
export async function sinceLastReview(
  environment: JobEnvironment<JudgingJob>,
  { diff, isWhole }: Diff,
): Promise<ShownChange> {
  const { job, mirror } = environment;
  const before = await receiveReviewed(environment);
  if (before === null) return { diff };
  const listed = { diff, changedSince: changedPaths(await mirror.changedFiles(before, job.at.sha)) };
  if (!isWhole || listed.changedSince.length === 0) return listed;

  const [first, second] = [
    await mirror.readableDiffs(job.base, before),
    await mirror.readableDiffs(before, job.at.sha),
  ];
  const [earlier, since] = [patchOf(first), patchOf(second)];
  const fits = Buffer.byteLength(earlier + since) <= job.limits.review_part_bytes;
  // A change that was mostly written anew is easier to read as it is now.
  const isSmallStep = since.length <= diff.length / 2;
  const isPlainText = [...first, ...second].every(({ opaque }) => opaque === null);
  return fits && isSmallStep && isPlainText ? { diff: earlier, since } : listed;
}

/** Null in a first round, and if the store has lost that commit, which the run itself no longer needs. */
async function receiveReviewed({ job, mirror, context }: JobEnvironment<JudgingJob>): Promise<string | null> {
  if (!job.reviewed_before) return null;
  try {
    await mirror.receive(job.base, [job.reviewed_before], context.blobs);
    return job.reviewed_before.sha;
  } catch (error) {
    if (error instanceof JobFailed && error.failure === 'lost_work') return null;
    throw error;
  }
}
