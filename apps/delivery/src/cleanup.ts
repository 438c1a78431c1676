import { existsSync } from 'node:fs';
import { clip, JobFailed, type JobInput, type JobOutput, shortSha } from '@slipway/contracts';
import type { GitMirror } from '@slipway/git';
import { pushUrlOf, requireForge } from './forge';
import { type DeliveryContext, openJobMirror } from './job';

type Job = JobInput<'cleanup'>;

/** The branch, in one of the repositories that have it. */
interface Copy {
  url: string;
  head: string;
}

/** Checks everything before it removes anything, so a refusal leaves all as it was. */
export async function cleanup(job: Job, context: DeliveryContext): Promise<JobOutput<'cleanup'>> {
  const { repo, target, delivery } = job;
  const { branch } = delivery;
  if (branch === target.base_branch) refuse(`The run committed to ${branch} itself, which is not its to remove.`);
  const mirror = await openJobMirror(job, context);
  const checkout = existsSync(repo.location) ? mirror.checkout : null;
  // A bare clone's branch counted as pushed in earlier releases, whether or not its remote got it.
  const remote = delivery.pushed && (repo.checkout || target.push) ? await mirror.repository.pushRemote() : null;
  const copies = await copiesOf(branch, mirror, [
    ...(remote === null ? [] : [remote]),
    ...(checkout ? [repo.location] : []),
    ...(repo.checkout ? [] : [pushUrlOf(repo)]),
  ]);
  if (copies.length === 0) return { removed: [] };

  await assertNoLaterCommits(branch, copies, await lastRemovableCommit(job, context), mirror);
  const worktree = checkout && (await removableWorktree(job, checkout));

  const removed: string[] = [];
  if (worktree) {
    await context.fence();
    await checkout.removeWorktree(worktree);
    removed.push(`the worktree ${worktree}`);
  }
  for (const { url, head } of copies) {
    const signal = await context.fence();
    const won = await (url === checkout?.dir
      ? checkout.removeBranch(branch, head)
      : mirror.repository.push(url, { branch, sha: null, expected: head, signal }));
    if (!won)
      throw new JobFailed(
        'needs_person',
        `The branch ${branch} of ${url} has just changed, so it stays. Look at it, and try again.`,
      );
    removed.push(`the branch ${branch} of ${url}, which was at ${shortSha(head)}`);
  }
  return { removed };
}

function refuse(reason: string): never {
  throw new JobFailed('needs_person', `Nothing was removed. ${reason}`);
}

async function copiesOf(branch: string, { repository }: GitMirror, urls: string[]): Promise<Copy[]> {
  const heads = await Promise.all(urls.map(async (url) => (await repository.refs(url)).branches.get(branch)));
  return urls.flatMap((url, index) => (heads[index] === undefined ? [] : [{ url, head: heads[index] }]));
}

/**
 * The newest commit that may be removed with the branch: the one that was merged or, with --force, the one that was
 * delivered.
 */
async function lastRemovableCommit(job: Job, context: DeliveryContext): Promise<string> {
  const { pull_request, commit, branch } = job.delivery;
  const now = pull_request && (await requireForge(job, context).pullRequest(pull_request.number));
  if (now?.state === 'merged') return now.head;
  if (job.revised) refuse(`${branch} is not merged, and this run did not make it.`);
  if (job.force) return commit;
  const state = pull_request
    ? `${pull_request.url} is not merged`
    : 'The run has no pull request that could show it as merged';
  refuse(`${state}; add --force to remove ${branch} all the same.`);
}

async function assertNoLaterCommits(branch: string, copies: Copy[], last: string, mirror: GitMirror): Promise<void> {
  for (const { url, head } of copies) {
    if (head === last || ((await mirror.repository.resolve(last)) && (await mirror.history.contains(last, head))))
      continue;
    const what = `The branch ${branch} of ${url} has later commits, up to ${shortSha(head)}.`;
    refuse(`${what} If nobody needs them, remove it with git.`);
  }
}

async function removableWorktree(
  { delivery }: Job,
  checkout: NonNullable<GitMirror['checkout']>,
): Promise<string | null> {
  const folder = await checkout.folderOf(delivery.branch);
  if (folder === null) return null;
  if (folder !== delivery.worktree)
    refuse(`${delivery.branch} is checked out in ${folder}. Switch to another branch there, and try again.`);
  const edits = await checkout.editsIn(folder);
  if (edits.length > 0)
    refuse(`${folder} has uncommitted edits: ${clip(edits.join(', '), 600)}. Move or discard them, and try again.`);
  return folder;
}
