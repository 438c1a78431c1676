import { type Delivery, JobFailed, type JobInput, type JobOutput } from '@slipway/contracts';
import { mayBePushed } from './candidate';
import { withFinisher } from './commit-settings';
import { pushUrlOf } from './forge';
import { type DeliveryContext, openMirrorAtCommit } from './job';
import { ensureBranch, type PublishContext } from './ensure-branch';
import { publishPullRequest } from './pull-request/publish-pull-request';
import { publishRevision } from './revision/publish-revision';

type Delivered = Extract<JobOutput<'publish'>, { type: 'delivered' }>;

export async function publish(job: JobInput<'publish'>, context: DeliveryContext): Promise<JobOutput<'publish'>> {
  const { target, at, repo } = job;
  const mirror = await openMirrorAtCommit(job, context);
  const publishing = { job, context, mirror };
  const isCandidate = await withFinisher(job, mirror, context, (finisher) =>
    mayBePushed(job, at.sha, { mirror, finisher }),
  );
  if (!isCandidate) return { type: 'no_candidate' };
  const delivered = async (how: Pick<Delivery, 'pull_request' | 'pushed'>): Promise<Delivered> => ({
    type: 'delivered',
    delivery: {
      branch: target.branch,
      commit: at.sha,
      ...how,
      worktree: await createLocalBranchAndWorktree(publishing),
    },
  });

  if (target.forge) {
    const answer = await (job.revises ? publishRevision(publishing, job.revises) : publishPullRequest(publishing));
    if ('type' in answer) return answer;
    const { number, url, base } = answer;
    return { ...(await delivered({ pull_request: { number, url }, pushed: true })), base_branch: base };
  }
  const remote = await publishing.mirror.repository.pushRemote();
  const remotes = target.push && remote !== null ? [remote] : [];
  const isServer = !repo.checkout && remote === null;
  const moved = await ensureBranch(publishing, [isServer ? pushUrlOf(repo) : repo.location, ...remotes]);
  return moved ?? delivered({ pull_request: null, pushed: isServer || remotes.length > 0 });
}

/**
 * Makes the local branch of a pull request, and the worktree if one was asked for, whose folder it returns. A failure
 * here is only a warning: the change is delivered already.
 */
async function createLocalBranchAndWorktree(publishing: PublishContext): Promise<string | null> {
  const { job, mirror, context } = publishing;
  const { branch, forge, worktree } = job.target;
  if (mirror.checkout === null) return null;
  // A local branch of the same name may have nothing to do with that of somebody's fork.
  if (job.revises && job.repo.remotes?.fork_url && (!worktree || branch === job.target.base_branch)) return null;
  const leftOut = (why: string): null => {
    context.reporter.trace(
      'warning',
      `The change is delivered, but its ${worktree ? 'worktree' : 'local branch'} could not be made. ${why}`,
    );
    return null;
  };
  try {
    if (forge && (await ensureBranch(publishing, [job.repo.location])))
      return leftOut(`A branch of yours is in the way of ${branch}.`);
    if (!worktree) return null;
    await context.fence();
    return await mirror.checkout.ensureWorktree(branch);
  } catch (error) {
    if (error instanceof JobFailed) return leftOut(error.message);
    throw error;
  }
}
