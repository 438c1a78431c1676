import { existsSync } from 'node:fs';
import { clip, JobFailed, type JobInput, type JobOutput, shortSha } from '@slipway/contracts';
import type { GitMirror } from '@slipway/git';
import { requireForge } from './forge';
import { type Context, mirrorFor } from './job';

type Job = JobInput<'cleanup'>;

/** The branch, in one of the places that have it. */
interface Copy {
  place: string;
  head: string;
}

/** Checks everything before it removes anything, so a refusal leaves all as it was. */
export async function cleanup(job: Job, context: Context): Promise<JobOutput<'cleanup'>> {
  const { repo, target, delivery } = job;
  const { branch } = delivery;
  if (branch === target.base_branch) refuse(`The run committed to ${branch} itself, which is not its to remove.`);
  const mirror = await mirrorFor(job, context);
  const checkout = existsSync(repo.location) ? mirror.checkout : null;
  // A bare clone's branch counted as pushed in earlier releases, whether or not its remote got it.
  const remote = delivery.pushed && (repo.checkout || target.push) ? await mirror.repository.pushRemote() : null;
  const copies = await copiesOf(branch, mirror, [
    ...(remote === null ? [] : [remote]),
    ...(checkout || !repo.checkout ? [repo.location] : []),
  ]);
  if (copies.length === 0) return { removed: [] };

  await assertNoLaterCommits(branch, copies, await lastExpendable(job, context), mirror);
  const worktree = checkout && (await removableWorktree(job, checkout));

  const removed: string[] = [];
  if (worktree) {
    await context.fence();
    await checkout.removeWorktree(worktree);
    removed.push(`the worktree ${worktree}`);
  }
  for (const { place, head } of copies) {
    const signal = await context.fence();
    const won = await (place === checkout?.dir
      ? checkout.removeBranch(branch, head)
      : mirror.repository.push(place, { branch, sha: null, expected: head, signal }));
    if (!won)
      throw new JobFailed(
        'needs_person',
        `The branch ${branch} of ${place} has just changed, so it stays. Look at it, and try again.`,
      );
    removed.push(`the branch ${branch} of ${place}, which was at ${shortSha(head)}`);
  }
  return { removed };
}

function refuse(reason: string): never {
  throw new JobFailed('needs_person', `Nothing was removed. ${reason}`);
}

async function copiesOf(branch: string, { repository }: GitMirror, places: string[]): Promise<Copy[]> {
  const heads = await Promise.all(places.map(async (place) => (await repository.refs(place)).branches.get(branch)));
  return places.flatMap((place, index) => (heads[index] === undefined ? [] : [{ place, head: heads[index] }]));
}

/** The newest commit that may go with the branch: the one that was merged or, by force, the one that was delivered. */
async function lastExpendable(job: Job, context: Context): Promise<string> {
  const { pull_request, commit, branch } = job.delivery;
  const now = pull_request && (await requireForge(job, context).pullRequest(pull_request.number));
  if (now?.state === 'merged') return now.head;
  if (job.force) return commit;
  const state = pull_request
    ? `${pull_request.url} is not merged`
    : 'The run has no pull request that could show it as merged';
  refuse(`${state}; add --force to remove ${branch} all the same.`);
}

async function assertNoLaterCommits(branch: string, copies: Copy[], last: string, mirror: GitMirror): Promise<void> {
  for (const { place, head } of copies) {
    if (head === last || ((await mirror.repository.resolve(last)) && (await mirror.history.contains(last, head))))
      continue;
    refuse(
      `The branch ${branch} of ${place} has later commits, up to ${shortSha(head)}. If nobody needs them, remove it with git.`,
    );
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
