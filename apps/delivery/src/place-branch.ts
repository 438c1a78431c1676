import { JobFailed, type JobInput, type JobOutput } from '@slipway/contracts';
import type { GitMirror, Refs } from '@slipway/git';
import { obstacleTo } from './branches';
import type { Context } from './job';
import { holdsThisInput, holdsThisRun, isLeftOver, otherName } from './own-work';

type Job = JobInput<'publish'>;
export type BranchMoved = Extract<JobOutput<'publish'>, { type: 'branch_moved' }>;

/** What one attempt at publishing works with. */
export interface Publishing {
  job: Job;
  mirror: GitMirror;
  context: Context;
}

/** One look to write, one to read back, and the rest for races that were lost. */
const LOOKS = 4;

/**
 * Looks, and writes only what is missing, until a look finds the branch at the commit in each of `places`, which are in the
 * order of writing. Null once it does.
 */
export async function placeBranch(publishing: Publishing, places: readonly string[]): Promise<BranchMoved | null> {
  const { job, mirror } = publishing;
  const { branch, mode } = job.target;
  for (let look = 0; look < LOOKS; look++) {
    const found = await Promise.all(places.map((place) => mirror.repository.refs(place)));
    const heads = found.map((refs) => refs.branches.get(branch) ?? null);
    if (heads.every((head) => head === job.at.sha)) return null;
    const moved = await foreignHead(publishing, mode === 'lite' ? found : found.toReversed());
    if (moved !== null)
      return { type: 'branch_moved', ...moved, free_name: await otherName(job, mirror, branch, found) };
    for (const [index, place] of places.entries()) {
      if (heads[index] !== job.at.sha && !(await write(publishing, place, heads[index] ?? null))) break;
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
  publishing: Publishing,
  places: Refs[],
): Promise<Omit<BranchMoved, 'type' | 'free_name'> | null> {
  const { job, mirror } = publishing;
  const { target, at, own_heads } = job;
  const obstacle = obstacleTo(target.branch, places);
  if (obstacle !== undefined) return { head: obstacle, related: false };

  for (const head of places.flatMap((refs) => refs.branches.get(target.branch) ?? [])) {
    // Lite mode works on the user's own branch, and never rewrites it.
    if (target.mode === 'full' && (own_heads.includes(head) || (await isLeftOver(job, mirror, head)))) continue;
    if (await mirror.history.contains(at.sha, head)) continue;
    await mirror.repository.obtain(head);
    if (await holdsOurWork(job, mirror, head)) return { head, related: true };
    if (await holdsThisRun(job, mirror, head))
      return { head, related: true, forgotten: await asChange(publishing, head) };
    return { head, related: await holdsThisInput(job, mirror, head) };
  }
  return null;
}

async function asChange({ job, mirror, context }: Publishing, head: string): Promise<BranchMoved['forgotten']> {
  const base = await mirror.history.mergeBase(job.base, head);
  if (base === null) return undefined;
  return { base, commit: await mirror.send(base, head, context.blobs), change: await mirror.describe(base, head) };
}

/** False if the branch was no longer at `expected`. */
async function write({ job, mirror, context }: Publishing, place: string, expected: string | null): Promise<boolean> {
  const { repo, base, target, at } = job;
  const checkout = place === repo.location ? mirror.checkout : null;

  // Copying objects may outlast a lease, and they change nothing for anyone until a ref names them.
  await context.fence();
  await checkout?.fetch(mirror.store.dir, at.sha);
  await mirror.lfs.upload(place, base, at.sha);

  const move = { branch: target.branch, sha: at.sha, expected, signal: await context.fence() };
  if (checkout === null) return mirror.repository.push(place, move);
  return target.mode === 'lite' ? checkout.fastForward(move) : checkout.moveBranch(move);
}
