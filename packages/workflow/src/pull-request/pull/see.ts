// Takes in what was seen of a pull request: records what has happened, and obeys its new commands.
import type { ForgeCommand, PullHeader, PullSighting } from '@slipway/contracts';
import { readCommand } from '../commands';
import type { Context } from '../context';
import { openRuns, withReply } from '../item';
import { cancelRuns, steerWaitingRun } from '../item-runs';
import { HELP } from '../status-comment';
import { isTested, urlOf, withFact, withFactOnce, type WatchedPull } from './state';

/** `commands` are those of the sighting that are new. */
export function seePull(
  before: WatchedPull,
  seen: PullSighting,
  commands: ForgeCommand[],
  context: Context,
): WatchedPull {
  const { kind: _, activity: read, ...header } = seen;
  const { commands: __, ...activity } = read ?? {};
  const names = before.activity?.checks.map(({ name }) => name) ?? [];
  const newHead = header.head !== before.header?.head && {
    head_seen_at: context.time,
    expected_checks: names.length > 0 ? names : before.expected_checks,
  };
  let pull: WatchedPull = {
    ...withChangeOfState(before, header, context.time),
    ...newHead,
    header,
    activity: read && (activity as WatchedPull['activity']),
    // A comparison that failed is tried again.
    compared: before.compared?.position ? before.compared : null,
  };
  for (const { id, by } of [...(read?.comments ?? []), ...commands])
    pull = withFactOnce(
      pull,
      `told:comment:${id}`,
      { name: 'pull.commented', data: { url: urlOf(pull), by } },
      context.time,
    );
  return commands.reduce((soFar, command) => obey({ ...soFar, addressed: true, reply: null }, command, context), pull);
}

function withChangeOfState(
  pull: WatchedPull,
  { state, branch, head, base, merge_commit }: PullHeader,
  time: string,
): WatchedPull {
  if (state === (pull.header?.state ?? 'open')) return pull;
  const url = urlOf(pull);
  if (state === 'open') return withFact(pull, { name: 'pull.opened', data: { url, branch, head } }, time);
  const ended = { ...pull, requests: [], has_turn: false };
  if (state === 'closed') return withFact(ended, { name: 'pull.closed', data: { url } }, time);
  return withFact(
    ended,
    {
      name: 'pull.merged',
      data: { url, head, merge_commit, tested: isTested(pull, { head, base }) && !pull.merged_untested_tree },
    },
    time,
  );
}

/** Ends what Slipway does by itself, until somebody resumes it. */
export function abandon(pull: WatchedPull, stopped: NonNullable<WatchedPull['stopped']>, time: string): WatchedPull {
  const left = { ...pull, stopped, has_turn: false };
  if (pull.stopped) return left;
  return withFact(left, { name: 'pull.abandoned', data: { url: urlOf(pull), reason: stopped.reason } }, time);
}

export function stopFollowing(
  pull: WatchedPull,
  { name, by }: { name: string; by: 'comment' | 'command' },
  time: string,
): WatchedPull {
  return abandon({ ...pull, requests: [] }, { reason: `${name} has stopped Slipway here.`, by }, time);
}

function obey(pull: WatchedPull, given: ForgeCommand, context: Context): WatchedPull {
  const { by, at } = given;
  const command = readCommand(given.text);
  if (command.type === 'help') return withReply(pull, by, HELP);
  if (command.type === 'stop') return stopFollowing(cancelRuns(pull, by), { name: by, by: 'comment' }, context.time);
  const steered = steerWaitingRun(pull, { command, by }, context);
  if (steered) return steered;
  if (command.type === 'resume' && pull.stopped) {
    const resumed = { ...pull, stopped: null, counted_from: pull.runs.length };
    return command.text === '' ? resumed : obey(resumed, { ...given, text: `revise ${command.text}` }, context);
  }
  if (command.type === 'approve') return withReply(pull, by, 'No plan waits for approval.');
  if (command.type === 'resume' && command.text === '')
    return withReply(pull, by, openRuns(pull).length > 0 ? 'A run is at work already.' : 'Nothing has stopped.');

  const pushed_at = pull.activity?.stranger_pushed_at;
  if (pushed_at && pushed_at >= at) {
    const why = 'The fork may have been pushed to since you asked, and its owner cannot write to this repository.';
    return withReply(pull, by, `${why} Read the change again, and repeat your comment.`);
  }
  // With nothing to answer, "reject empty names" asks for a change, and its first word is part of that.
  const text = command.type === 'change' ? command.text : given.text.trim();
  const request =
    command.type === 'check' ? ({ type: 'check', text: '' } as const) : ({ type: 'revision', text } as const);
  return { ...pull, requests: [...pull.requests, { ...request, by, head: pull.header?.head ?? '' }] };
}
