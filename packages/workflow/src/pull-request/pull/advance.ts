// The state machine of a pull request: it waits, starts one run, asks a person, or merges.
import { shortSha, type PullHeader } from '@slipway/contracts';
import type { Context } from '../context';
import { openRuns, withDone, type Advanced } from '../item';
import { cancelRun, currentRun, runStanding } from '../item-runs';
import { say } from '../status-comment';
import { settlePullRuns } from './attach';
import { capReached, usedBy } from './caps';
import { checksOf } from './checks';
import { afterTheEnd } from './ending';
import { ignoredBy, nextMending, openKeys } from './mending';
import { nextMerging } from './merging';
import { withNews } from './news';
import { describeStop, start, startRequested, stopAtCap } from './start';
import { isTested, reviewedOn, type WatchedPull } from './state';
import type { Situation } from './step';

/** What a pull request knows of the others in its repository. */
export interface Neighbours {
  /** Of its base branch. */
  tip: string | null;
  turn_taken: boolean;
  /** An open pull request aims at its branch. */
  is_built_on: boolean;
}

export function advancePull(before: WatchedPull, neighbours: Neighbours, context: Context): Advanced<WatchedPull> {
  const policy = context.policyOf(before);
  const settled = settlePullRuns(before, context);
  const capWasRaised = settled.stopped?.by === 'cap' && capReached(settled, policy) === null;
  const { item, actions } = decide(capWasRaised ? { ...settled, stopped: null } : settled, neighbours, context);
  const hasComment =
    item.said !== null || item.addressed || (policy.following !== null && item.header?.state === 'open');
  const isSettled = item.freshness === 'fresh' && item.orders.length === 0 && actions.length === 0;
  return {
    item,
    actions: hasComment && isSettled ? say(item, usedBy(item, policy, currentRun(item, context)), context) : actions,
  };
}

const only = (item: WatchedPull): Advanced<WatchedPull> => ({ item, actions: [] });

function decide(pull: WatchedPull, neighbours: Neighbours, context: Context): Advanced<WatchedPull> {
  const { header, activity } = pull;
  if (!header || pull.freshness !== 'fresh') return only(pull);
  if (header.state !== 'open') return afterTheEnd(pull, header, neighbours.is_built_on, context);
  if (openRuns(pull).length > 0) return only(awaitRun(pull, header, context));
  if (pull.requests.length > 0 && activity) return only(startRequested({ ...pull, header, activity }, context));

  const { following } = context.policyOf(pull);
  const rest = (standing: string): Advanced<WatchedPull> => only({ ...pull, standing, has_turn: false });
  if (pull.stopped) return rest(describeStop(pull.stopped));
  if (!following) return rest(runStanding(pull, context) ?? describeUnfollowed(pull, header));
  if (!activity) return only({ ...pull, freshness: 'stale' });
  if (needsComparing(pull, neighbours.tip, context)) return only(pull);
  const seen = { ...pull, header, activity };
  const position = following.conflicts || following.merge ? (pull.compared?.position ?? null) : null;
  const { turn_taken } = neighbours;
  return follow({ pull: seen, following, checks: checksOf(seen, context), position, turn_taken, context });
}

export function needsComparing(pull: WatchedPull, tip: string | null, context: Context): boolean {
  const { header, compared } = pull;
  const { following } = context.policyOf(pull);
  if (header?.state !== 'open' || pull.freshness !== 'fresh' || openRuns(pull).length > 0) return false;
  if (!(following?.conflicts || following?.merge) || pull.stopped) return false;
  const isSameChange = compared?.head === header.head && compared.reviewed_on === reviewedOn(pull, header);
  return !isSameChange || compared.base !== header.base || compared.tip !== tip;
}

function describeUnfollowed(pull: WatchedPull, header: PullHeader): string {
  const verdict = isTested(pull, header) ? 'is tested and approved' : 'Slipway has not tested and approved';
  return `It is open at ${shortSha(header.head)}, which ${verdict}.`;
}

/** A run of its own that is blocked gives way once a person has pushed, since that may be the very answer. */
function awaitRun(before: WatchedPull, { head }: PullHeader, context: Context): WatchedPull {
  const run = currentRun(before, context);
  const pull = {
    ...before,
    standing: runStanding(before, context) ?? before.standing,
    has_turn: before.has_turn && !run?.stop,
  };
  const began = openRuns(pull)[0]?.head ?? head;
  const needsDecision = run?.stop && run.state !== 'paused';
  return needsDecision && began !== head && !run.pushed.includes(head) ? cancelRun(pull, run.id, null) : pull;
}

function follow(situation: Situation): Advanced<WatchedPull> {
  const { following, context } = situation;
  const { header, activity } = situation.pull;
  const step = nextMending(situation) ?? nextMerging(situation);
  const told = { ...withNews(situation), header, activity, has_turn: step.turn ?? false };
  if (step.type === 'start') {
    const cap = capReached(told, context.policyOf(told));
    if (cap !== null) return only(stopAtCap(told, cap, context.time));
    const takesAll = step.run === 'revision' && !step.origin?.ignores;
    const keys = takesAll ? [...step.keys, ...openKeys(situation)] : step.keys;
    const origin = { ...step.origin, ignores: [...ignoredBy(following), ...(step.origin?.ignores ?? [])] };
    return only(start(withDone(told, keys), { type: step.run, by: null, instruction: '', origin }, context));
  }
  if (step.type === 'act') return { item: { ...told, standing: step.standing }, actions: [step.action] };
  const last = told.runs.at(-1);
  const failure = last?.head === header.head && last.end?.state !== 'cancelled' ? runStanding(told, context) : null;
  return only({ ...told, standing: [failure ?? [], step.standing].flat().join(' ') });
}
