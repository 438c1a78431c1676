import type { History } from './history';

export interface Sides {
  ours: string;
  theirs: string;
  /** A commit of `ours` whose change `theirs` has, though a squash or a rebase may have given it other commits. */
  landed?: string | undefined;
}

/**
 * The commit to merge two sides from, or null for unrelated histories. From git's own merge base, a squashed change
 * would look as if each side had made it, and so conflict wherever `ours` has built on it.
 */
export async function threeWayBase(history: History, { ours, theirs, landed }: Sides): Promise<string | null> {
  const shared = await history.mergeBase(ours, theirs);
  if (shared === null || landed === undefined) return shared;
  const since = await history.mergeBase(shared, landed);
  if (since === null || since === landed) return shared;
  if (since === shared) return landed;
  // `ours` has also merged newer commits of `theirs`, so what the sides have in common is both of these together.
  const both = await history.merge({ ours: shared, theirs: landed, since, message: 'Merge base', trailers: {} });
  return both.type === 'combined' ? both.sha : shared;
}
