import { JobFailed, type JobInput, type JobOutput } from '@slipway/contracts';
import type { GitMirror, Refs } from '@slipway/git';
import { clashingBranchHead } from './branches';
import type { DeliveryContext } from './job';
import { holdsThisInput, holdsThisRun, isOnlyEarlierRuns, alternativeBranchName } from './own-work';

type Job = JobInput<'publish'>;
export type BranchMoved = Extract<JobOutput<'publish'>, { type: 'branch_moved' }>;

/** What one attempt at publishing works with. */
export interface PublishContext {
  job: Job;
  mirror: GitMirror;
  context: DeliveryContext;
}

/** One round writes, one reads the result back, and the others allow for lost races. */
const MAX_ROUNDS = 4;

/**
 * Moves the branch to the job's commit in each of `urls`, in that order. Each round reads the refs and writes only what
 * is missing. Returns null once all are at the commit, or else the head that is in the way.
 */
export async function ensureBranch(publishing: PublishContext, urls: readonly string[]): Promise<BranchMoved | null> {
  const { job, mirror } = publishing;
  const { branch, mode } = job.target;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const found = await Promise.all(urls.map((url) => mirror.repository.refs(url)));
    const heads = found.map((refs) => refs.branches.get(branch) ?? null);
    if (heads.every((head) => head === job.at.sha)) return null;
    const moved = await foreignHead(publishing, mode === 'lite' ? found : found.toReversed());
    if (moved !== null)
      return { type: 'branch_moved', ...moved, free_name: await alternativeBranchName(job, mirror, branch, found) };
    for (const [index, url] of urls.entries()) {
      if (heads[index] !== job.at.sha && !(await moveBranch(publishing, url, heads[index] ?? null))) break;
    }
  }
  throw new JobFailed(
    'transient',
    `The branch ${branch} keeps changing. If this goes on, stop whatever else writes to it.`,
  );
}

/** Whether `head` is, or builds on, a commit that this run published. The mirror must have it. */
export async function holdsOurWork({ at, own_heads }: Job, mirror: GitMirror, head: string): Promise<boolean> {
  return (await Promise.all([at.sha, ...own_heads].map((own) => mirror.history.contains(head, own)))).includes(true);
}

/** A head that this run may not move. */
async function foreignHead(
  publishing: PublishContext,
  refSets: Refs[],
): Promise<Omit<BranchMoved, 'type' | 'free_name'> | null> {
  const { job, mirror } = publishing;
  const { target, at, own_heads } = job;
  const clash = clashingBranchHead(target.branch, refSets);
  if (clash !== undefined) return { head: clash, related: false };

  for (const head of refSets.flatMap((refs) => refs.branches.get(target.branch) ?? [])) {
    // Lite mode works on the user's own branch, and rewrites nothing of theirs.
    if (target.mode === 'full' && (own_heads.includes(head) || (await isOnlyEarlierRuns(job, mirror, head)))) continue;
    if ((await mirror.history.contains(at.sha, head)) || (await isEarlierForm(publishing, head))) continue;
    await mirror.repository.ensureCommit(head);
    if (await holdsOurWork(job, mirror, head)) return { head, related: true };
    if (await holdsThisRun(job, mirror, head))
      return { head, related: true, forgotten: await asChange(publishing, head) };
    return { head, related: await holdsThisInput(job, mirror, head) };
  }
  return null;
}

/** Whether `head` is the run's own commit as it was before it got a signature or a sign-off. */
async function isEarlierForm({ job, mirror }: PublishContext, head: string): Promise<boolean> {
  if (!job.own_heads.includes(head) || !(await mirror.repository.tryEnsureCommit(head))) return false;
  return (await mirror.changedPaths(head, job.at.sha)).length === 0;
}

async function asChange({ job, mirror, context }: PublishContext, head: string): Promise<BranchMoved['forgotten']> {
  const base = await mirror.history.mergeBase(job.base, head);
  if (base === null) return undefined;
  return { base, commit: await mirror.send(base, head, context.blobs), change: await mirror.describe(base, head) };
}

/** False if the branch was no longer at `expected`. */
export async function moveBranch(publishing: PublishContext, url: string, expected: string | null): Promise<boolean> {
  const { job, mirror, context } = publishing;
  const { repo, base, target, at } = job;
  const checkout = url === repo.location ? mirror.checkout : null;

  // Copying objects may outlast a lease, and they change nothing for anyone until a ref names them.
  await context.fence();
  await checkout?.fetch(mirror.store.dir, at.sha);
  await mirror.lfs.upload(url, base, at.sha);

  const move = { branch: target.branch, sha: at.sha, expected, signal: await context.fence() };
  if (checkout === null) return mirror.repository.push(url, move);
  if (expected !== null && (await isEarlierForm(publishing, expected)))
    return checkout.replaceHead({ ...move, expected });
  return target.mode === 'lite' ? checkout.fastForward(move) : checkout.moveBranch(move);
}
