// A feature in a queue can build on the branch of an earlier one. People may since have merged and deleted that branch,
// or only deleted it.
import { JobFailed, type JobInput, shortSha } from '@slipway/contracts';
import type { GitMirror, Refs } from '@slipway/git';
import type { Base } from './base';
import { headOf } from './branches';

type Job = JobInput<'inspect'>;

/** Returns the job with the base that replaces a merged branch, or the same job if the branch is still there. */
export function withBaseAfterMerge(job: Job, refSets: readonly Refs[]): Job {
  const { once_merged, base_ref } = job;
  const gone = once_merged && base_ref !== null && headOf(base_ref, refSets) === undefined;
  return gone ? { ...job, base_ref: once_merged.base_ref } : job;
}

/** A squash leaves no ancestry, so a branch counts as unmerged only if the base has touched none of its files. */
export async function assertMerged({ once_merged, base_ref }: Job, base: Base, mirror: GitMirror): Promise<void> {
  const commit = once_merged?.commit;
  if (commit === undefined || !(await mirror.repository.tryEnsureCommit(commit))) return;
  const fork = await mirror.history.mergeBase(base.sha, commit);
  if (fork === null || fork === commit) return;
  const touched = new Set(await mirror.changedPaths(fork, base.sha));
  if ((await mirror.changedPaths(fork, commit)).some((path) => touched.has(path))) return;
  const what = `This builds on ${base_ref}, which was deleted without being merged.`;
  throw new JobFailed('needs_person', `${what} Restore it at ${shortSha(commit)}, or merge that commit.`);
}
