// When an item is looked at again. The forge's list shows comments, reviews and pushes. It shows no check, and its
// times may have only whole seconds.
import type { PullHeader } from '@slipway/contracts';
import { later, secondsSince, type Context } from '../context';
import { checksOf } from '../pull/checks';
import type { WatchedPull } from '../pull/state';
import type { WatchedItem, WatchState } from './state';

/** A second change within this time may not have moved the time that the list shows. */
const SETTLE_S = 2;
const POLL_GAP_S = 1;
/** While checks run, the wait between two looks is this part of the time since anything changed. */
const BACK_OFF = 0.1;
/** All the quiet pull requests together get one look in this many polls. A look is ten requests on GitHub. */
const POLLS_FOR_A_QUIET_LOOK = 4;

export function isFollowed(item: WatchedItem, context: Context): item is WatchedPull & { header: PullHeader } {
  return item.kind === 'pull' && item.header?.state === 'open' && context.policyOf(item).following !== null;
}

function awaitsChecks(item: WatchedItem, context: Context): boolean {
  if (!isFollowed(item, context) || !item.activity) return false;
  return checksOf({ ...item, activity: item.activity }, context).state === 'awaited';
}

/** A forge may list a change some time after a later one. */
const LISTING_LAG_S = 60;

/** From which time a poll lists changes. In a quiet repository it lists none, and so is one request. */
export function listedSince({ cursor, news_at }: WatchState): string {
  return later(cursor, news_at === null ? 0.001 : -LISTING_LAG_S);
}

export function newsAfterPoll({ news_at }: WatchState, hasNews: boolean, context: Context): string | null {
  if (hasNews) return context.time;
  return news_at !== null && secondsSince(news_at, context) < 2 * LISTING_LAG_S ? news_at : null;
}

/** Webhooks bring a poll no nearer than this, so that a stream of them leaves time for the looks. */
export function soonestPollAt({ time, config }: Context): string {
  return later(time, Math.min(config.poll_s, POLL_GAP_S));
}

/** Null once it is quiet. */
export function nextLookAt(item: WatchedItem, context: Context): string | null {
  const { poll_s, checks_s } = context.config;
  const quietS = secondsSince(item.quiet_since, context);
  if (quietS < checks_s && awaitsChecks(item, context)) return later(context.time, Math.max(quietS * BACK_OFF, poll_s));
  return quietS < SETTLE_S ? later(context.time, Math.max(SETTLE_S, poll_s)) : null;
}

/**
 * Somebody may run a check again at any time, so followed pull requests that are quiet take turns at being looked at.
 * That costs the same however many there are. Gives the one whose turn is next, and when the turn after that is.
 */
export function nextQuietLook(
  items: readonly WatchedItem[],
  context: Context,
): { number: number; next: string } | null {
  const followed = items.filter((item) => isFollowed(item, context));
  const [first] = followed
    .filter(({ look_at, stopped, problem }) => look_at === null && !stopped && !problem?.retry_at)
    .sort((a, b) => a.looked_at.localeCompare(b.looked_at));
  if (!first) return null;
  const watchesShare = Math.min(followed.length / context.open_pulls, 1);
  return {
    number: first.number,
    next: later(context.time, (context.config.poll_s * POLLS_FOR_A_QUIET_LOOK) / watchesShare),
  };
}
