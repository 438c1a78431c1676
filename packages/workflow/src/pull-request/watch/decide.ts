// The entry to the state machine of what follows delivery: what some inputs, and the passing of time, do to a watch.
import type { ForgeAction } from '@slipway/contracts';
import { later, secondsSince, type Context } from '../context';
import { advanceIssue, awaitsPull } from '../issue';
import { openRuns, type Advanced } from '../item';
import { advancePull, needsComparing } from '../pull/advance';
import { awaitsDeletion } from '../pull/ending';
import { isOpen, reviewedOn, type WatchedPull } from '../pull/state';
import { applyWatchInput, type WatchInput } from './inputs';
import { listedSince, nextQuietLook } from './pace';
import { isItem, justBefore, tipOf, withPull, type Look, type Watch, type WatchedItem, type WatchJob } from './state';

/** These keep a job short, and its answer within one message. */
const MAX_LOOKS = 5;
const MAX_COMPARISONS = 50;
/** How long a closed pull request keeps its repository watched. */
const REOPENING_S = 3 * 86_400;

export interface WatchDecision {
  watch: Watch;
  /** A job to send, which is `watch.job` from now on. */
  job: WatchJob | null;
  /** For each item: whether it has to be given to the next decision. */
  active: boolean[];
  /** When to decide again. Null if there is nothing left to watch. */
  wakeAt: string | null;
  /** Whether Slipway has to keep running for it. */
  follows: boolean;
}

type AdvancedItem = Advanced<WatchedItem>;

export function decideWatch(before: Watch, inputs: readonly WatchInput[], context: Context): WatchDecision {
  const intake_since = context.intake && (before.intake_since ?? justBefore(context.time));
  const informed = inputs.reduce<Watch>((soFar, input) => applyWatchInput(soFar, input, context), {
    ...before,
    intake_since,
  });
  const advanced = advanceAll(informed, context);
  const active = advanced.map((one) => isActive(one, context));
  const isNeeded = context.intake !== null || active.includes(true);
  const firstPoll = informed.job === null && informed.poll_at === null;
  const poll_at = firstPoll ? later(context.time, context.intake ? 0 : context.config.poll_s) : informed.poll_at;
  const waiting = withQuietLook({ ...informed, poll_at, items: advanced.map(({ item }) => item) }, context);

  const isHeld = waiting.job !== null || (waiting.trouble?.retry_at ?? '') > context.time || !isNeeded;
  const job = isHeld
    ? null
    : nextJob(
        waiting,
        advanced.map(({ actions }) => actions),
        context,
      );
  const watch = job ? withJob(waiting, job) : waiting;
  const follows = watch.items.some((item) => needsSlipway(item, context));
  return { watch, job, active, follows, wakeAt: isNeeded || watch.job ? nextWake(watch, context) : null };
}

function withQuietLook(watch: Watch, context: Context): Watch {
  const quiet = watch.quiet_look_at <= context.time && !watch.trouble ? nextQuietLook(watch.items, context) : null;
  if (!quiet) return watch;
  const due = withPull(watch, quiet.number, context.time, (pull) => ({ ...pull, look_at: context.time }));
  return { ...due, quiet_look_at: quiet.next };
}

/** The oldest pull request of a base that is ready gets the turn. */
function advanceAll(watch: Watch, context: Context): AdvancedItem[] {
  const pulls = watch.items.filter((item) => item.kind === 'pull').filter(isOpen);
  const bases = new Set(pulls.map(({ header }) => header?.base));
  const turns = new Map(pulls.filter(({ has_turn }) => has_turn).map(({ header, number }) => [header?.base, number]));
  const advancePullInTurn = (pull: WatchedPull): AdvancedItem => {
    const { base, branch } = pull.header ?? {};
    const turn_taken = (turns.get(base) ?? pull.number) !== pull.number;
    const next = advancePull(pull, { tip: tipOf(watch, base), turn_taken, is_built_on: bases.has(branch) }, context);
    if (next.item.has_turn) turns.set(base, pull.number);
    else if (!turn_taken) turns.delete(base);
    return next;
  };
  return watch.items
    .toSorted((a, b) => a.number - b.number)
    .map((item) => (item.kind === 'pull' ? advancePullInTurn(item) : advanceIssue(item, context)));
}

