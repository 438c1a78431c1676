// An issue of a repository with an intake: a writer's label or comment starts one run, and later comments steer it.
import { IssueSighting, type ForgeCommand } from '@slipway/contracts';
import * as z from 'zod';
import { readCommand } from './commands';
import type { Context, OtherPull } from './context';
import { Item, newItem, openRuns, withDone, withReply, type Advanced } from './item';
import { cancelRuns, runStanding, settleRuns, startRun, steerWaitingRun } from './item-runs';
import { HELP, say } from './status-comment';

export const WatchedIssue = Item.extend({
  kind: z.literal('issue'),
  state: IssueSighting.shape.state,
  /** The pull request that its latest run has delivered. */
  delivered: z.object({ run_id: z.string(), url: z.string() }).nullable(),
});
export type WatchedIssue = z.infer<typeof WatchedIssue>;

export function newIssue(number: number, time: string): WatchedIssue {
  return { ...newItem(number, time), kind: 'issue', state: 'open', delivered: null };
}

const CLOSED = 'close-issue';

function pullOf({ delivered }: WatchedIssue, { pulls }: Context): Pick<OtherPull, 'url' | 'state'> | null {
  return delivered && (pulls.get(delivered.run_id) ?? { url: delivered.url, state: 'open' });
}

/** `commands` are those of the sighting that are new. */
export function seeIssue(
  before: WatchedIssue,
  seen: IssueSighting,
  commands: ForgeCommand[],
  context: Context,
): WatchedIssue {
  let issue: WatchedIssue = { ...before, state: seen.state };
  const { labelled, status_written_at } = seen;
  if (seen.state === 'closed') return cancelRuns(withDone(issue, labelled ? [`label:${labelled.id}`] : []), null);
  if (labelled && !issue.done.includes(`label:${labelled.id}`)) {
    // A status comment that the item knows nothing of is from before a restore, or from another Slipway.
    const wasAnswered = !issue.addressed && status_written_at !== null && status_written_at >= labelled.at;
    issue = withDone(issue, [`label:${labelled.id}`]);
    // A comment that came with the label starts the run, with its words.
    const comesWithComment = commands.some(({ text }) => ['change', 'stop'].includes(readCommand(text).type));
    if (!wasAnswered && !comesWithComment && openRuns(issue).length === 0)
      issue = start({ ...issue, addressed: true, reply: null }, seen, { ...labelled, text: '' }, context);
  }
  return commands.reduce(
    (soFar, command) => obey({ ...soFar, addressed: true, reply: null }, seen, command, context),
    issue,
  );
}

function obey(issue: WatchedIssue, seen: IssueSighting, given: ForgeCommand, context: Context): WatchedIssue {
  const { by } = given;
  const command = readCommand(given.text);
  if (command.type === 'help') return withReply(issue, by, HELP);
  if (openRuns(issue).length > 0) {
    if (command.type === 'stop') return cancelRuns(issue, by);
    const busy = 'The run is at work, and takes only `/slipway stop`. Ask for changes on its pull request.';
    return steerWaitingRun(issue, { command, by }, context) ?? withReply(issue, by, busy);
  }
  if (command.type === 'change' || command.type === 'resume')
    return start(issue, seen, { ...given, text: command.text }, context);
  return withReply(issue, by, 'No run is open for this issue. Comment `/slipway` to start one.');
}

function start(
  issue: WatchedIssue,
  seen: IssueSighting,
  { by, at, text }: ForgeCommand,
  context: Context,
): WatchedIssue {
  const pull = pullOf(issue, context);
  if (pull?.state === 'open') return withReply(issue, by, `Ask for changes on its pull request, ${pull.url}`);
  if (!seen.text || !context.intake) return withReply(issue, by, 'This repository has no intake any more.');
  if (seen.stranger_edited_at !== null && seen.stranger_edited_at > at) {
    const why = 'The issue may have been edited since you asked, and its author cannot write to this repository.';
    return withReply(issue, by, `${why} Read it again, and comment \`/slipway\` to start.`);
  }
  const { comments } = seen.text;
  const kept = text === '' ? comments.kept : [...comments.kept, { author: by, body: text }];
  const origin = { url: seen.url, issue: { ...seen.text, comments: { ...comments, kept } } };
  return startRun({ ...issue, delivered: null }, { type: 'issue', by, instruction: '', origin, head: null }, context);
}

export function advanceIssue(before: WatchedIssue, context: Context): Advanced<WatchedIssue> {
  const { item, ended } = settleRuns(before, context);
  const run = ended.at(-1);
  const settled = run?.pull_request ? { ...item, delivered: { run_id: run.id, url: run.pull_request } } : item;
  const pull = pullOf(settled, context);
  const standing = pull ? `The pull request ${pull.url} is ${pull.state}.` : runStanding(settled, context);
  const issue = { ...settled, standing: standing ?? 'No run is at work on this issue.' };
  if (!issue.addressed || issue.orders.length > 0) return { item: issue, actions: [] };

  // An issue that somebody reopens stays open, so it counts as closed whoever has closed it.
  const closing = `${CLOSED}:${issue.delivered?.run_id}`;
  const isToClose = pull?.state === 'merged' && !issue.done.includes(closing);
  if (isToClose && issue.state === 'closed') return advanceIssue(withDone(issue, [closing]), context);
  return { item: issue, actions: [...say(issue, null, context), ...(isToClose ? [{ type: CLOSED } as const] : [])] };
}

/** After the action `close-issue`, whatever came of it. */
export function closedIssue(issue: WatchedIssue): WatchedIssue {
  return withDone(issue, [`${CLOSED}:${issue.delivered?.run_id}`]);
}

/** Whether it waits for its pull request to end. */
export function awaitsPull(issue: WatchedIssue, context: Context): boolean {
  return pullOf(issue, context)?.state === 'open';
}
