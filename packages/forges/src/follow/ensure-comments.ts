// Writes that are safe to repeat: each looks for its marker first.
import type { ItemRef } from '@slipway/contracts';
import type { FollowClient, PullView } from '../adapters/follow-types';
import { nullIfRefused } from '../errors';
import type { CommentAnswer, PostedFinding } from '../follow-types';
import { plainText } from '../text-limits';
import type { Writing } from './clients';
import { bodiesOf, bodyOf, inCode, type Remark } from './comment-bodies';
import { markedIds, readConversation, type SortedNote, statusNote } from './conversation';
import type { Marker } from './markers';
import { unanswered } from './open-comments';

export async function ensureStatusComment(access: Writing, item: ItemRef, text: string): Promise<void> {
  const body = bodyOf(access.reader.adapter, [{ markers: [{ type: 'status' }], text }]);
  const present = statusNote((await readConversation(access.reader, item)).notes);
  if (present && plainText(present.body) === body) return;
  // A comment that was written under another account may not be this token's to edit. The new one takes its place.
  if (present && (await isAccepted(access, (client) => client.editComment(item, present, body)))) return;
  await (await access.writer()).follow.comment(item, body);
}

export async function ensureAnswers(access: Writing, pull: PullView, answers: readonly CommentAnswer[]): Promise<void> {
  if (answers.length === 0) return;
  const { adapter, follow } = access.reader;
  const { notes } = await readConversation(access.reader, itemOf(pull));
  const answered = markedIds(notes, 'answer');
  const byId = new Map(answers.map((answer) => [answer.comment_id, answer]));
  const settled = follow.resolve ? settledThreads(notes, byId) : new Set<string>();
  const rest: Remark[] = [];
  for (const note of notes) {
    const text = byId.get(note.id)?.body;
    if (text === undefined || answered.has(note.id)) continue;
    const marker: Marker = { type: 'answer', id: note.id };
    if (note.thread !== undefined && follow.reply) {
      const markers: Marker[] = settled.has(note.thread) ? [marker, { type: 'resolves' }] : [marker];
      const body = bodyOf(adapter, [{ markers, text }]);
      if (await isAccepted(access, async (client) => client.reply?.(pull, note, body))) continue;
    }
    rest.push({ markers: [marker], text: `${answerHeading(note)}\n\n${text}` });
  }
  await commentAll(access, pull, rest);

  if (settled.size === 0) return;
  const resolved = await follow.resolvedThreads(pull.number);
  for (const thread of settled)
    if (!resolved.has(thread)) await isAccepted(access, async (client) => client.resolve?.(pull.number, thread));
}

export async function ensureFindings(
  access: Writing,
  pull: PullView,
  findings: readonly PostedFinding[],
): Promise<void> {
  if (findings.length === 0) return;
  const posted = markedIds((await readConversation(access.reader, itemOf(pull))).notes, 'finding');
  const rest: Remark[] = [];
  for (const { key, place, body: text } of findings) {
    if (posted.has(key)) continue;
    posted.add(key);
    const markers: Marker[] = [{ type: 'finding', id: key }];
    const body = bodyOf(access.reader.adapter, [{ markers, text }]);
    if (place && (await isAccepted(access, (client) => client.commentOnLine(pull, { ...place, body })))) continue;
    rest.push({ markers, text: place ? `In ${inCode(place.path)}, line ${place.line}:\n\n${text}` : text });
  }
  await commentAll(access, pull, rest);
}

/** The threads that an answer resolves, and in which nothing is left: somebody may have added to one meanwhile. */
function settledThreads(notes: readonly SortedNote[], answers: ReadonlyMap<string, CommentAnswer>): Set<string> {
  const threads = new Set(notes.flatMap(({ id, thread }) => (answers.get(id)?.resolves && thread ? [thread] : [])));
  const left = [
    ...unanswered(notes).filter(({ id }) => !answers.has(id)),
    ...notes.filter(({ id }) => answers.get(id)?.resolves === false),
  ];
  for (const { thread = '' } of left) threads.delete(thread);
  return threads;
}

function answerHeading({ by, url, place }: SortedNote): string {
  const comment = url === null ? 'the comment' : `[the comment](<${url.replace(/[<>\s]/g, encodeURIComponent)}>)`;
  return `To ${comment} by ${inCode(by)}${place ? ` on ${inCode(place.path)}` : ''}:`;
}

async function commentAll(access: Writing, pull: PullView, remarks: readonly Remark[]): Promise<void> {
  for (const body of bodiesOf(access.reader.adapter, remarks))
    await (await access.writer()).follow.comment(itemOf(pull), body);
}

async function isAccepted(access: Writing, write: (client: FollowClient) => Promise<unknown>): Promise<boolean> {
  const { follow } = await access.writer();
  return (await nullIfRefused(write(follow).then(() => true))) ?? false;
}

function itemOf({ number }: PullView): ItemRef {
  return { kind: 'pull', number };
}
