// A pull request that is merged or closed: its runs end with it, and a merged branch is deleted.
import { shortSha, type PullHeader } from '@slipway/contracts';
import type { Context } from '../context';
import { openRuns, type Advanced } from '../item';
import { cancelRuns } from '../item-runs';
import { isTested, type WatchedPull } from './state';

export const DELETED_BRANCH = 'delete-branch';

function describeEnd(pull: WatchedPull, header: PullHeader): string {
  if (header.state === 'closed') return 'It was closed.';
  const merged = `It was merged at ${shortSha(header.head)}.`;
  if (pull.merged_untested_tree) return `${merged} Its base moved in that very instant, so the result is not tested.`;
  return isTested(pull, header) ? merged : `${merged} Slipway has not tested that commit.`;
}

/** `isBuiltOn`: an open pull request aims at its branch. */
export function afterTheEnd(
  before: WatchedPull,
  header: PullHeader,
  isBuiltOn: boolean,
  context: Context,
): Advanced<WatchedPull> {
  const { head, branch } = header;
  const item = cancelRuns({ ...before, standing: describeEnd(before, header) }, null);
  const isInUse = isBuiltOn || context.branches_in_use.has(branch) || openRuns(item).length > 0;
  // `branches_in_use` is from before this decision, so it counts only once the merge has been recorded.
  const deletes = awaitsDeletion(item) && !isInUse && item.published === item.history.length;
  return { item, actions: deletes ? [{ type: DELETED_BRANCH, head }] : [] };
}

export function awaitsDeletion({ header, deletes_branch, done }: WatchedPull): boolean {
  return header?.state === 'merged' && deletes_branch && !done.includes(DELETED_BRANCH);
}
