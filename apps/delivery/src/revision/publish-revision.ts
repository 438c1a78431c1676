// Adds a revision's commits to its pull request, renews the status, and answers the comments.
import { setTimeout as sleep } from 'node:timers/promises';
import { JobFailed, type JobInput, type JobOutput, shortSha } from '@slipway/contracts';
import type { PullRequest } from '@slipway/forges';
import { moveBranch, type PublishContext } from '../ensure-branch';
import { pushUrlOf, requireFollowing, requireForge } from '../forge';
import { markPassed, READ_BACK_WAITS_MS } from '../pull-request/publish-pull-request';
import { answerOf, withRevision } from '../pull-request/revision-text';

type Revises = NonNullable<JobInput<'publish'>['revises']>;
type NotDelivered = Extract<JobOutput<'publish'>, { type: 'branch_moved' | 'obsolete' }>;

const obsolete = (reason: string): NotDelivered => ({ type: 'obsolete', reason });

export async function publishRevision(
  publishing: PublishContext,
  revises: Revises,
): Promise<PullRequest | NotDelivered> {
  const { job, context } = publishing;
  const pull = await pushUntilShown(publishing, revises);
  if ('type' in pull) return pull;

  const renewLease = (): Promise<AbortSignal> => context.fence();
  const forge = requireForge(job, context);
  await markPassed(publishing, forge, pull);
  await forge.reviseBody(pull.number, (body) => withRevision(body, job.run_id, job.dossier), renewLease);
  if (revises.answers.length === 0) return pull;
  const following = requireFollowing(job, context);
  const view = await following.pull(pull.number);
  const answers = revises.answers.map((answer) => answerOf(answer, job.at.sha));
  if (view) await following.ensureAnswers(view, answers, renewLease);
  return pull;
}

/** Each round looks at the pull request and its branch afresh, so a lost race and a lagging forge need no more. */
async function pushUntilShown(publishing: PublishContext, revises: Revises): Promise<PullRequest | NotDelivered> {
  const { job, mirror, context } = publishing;
  const { at, target, repo } = job;
  const forge = requireForge(job, context);
  for (const waitMs of [0, ...READ_BACK_WAITS_MS]) {
    await sleep(waitMs, undefined, { signal: context.signal });
    const pull = await forge.pullRequest(revises.number);
    if (pull?.state === 'merged' && pull.head === at.sha) return pull;
    if (pull?.state !== 'open') return obsolete(describeEnd(pull, revises));

    const head = (await mirror.repository.refs(pushUrlOf(repo))).branches.get(target.branch);
    if (head === at.sha && pull.head === head) return pull;
    if (head === at.sha) continue;
    if (head === undefined)
      return obsolete(`The branch of ${pull.url} was deleted meanwhile. Restore it, and revise again.`);
    const obstacle = await obstacleAt(head, publishing, revises);
    if (obstacle) return obstacle;
    await moveBranch(publishing, pushUrlOf(repo), head);
  }
  const what = `The pull request does not show ${shortSha(at.sha)} as its head yet.`;
  throw new JobFailed('transient', `${what} If this goes on, check the forge.`);
}

function describeEnd(pull: PullRequest | null, { number }: Revises): string {
  if (pull === null) return `The pull request ${number} was deleted during the revision.`;
  return pull.state === 'merged'
    ? `${pull.url} was merged at ${shortSha(pull.head)} during the revision. Start a new run for what it lacks.`
    : `${pull.url} was closed during the revision. Reopen it, and revise again.`;
}

/** Null if pushing the job's commit over `head` only adds commits, and none that a person has taken out. */
async function obstacleAt(
  head: string,
  { job, mirror }: PublishContext,
  revises: Revises,
): Promise<NotDelivered | null> {
  const { branch } = job.target;
  const { taken_in, is_pinned } = revises;
  await mirror.repository.ensureCommit(head);
  if (!(await mirror.history.contains(head, taken_in))) {
    const what = `${branch} was rewritten during the revision, and no longer has ${shortSha(taken_in)}.`;
    return obsolete(`${what} Pushing would bring that commit back, so revise again from the branch as it is now.`);
  }
  if (await mirror.history.contains(job.at.sha, head)) return null;
  if (!is_pinned) return { type: 'branch_moved', head, related: true, free_name: branch };
  const what = `${shortSha(head)} was pushed to the fork during the revision, and nobody has allowed its code to run.`;
  return obsolete(`${what} Read the new commits, and revise again.`);
}
