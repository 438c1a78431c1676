// A feature builds on the branch of another, which people may since have merged and deleted, or only deleted.
import { JobFailed, type JobInput, shortSha } from '@slipway/contracts';
import type { GitMirror, Refs } from '@slipway/git';
import type { Base } from './base';
import { headOf } from './branches';

type Job = JobInput<'inspect'>;

/** The same job if the branch is still there. */
export function pastMerge(job: Job, places: readonly Refs[]): Job {
  const { once_merged, base_ref } = job;
  const gone = once_merged && base_ref !== null && headOf(base_ref, places) === undefined;
  return gone ? { ...job, base_ref: once_merged.base_ref } : job;
}

/** A squash leaves no ancestry, so a branch counts as unmerged only if the base has touched none of its files. */
export async function assertMerged({ once_merged, base_ref }: Job, base: Base, mirror: GitMirror): Promise<void> {
  const commit = once_merged?.commit;
  if (commit === undefined || !(await mirror.repository.tryObtain(commit))) return;
  const fork = await mirror.history.mergeBase(base.sha, commit);
  if (fork === null || fork === commit) return;
  const touched = new Set(await mirror.changedPaths(fork, base.sha));
  if ((await mirror.changedPaths(fork, commit)).some((path) => touched.has(path))) return;
  throw new JobFailed(
    'needs_person',
    `This builds on ${base_ref}, which was deleted without being merged. Restore it at ${shortSha(commit)}, or merge that commit.`,
  );
}
