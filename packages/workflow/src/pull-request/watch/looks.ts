// What the answer to a `look` means: what was seen of each item, and what came of its actions.
import type { ActionResult, ForgeAction, JobOutput, Sighting } from '@slipway/contracts';
import { later, retryAfter, type Context } from '../context';
import { closedIssue, seeIssue } from '../issue';
import { stale, withDone } from '../item';
import { afterPullAction, withRerun } from '../pull/results';
import { seePull } from '../pull/see';
import { said } from '../status-comment';
import { isFollowed, nextLookAt } from './pace';
import { isItem, withItem, type Asked, type Look, type Watch, type WatchedItem } from './state';

type Looked = JobOutput<'look'>['looked'][number];

const MAX_OVERTAKINGS = 3;

export function afterLooks(
  before: Watch,
  { looks }: Asked<'look'>,
  { looked }: JobOutput<'look'>,
  context: Context,
): Watch {
  const watch = looks.reduce((soFar, look) => {
    const answer = looked.find(isItem(look));
    return withItem(soFar, look, context.time, (item) => {
      const since = isFollowed(item, context) ? before.since : (before.intake_since ?? context.time);
      return answer ? afterLook(item, { look, answer, since }, context) : stale(item);
    });
  }, before);
  const hasMovedBase = looked.some(({ results }) =>
    results.some(({ type }) => type === 'merged' || type === 'base-moved'),
  );
  return hasMovedBase ? { ...watch, poll_at: context.time } : watch;
}

interface OneLook {
  look: Look;
  answer: Looked;
  since: string;
}

function afterLook(before: WatchedItem, { look, answer, since }: OneLook, context: Context): WatchedItem {
  const { seen, results, problem } = answer;
  const failure = problem === null ? null : { text: problem, retry_at: retryAfter(before.quiet_since, context) };
  if (!seen) return failure ? stale(withoutTurn({ ...before, problem: failure })) : gone(before, context);

  // A check that is no longer as it was may have been run again by an attempt that died before it could say so.
  const known = before.kind === 'pull' ? withRerun(before, rerunElsewhere(before, look, seen.sighting)) : before;
  let item = see(
    { ...known, freshness: known.freshness === 'stale' ? 'stale' : 'fresh' },
    seen.sighting,
    since,
    context,
  );
  if (seen.fingerprint !== item.fingerprint) {
    const retry = item.kind === 'pull' && item.refusal && { refusal: { ...item.refusal, retry_at: context.time } };
    item = { ...item, ...retry, fingerprint: seen.fingerprint, quiet_since: context.time };
  }
  // That the forge refuses the comment stays a problem until a comment gets through.
  const failed = look.actions[results.length];
  const isMerge = failed?.type === 'merge' && seen.fingerprint === look.expected;
  item = { ...item, problem: (isMerge ? null : failure) ?? (item.problem?.retry_at === null ? item.problem : null) };
  for (const [index, result] of results.entries()) {
    const action = look.actions[index];
    if (action) item = afterAction(item, action, result, context);
  }
  // Whatever keeps it from being merged is said, and holds up no other pull request.
  if (failure && isMerge) item = afterAction(item, failed, { type: 'refused', reason: failure.text }, context);
  const overtaken = look.actions.length > 0 && seen.fingerprint !== look.expected ? item.overtaken + 1 : 0;
  if (overtaken >= MAX_OVERTAKINGS)
    item = {
      ...item,
      problem: { text: 'It keeps changing on the forge.', retry_at: later(context.time, context.config.poll_s) },
    };
  return { ...item, overtaken, looked_at: context.time, look_at: nextLookAt(item, context) };
}

function withoutTurn(item: WatchedItem): WatchedItem {
  return item.kind === 'pull' ? { ...item, has_turn: false } : item;
}

function rerunElsewhere(pull: WatchedItem & { kind: 'pull' }, { actions }: Look, seen: Sighting): string[] {
  const wanted = actions.flatMap((action) => (action.type === 'rerun' ? action.checks : []));
  const now = seen.kind === 'pull' ? (seen.activity?.checks ?? []) : [];
  const stands = (name: string): boolean => {
    const [was, is] = [pull.activity?.checks ?? [], now].map((checks) => checks.find((check) => check.name === name));
    return was?.attempt === is?.attempt && was?.state === is?.state;
  };
  return wanted.filter((name) => !stands(name));
}

function see(before: WatchedItem, sighting: Sighting, since: string, context: Context): WatchedItem {
  const all = sighting.kind === 'issue' ? sighting.commands : (sighting.activity?.commands ?? []);
  const commands = all.filter(({ id, at }) => at >= since && !before.done.includes(`obey:${id}`));
  const item = withDone(
    { ...before, url: sighting.url },
    commands.map(({ id }) => `obey:${id}`),
  );
  if (item.kind === 'issue') return sighting.kind === 'issue' ? seeIssue(item, sighting, commands, context) : item;
  return sighting.kind === 'pull' ? seePull(item, sighting, commands, context) : item;
}

/** It was deleted or moved, and there is nowhere left to say anything. */
function gone(item: WatchedItem, context: Context): WatchedItem {
  const silent = { freshness: 'fresh', look_at: null, addressed: false, said: null, problem: null } as const;
  if (item.kind === 'issue' || !item.header) return { ...item, ...silent };
  const state = item.header.state === 'open' ? 'closed' : item.header.state;
  return {
    ...seePull(item, { ...item.header, kind: 'pull', state, activity: null }, [], context),
    ...silent,
    deletes_branch: false,
  };
}

function afterAction(item: WatchedItem, action: ForgeAction, result: ActionResult, context: Context): WatchedItem {
  if (action.type === 'say') {
    const problem = result.type === 'refused' ? { text: result.reason, retry_at: null } : null;
    return said({ ...item, problem }, action.comment, problem === null);
  }
  return item.kind === 'pull' ? afterPullAction(item, action, result, context) : closedIssue(item);
}
