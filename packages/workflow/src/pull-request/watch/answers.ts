// What the answer to each of a watch's jobs means.
import type { ActionResult, ForgeAction, JobOutput, Sighting } from '@slipway/contracts';
import { later, retryAfter, type Context } from '../context';
import { closedIssue, seeIssue } from '../issue';
import { stale, withDone } from '../item';
import { afterPullAction, withRerun } from '../pull/results';
import { seePull } from '../pull/see';
import { said } from '../status-comment';
import { nextLookAt } from './pace';
import { isItem, tipOf, withItem, withPull, type Look, type Watch, type WatchedItem, type WatchJob } from './state';

type Asked<Kind extends WatchJob['kind']> = Extract<WatchJob, { kind: Kind }>;
type Looked = JobOutput<'look'>['looked'][number];

export function afterPoll(before: Watch, asked: Asked<'poll'>, found: JobOutput<'poll'>, context: Context): Watch {
  const { time } = context;
  const tips = new Map(found.tips.map(({ branch, sha }) => [branch, sha]));
  const wasPushedTo = (item: WatchedItem): boolean =>
    item.kind === 'pull' &&
    item.header?.state === 'open' &&
    !item.header.from_fork &&
    (tips.get(item.header.branch) ?? item.header.head) !== item.header.head;
  const bases = new Set(before.items.map((item) => item.kind === 'pull' && item.header?.base));
  let watch: Watch = {
    ...before,
    cursor: [before.cursor, ...found.changed.map(({ updated_at }) => updated_at)].sort().at(-1) ?? before.cursor,
    listed_label: asked.intake_label ?? before.listed_label,
    tips: found.tips.filter(({ branch }) => bases.has(branch)),
    poll_at: before.poll_at ?? later(time, context.config.poll_s),
    items: before.items.map((item) => (wasPushedTo(item) ? stale(item) : item)),
  };
  for (const { updated_at, ...ref } of found.changed) {
    const known = watch.items.find(isItem(ref));
    if (known ? known.listed_at === updated_at : !context.intake) continue;
    watch = withItem(watch, ref, time, (item) => stale({ ...item, listed_at: updated_at, quiet_since: time }));
  }
  return found.labelled.reduce((soFar, number) => withItem(soFar, { kind: 'issue', number }, time, stale), watch);
}

export function afterCompare(
  before: Watch,
  asked: Asked<'compare'>,
  { compared }: JobOutput<'compare'>,
  { time }: Context,
): Watch {
  const positions = new Map(compared.map(({ number, position }) => [number, position]));
  const tips = new Map(before.tips.map(({ branch, sha }) => [branch, sha]));
  for (const { number, base } of asked.pulls) {
    const tip = positions.get(number)?.tip;
    if (tip) tips.set(base, tip);
  }
  const watch = { ...before, tips: [...tips].map(([branch, sha]) => ({ branch, sha })) };
  return asked.pulls.reduce((soFar, { number, head, base }) => {
    const position = positions.get(number) ?? null;
    const tip = position?.tip ?? tipOf(watch, base);
    return withPull(soFar, number, time, (pull) => ({ ...pull, compared: { head, base, tip, position } }));
  }, watch);
}

export function afterLooks(
  before: Watch,
  { looks }: Asked<'look'>,
  { looked }: JobOutput<'look'>,
  context: Context,
): Watch {
  const watch = looks.reduce((soFar, look) => {
    const answer = looked.find(isItem(look));
    return withItem(soFar, look, context.time, (item) =>
      answer ? afterLook(item, { look, answer, since: before.since }, context) : stale(item),
    );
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
  if (!seen) return failure ? stale({ ...before, problem: failure }) : gone(before, context);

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
  item = { ...item, problem: failure ?? (item.problem?.retry_at === null ? item.problem : null) };
  for (const [index, result] of results.entries()) {
    const action = look.actions[index];
    if (action) item = afterAction(item, action, result, context);
  }
  return { ...item, looked_at: context.time, look_at: nextLookAt(item, context) };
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
