// When an item is looked at again. The forge's list shows comments, reviews and pushes. It shows no check, and its
// times may have only whole seconds.
import { later, secondsSince, type Context } from '../context';
import { checksOf } from '../pull/checks';
import type { WatchedItem } from './state';

/** A second change within this time may not have moved the time that the list shows. */
const SETTLE_S = 2;
/** All the quiet pull requests together get one look in this many polls. A look is ten requests on GitHub. */
const POLLS_FOR_A_QUIET_LOOK = 4;

/** Null if the list is enough. */
export function nextLookAt(item: WatchedItem, context: Context): string | null {
  const { poll_s } = context.config;
  const quietS = secondsSince(item.quiet_since, context);
  const inSeconds = (seconds: number): string => later(context.time, Math.max(seconds, poll_s));
  if (item.kind === 'issue' || item.header?.state !== 'open' || !item.activity || !context.policyOf(item).following)
    return quietS < SETTLE_S ? inSeconds(SETTLE_S) : null;
  const checks = checksOf({ ...item, header: item.header, activity: item.activity }, context);
  const backOffS = quietS * (checks.state === 'awaited' ? 0.1 : 3);
  return inSeconds(Math.min(backOffS, context.open_pulls * poll_s * POLLS_FOR_A_QUIET_LOOK));
}
