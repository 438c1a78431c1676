// Starts a revision or a check of a pull request, within its caps.
import type { Origin } from '@slipway/contracts';
import type { Context } from '../context';
import { withDone, withReply } from '../item';
import { runStanding, startRun } from '../item-runs';
import { capReached, usedBy } from './caps';
import { checksOf } from './checks';
import { openKeys } from './mending';
import { abandon } from './see';
import { isTested, testKey, urlOf, type SeenPull, type WatchedPull } from './state';

export function describeStop({ reason, by }: NonNullable<WatchedPull['stopped']>): string {
  // An embedded stack does not keep running for a pull request that its user has given up.
  if (by === 'command') return `${reason} To follow it again, give \`slipway revise\` the option \`--follow\`.`;
  return `${reason} To let it go on, comment \`/slipway resume\`.`;
}

interface Wanted {
  type: 'revision' | 'check';
  by: string | null;
  instruction: string;
  origin: Partial<Origin>;
}

export function start(pull: SeenPull, { origin, ...wanted }: Wanted, context: Context): WatchedPull {
  const policy = context.policyOf(pull);
  const { head } = pull.header;
  const full = {
    url: urlOf(pull),
    budget_usd: policy.budget_usd - usedBy(pull, policy).usd,
    ...(pull.activity.stranger_pushed_at !== null && { head }),
    ...origin,
  };
  const started = startRun(withDone(pull, [testKey(pull.header)]), { ...wanted, origin: full, head }, context);
  return { ...started, standing: runStanding(started, context) ?? '' };
}

export function stopAtCap(pull: WatchedPull, reason: string, time: string): WatchedPull {
  const stopped = pull.stopped ?? ({ reason, by: 'cap' } as const);
  return { ...abandon(pull, stopped, time), standing: describeStop(stopped) };
}

/** One revision takes all the changes that were asked for, and does what a check would. */
export function startRequested(pull: SeenPull, context: Context): WatchedPull {
  const { requests, header, activity } = pull;
  const cap = capReached(pull, context.policyOf(pull));
  if (cap !== null) return stopAtCap(pull, cap, context.time);
  const rest = { ...pull, requests: [] };
  const by = requests.at(-1)?.by ?? null;
  const isUnseen = (head: string): boolean => head !== header.head && !isTested(pull, header);
  if (activity.stranger_pushed_at !== null && requests.some(({ head }) => isUnseen(head)))
    return withReply(rest, by ?? '', 'The fork was pushed to since you asked. Read it, and ask again.');

  const changes = requests.filter(({ type }) => type === 'revision');
  if (changes.length === 0) return start(rest, { type: 'check', by, instruction: '', origin: {} }, context);
  const all = { checks: true, comments: true, conflicts: true, merge: null };
  const keys = openKeys({
    pull,
    following: all,
    checks: checksOf(pull, context),
    position: pull.compared?.position ?? null,
  });
  const instruction = changes
    .map(({ text }) => text)
    .filter(Boolean)
    .join('\n\n');
  return start(withDone(rest, keys), { type: 'revision', by, instruction, origin: {} }, context);
}