function hasOwnWork(item: WatchedItem): boolean {
  return item.orders.length > 0 || (item.kind === 'pull' && item.published < item.history.length);
}

function isActive({ item, actions }: AdvancedItem, context: Context): boolean {
  if (item.freshness !== 'fresh' || item.look_at !== null || actions.length > 0) return true;
  if (hasOwnWork(item) || openRuns(item).length > 0) return true;
  if (item.kind === 'issue') return awaitsPull(item, context);
  const mayBeReopened = item.header?.state === 'closed' && secondsSince(item.quiet_since, context) < REOPENING_S;
  return (
    ((isOpen(item) || mayBeReopened) && (item.run_id !== null || item.requests.length > 0)) || awaitsDeletion(item)
  );
}

function needsSlipway(item: WatchedItem, context: Context): boolean {
  if (item.kind === 'issue') return openRuns(item).length > 0;
  if (context.policyOf(item).following === null) return false;
  return isOpen(item) ? item.stopped?.by !== 'command' : item.freshness !== 'fresh';
}

/** Whether its comments are obeyed and its checks matter. */
function readsActivity(item: WatchedItem, context: Context): boolean {
  return item.kind === 'pull' && (context.intake !== null || context.policyOf(item).following !== null);
}

function isDue({ item, actions }: AdvancedItem, context: Context): boolean {
  if ((item.problem?.retry_at ?? '') > context.time) return false;
  return actions.length > 0 || item.freshness !== 'fresh' || (item.look_at !== null && item.look_at <= context.time);
}

/** `actions` are those of each item. */
function nextJob(watch: Watch, actions: readonly ForgeAction[][], context: Context): WatchJob | null {
  const label = context.intake?.label ?? null;
  const pulls = watch.items.filter((item) => item.kind === 'pull');
  if (watch.poll_at !== null && watch.poll_at <= context.time) {
    const followed = pulls.filter((pull) => isOpen(pull) && context.policyOf(pull).following);
    const branches = [...new Set(followed.flatMap(({ header }) => (header ? [header.base, header.branch] : [])))];
    const since = listedSince(watch);
    return {
      kind: 'poll',
      since,
      issues: context.intake !== null,
      intake_label: label === watch.listed_label ? null : label,
      branches,
    };
  }
  const toCompare = pulls.filter((pull) => needsComparing(pull, tipOf(watch, pull.header?.base), context));
  const compared = toCompare.flatMap((pull) => {
    const { number, header } = pull;
    return header ? [{ number, head: header.head, base: header.base, reviewed_on: reviewedOn(pull, header) }] : [];
  });
  if (compared.length > 0) return { kind: 'compare', pulls: compared.slice(0, MAX_COMPARISONS) };

  const urgency = ({ item, actions }: AdvancedItem): number => Number(actions.length > 0 || item.freshness !== 'fresh');
  const advanced = watch.items.map((item, index) => ({ item, actions: actions[index] ?? [] }));
  const due = advanced.filter((one) => isDue(one, context)).toSorted((a, b) => urgency(b) - urgency(a));
  const looks = due.slice(0, MAX_LOOKS).map(({ item, actions }): Look => {
    const { kind, number, fingerprint } = item;
    return { kind, number, activity: readsActivity(item, context), actions, expected: fingerprint };
  });
  return looks.length > 0 ? { kind: 'look', looks, intake_label: label } : null;
}

function withJob(watch: Watch, job: WatchJob): Watch {
  if (job.kind !== 'look') return { ...watch, job, poll_at: job.kind === 'poll' ? null : watch.poll_at };
  // An item that has asked for something decides nothing more until it knows what came of that.
  const asked = (item: WatchedItem): WatchedItem =>
    job.looks.some(isItem(item)) ? { ...item, freshness: 'asked' } : item;
  return { ...watch, job, items: watch.items.map(asked) };
}

function nextWake(watch: Watch, context: Context): string {
  const { time, config } = context;
  if (watch.items.some(hasOwnWork)) return time;
  const latest = later(time, config.poll_s);
  if (watch.job) return latest;
  const due = [
    watch.poll_at,
    watch.trouble?.retry_at,
    ...watch.items.flatMap(({ look_at, problem }) => [look_at, problem?.retry_at]),
  ];
  const soonest = due.filter((at): at is string => Boolean(at && at > time)).sort()[0] ?? latest;
  return soonest < latest ? soonest : latest;
}
