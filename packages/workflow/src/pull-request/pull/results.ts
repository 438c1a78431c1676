// What comes of the actions that a pull request has asked for.
import type { ActionResult, ForgeAction } from '@slipway/contracts';
import { retryAfter, type Context } from '../context';
import { stale, withDone } from '../item';
import { rerunKey } from './checks';
import { DELETED_BRANCH } from './ending';
import type { WatchedPull } from './state';

function refused(pull: WatchedPull, reason: string, context: Context): WatchedPull {
  return { ...pull, has_turn: false, refusal: { reason, retry_at: retryAfter(pull.quiet_since, context) } };
}

export function afterPullAction(
  pull: WatchedPull,
  action: ForgeAction,
  result: ActionResult,
  context: Context,
): WatchedPull {
  if (action.type === DELETED_BRANCH) return withDone(pull, [DELETED_BRANCH]);
  if (action.type === 'rerun') return stale(withRerun(pull, action.checks));
  if (result.type === 'refused') {
    const what = action.type === 'retarget' ? `move it to ${action.base}` : 'merge it';
    return refused(pull, `The forge would not ${what}: ${result.reason}`, context);
  }
  if (result.type === 'base-moved') return { ...pull, compared: null };
  return stale({ ...pull, refusal: null, merged_untested_tree: result.type === 'merged' && !result.same_tree });
}

/** Also for checks that may have been run again by an attempt whose answer was lost: once is the most. */
export function withRerun(pull: WatchedPull, checks: readonly string[]): WatchedPull {
  return withDone(
    pull,
    checks.map((name) => rerunKey(pull.header?.head ?? '', name)),
  );
}
