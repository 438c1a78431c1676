import { JobFailed, type JobInput, type JobOutput } from '@slipway/contracts';
import type { GitMirror, Refs } from '@slipway/workspace';
import { freeName, inOrder, type Listing, listRefs, obstacleTo } from './branches';
import { type Context, mirrorAt } from './job';

type Job = JobInput<'publish'>;
type Published = JobOutput<'publish'>;

/** One look to write, one to read back, and the rest for races that were lost. */
const LOOKS = 4;

/** Looks, and writes only what is missing, until a look finds the branch at the commit everywhere that it belongs. */
export async function publish(job: Job, context: Context): Promise<Published> {
  const { target, at, repo } = job;
  const mirror = await mirrorAt(job, context);
  for (let look = 0; look < LOOKS; look++) {
    const listing = await listRefs(mirror, target.push);
    const places = inOrder(listing, target.mode);
    if (places.every((refs) => refs.branches.get(target.branch) === at.sha)) {
      const pushed = !repo.checkout || listing.remote !== null;
      return {
        type: 'delivered',
        delivery: { branch: target.branch, commit: at.sha, pull_request: null, pushed, worktree: null },
      };
    }
    const moved = await foreignHead(job, mirror, places);
    if (moved !== null) return { type: 'branch_moved', ...moved, free_name: freeName(target.branch, places) };
    await write(job, mirror, listing, context);
  }
  throw new JobFailed(
    'transient',
    `The branch ${target.branch} keeps changing. If this goes on, stop whatever else writes to it.`,
  );
}

/** A head that this run may not move. */
async function foreignHead(job: Job, mirror: GitMirror, places: Refs[]): Promise<{ head: string; related: boolean } | null> {
  const { target, at, own_heads } = job;
  const obstacle = obstacleTo(target.branch, places);
  if (obstacle !== undefined) return { head: obstacle, related: false };

  for (const head of places.flatMap((refs) => refs.branches.get(target.branch) ?? [])) {
    // Lite mode works on the user's own branch, and never rewrites it.
    if (target.mode === 'full' && own_heads.includes(head)) continue;
    if (await mirror.history.contains(at.sha, head)) continue;
    await mirror.repository.obtain(head);
    const held = await Promise.all([at.sha, ...own_heads].map((own) => mirror.history.contains(head, own)));
    return { head, related: held.includes(true) };
  }
  return null;
}

async function write(job: Job, mirror: GitMirror, { own, remote }: Listing, context: Context): Promise<void> {
  const { repo, base, target } = job;
  const { branch } = target;
  const { sha } = job.at;

  for (const [place, refs] of [[repo.location, own] as const, [repo.remote, remote] as const]) {
    if (place === null || refs === null) continue;
    const expected = refs.branches.get(branch) ?? null;
    if (expected === sha) continue;
    const checkout = refs === own ? mirror.checkout : null;

    // Copying objects may outlast a lease, and they change nothing for anyone until a ref names them.
    await context.fence();
    await checkout?.fetch(mirror.store.dir, sha);
    await mirror.lfs.upload(place, base, sha);

    const move = { branch, sha, expected, signal: await context.fence() };
    let won: boolean;
    if (checkout === null) won = await mirror.repository.push(place, move);
    else won = target.mode === 'lite' ? await checkout.fastForward(move) : await checkout.moveBranch(move);
    if (!won) return;
  }
}
