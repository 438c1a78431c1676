// The state machine of a pull request: it waits, starts one run, asks a person, or merges.
import { shortSha, type ForgeAction, type Origin, type Position, type PullHeader } from '@slipway/contracts';
import type { Context } from '../context';
import { openRuns, withDone } from '../item';
import { cancelRun, cancelRuns, currentRun, runStanding, startRun } from '../item-runs';
import { say } from '../status-comment';
import { settlePullRuns } from './attach';
import { capReached, usedBy } from './caps';
import { checksOf } from './checks';
import { ignoredBy, nextMending, openKeys } from './mending';
import { nextMerging } from './merging';
import { abandon } from './see';
import { isTested, testKey, urlOf, withFactOnce, type SeenPull, type WatchedPull } from './state';
import type { Situation } from './step';

/** What a pull request knows of the others in its repository. */
export interface Neighbours {
  /** Of its base branch. */
  tip: string | null;
  turn_taken: boolean;
  /** An open pull request aims at its branch. */
  is_built_on: boolean;
}

export interface Advanced {
  item: WatchedPull;
  actions: ForgeAction[];
}

export const DELETED_BRANCH = 'delete-branch';

export function advancePull(before: WatchedPull, neighbours: Neighbours, context: Context): Advanced {
  const policy = context.policyOf(before);
  const settled = settlePullRuns(before, context);
  const capWasRaised = settled.stopped?.by_cap && capReached(settled, policy) === null;
  const { item, actions } = decide(capWasRaised ? { ...settled, stopped: null } : settled, neighbours, context);
  const hasComment =
    item.said !== null || item.addressed || (policy.following !== null && item.header?.state === 'open');
  const isSettled = item.freshness === 'fresh' && item.orders.length === 0 && actions.length === 0;
  return { item, actions: hasComment && isSettled ? say(item, usedBy(item, policy), context) : actions };
}

const only = (item: WatchedPull): Advanced => ({ item, actions: [] });

function decide(pull: WatchedPull, neighbours: Neighbours, context: Context): Advanced {
  const { header, activity } = pull;
  if (!header || pull.freshness !== 'fresh') return only(pull);
  if (header.state !== 'open') return afterTheEnd(pull, header, neighbours, context);
  if (openRuns(pull).length > 0) return only(awaitRun(pull, header, context));
  if (pull.requests.length > 0 && activity) return only(startRequested({ ...pull, header, activity }, context));

  const { following } = context.policyOf(pull);
  const rest = (standing: string): Advanced => only({ ...pull, standing, has_turn: false });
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
  return compared?.head !== header.head || compared.base !== header.base || compared.tip !== tip;
}

function describeStop({ reason }: NonNullable<WatchedPull['stopped']>): string {
  return `${reason} To let it go on, comment \`/slipway resume\`.`;
}

function describeUnfollowed(pull: WatchedPull, header: PullHeader): string {
  const verdict = isTested(pull, header) ? 'is tested and approved' : 'Slipway has not tested and approved';
  return `It is open at ${shortSha(header.head)}, which ${verdict}.`;
}

function afterTheEnd(before: WatchedPull, header: PullHeader, { is_built_on }: Neighbours, context: Context): Advanced {
  const { state, head, branch } = header;
  const doubt = before.merged_untested_tree
    ? ' Its base moved in that very instant, so the result has not been tested.'
    : isTested(before, header)
      ? ''
      : ' Slipway has not tested that commit.';
  const standing = state === 'merged' ? `It was merged at ${shortSha(head)}.${doubt}` : 'It was closed.';
  const item = cancelRuns({ ...before, standing }, null);
  const isInUse = is_built_on || context.branches_in_use.has(branch) || openRuns(item).length > 0;
  // `branches_in_use` is from before this decision, so it counts only once the merge has been recorded.
  const deletes = awaitsDeletion(item) && !isInUse && item.published === item.history.length;
  return { item, actions: deletes ? [{ type: DELETED_BRANCH, head }] : [] };
}

export function awaitsDeletion({ header, deletes_branch, done }: WatchedPull): boolean {
  return header?.state === 'merged' && deletes_branch && !done.includes(DELETED_BRANCH);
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

interface Wanted {
  type: 'revision' | 'check';
  by: string | null;
  instruction: string;
  origin: Partial<Origin>;
}

function start(pull: SeenPull, { origin, ...wanted }: Wanted, context: Context): WatchedPull {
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

function stopAtCap(pull: WatchedPull, reason: string, time: string): WatchedPull {
  const stopped = pull.stopped ?? { reason, by_cap: true };
  return { ...abandon(pull, stopped, time), standing: describeStop(stopped) };
}

/** One revision takes all the changes that were asked for, and does what a check would. */
function startRequested(pull: SeenPull, context: Context): WatchedPull {
  const { requests, header, activity } = pull;
  const cap = capReached(pull, context.policyOf(pull));
  if (cap !== null) return stopAtCap(pull, cap, context.time);
  const rest = { ...pull, requests: [] };
  const by = requests.at(-1)?.by ?? null;
  const isUnseen = (head: string): boolean => head !== header.head && !isTested(pull, header);
  if (activity.stranger_pushed_at !== null && requests.some(({ head }) => isUnseen(head)))
    return {
      ...rest,
      reply: { to: by ?? '', text: 'The fork was pushed to since you asked. Read it, and ask again.' },
    };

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

function follow(situation: Situation): Advanced {
  const { following, context } = situation;
  const step = nextMending(situation) ?? nextMerging(situation);
  const told = { ...situation.pull, ...withNews(situation), has_turn: step.turn ?? false } as SeenPull;
  if (step.type === 'start') {
    const cap = capReached(told, context.policyOf(told));
    if (cap !== null) return only(stopAtCap(told, cap, context.time));
    const keys = step.run === 'revision' ? [...step.keys, ...openKeys(situation)] : step.keys;
    const origin = { ignores: ignoredBy(following), ...step.origin };
    return only(start(withDone(told, keys), { type: step.run, by: null, instruction: '', origin }, context));
  }
  if (step.type === 'act') return { item: { ...told, standing: step.standing }, actions: [step.action] };
  const failure = told.runs.at(-1)?.head === told.header.head ? runStanding(told, context) : null;
  return only({ ...told, standing: [failure ?? [], step.standing].flat().join(' ') });
}

function withNews({ pull, checks, position, context: { time } }: Situation): WatchedPull {
  const [url, { head }] = [urlOf(pull), pull.header];
  const failed = checks.red.map(({ name }) => name);
  const checked = { name: 'pull.checked', data: { url, head, passed: failed.length === 0, failed } } as const;
  const hasResult = checks.state !== 'awaited' && pull.activity.checks.length > 0;
  const told = hasResult ? withFactOnce(pull, `told:checks:${head}:${failed.join()}`, checked, time) : pull;
  return withConflict(told, position, time);
}

function withConflict(pull: WatchedPull, position: Position | null, time: string): WatchedPull {
  if (!position?.conflicts.length) return pull;
  const { head, conflicts: files } = position;
  return withFactOnce(
    pull,
    `told:conflict:${head}`,
    { name: 'pull.conflicted', data: { url: urlOf(pull), head, files } },
    time,
  );
}
