// Tells the work of a run, and of earlier runs on its input, from other people's.
import { type JobInput, RUN_TRAILER } from '@slipway/contracts';
import type { GitMirror, Refs } from '@slipway/git';
import { freeName, headOf } from './branches';

export type Owner = Pick<JobInput<'publish'>, 'run_id' | 'base' | 'earlier_pushes'>;

/** For each commit that `head` adds to the base, the run that made it; undefined for a person's. */
async function makersOf({ base }: Owner, mirror: GitMirror, head: string): Promise<(string | undefined)[]> {
  await mirror.repository.obtain(head);
  return (await mirror.history.between(base, head)).map(({ trailers }) => trailers[RUN_TRAILER]);
}

/** By the commits themselves, since a run that is restored from a backup does not know what it has pushed. */
export async function holdsThisRun(owner: Owner, mirror: GitMirror, head: string): Promise<boolean> {
  return (await makersOf(owner, mirror, head)).includes(owner.run_id);
}

/** Whether `head` holds commits of this run, or of one that it goes on from. */
export async function holdsThisInput(owner: Owner, mirror: GitMirror, head: string): Promise<boolean> {
  const runs = [owner.run_id, ...(owner.earlier_pushes ?? []).map(({ run_id }) => run_id)];
  return (await makersOf(owner, mirror, head)).some((maker) => maker !== undefined && runs.includes(maker));
}

/** Whether `head` is just as an earlier run left it, with no commit of anybody else's, so that replacing it loses nothing. */
export async function isLeftOver(owner: Owner, mirror: GitMirror, head: string): Promise<boolean> {
  const { earlier_pushes = [] } = owner;
  if (!earlier_pushes.some(({ heads }) => heads.includes(head))) return false;
  return (await makersOf(owner, mirror, head)).every((maker) => earlier_pushes.some(({ run_id }) => run_id === maker));
}

/** The name to use as `branch` is taken: one that the run has moved to before, or else a free one. */
export async function otherName(
  owner: Owner,
  mirror: GitMirror,
  branch: string,
  places: readonly Refs[],
): Promise<string> {
  const free = freeName(branch, places);
  const stem = free.replace(/\d+$/, '');
  for (let suffix = 2; `${stem}${suffix}` !== free; suffix++) {
    const head = headOf(`${stem}${suffix}`, places);
    if (head !== undefined && (await holdsThisRun(owner, mirror, head))) return `${stem}${suffix}`;
  }
  return free;
}
