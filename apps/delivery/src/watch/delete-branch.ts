import { type ActionResult, JobFailed, type Repo } from '@slipway/contracts';
import type { PullView } from '@slipway/forges';
import { pushUrlOf } from '../forge';
import { openJobMirror } from '../job';
import type { LookContext } from './context';

export async function deleteBranch(pull: PullView, head: string, context: LookContext): Promise<ActionResult> {
  const { job, following } = context;
  const { branch } = pull;
  const refused = (why: string): ActionResult => ({ type: 'refused', reason: `the branch ${branch} ${why}` });
  if (!isWherePushesGo(pull, job.repo)) return refused('is not in the repository that Slipway pushes to');

  const { repository } = await openJobMirror(job, context);
  const url = pushUrlOf(job.repo);
  const { branches, headBranch } = await repository.refs(url);
  if (!branches.has(branch)) return { type: 'done' };
  if (branch === headBranch) return refused('is the default branch');
  if (branches.get(branch) !== head) return refused('has other commits by now');
  // A forge closes a pull request that loses its head or its base.
  if ((await following.pullsUsingBranchOf(pull)).length > 0) return refused('is used by an open pull request');

  try {
    const isGone = await repository.push(url, { branch, sha: null, expected: head, signal: await context.fence() });
    return isGone ? { type: 'done' } : refused('has other commits by now');
  } catch (error) {
    if (error instanceof JobFailed && error.failure === 'needs_person') return refused(`stays. ${error.message}`);
    throw error;
  }
}

/** Anybody's fork may have a branch of the same name as one of ours. */
function isWherePushesGo({ from_fork, fork_path }: PullView, { remotes }: Repo): boolean {
  const fork = remotes?.fork_url?.toLowerCase();
  if (fork === undefined) return !from_fork;
  return fork_path !== null && fork.endsWith(`/${fork_path.toLowerCase()}`);
}
