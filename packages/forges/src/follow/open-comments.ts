// Which comments on a pull request wait for an answer, and what an agent gets of them.
import { clip } from '@slipway/contracts';
import type { FollowClient } from '../adapters/follow-types';
import { COMMENT_LENGTH } from '../comments';
import type { OpenComment } from '../follow-types';
import { asksForSomething } from './comment-kinds';
import { hasMarker, markedIds, type SortedNote } from './conversation';

const MAX_COMMENTS = 50;
const TOTAL_LENGTH = 120_000;
const MAX_EARLIER = 6;
const EARLIER_LENGTH = 1500;
const DIFF_LENGTH = 2000;

/** The notes that ask for something and have no answer, whether or not their thread is resolved. */
export function unanswered(notes: readonly SortedNote[]): SortedNote[] {
  const answered = markedIds(notes, 'answer');
  return notes.filter(
    ({ id, role, verdict, text }) =>
      (role === 'writer' || role === 'listed-bot') &&
      verdict !== 'approved' &&
      !answered.has(id) &&
      asksForSomething(text),
  );
}

export async function openNotes(
  client: Pick<FollowClient, 'resolvedThreads'>,
  pull: number,
  notes: readonly SortedNote[],
): Promise<SortedNote[]> {
  const candidates = unanswered(notes);
  // A reply leaves a thread resolved. If Slipway resolved it, that says nothing of what a person has added since.
  const mayBeSettled = candidates.filter(
    (note) => note.thread !== undefined && !earlierInThread(note, notes).some((one) => hasMarker(one, 'resolves')),
  );
  if (mayBeSettled.length === 0) return candidates;
  const resolved = await client.resolvedThreads(pull);
  const settled = new Set(mayBeSettled.filter(({ thread = '' }) => resolved.has(thread)));
  return candidates.filter((note) => !settled.has(note));
}

/** The oldest of the open notes, as many as one revision takes. The others stay open for the next. */
export function forRevision(open: readonly SortedNote[], notes: readonly SortedNote[]): OpenComment[] {
  let room = TOTAL_LENGTH;
  return open
    .slice(0, MAX_COMMENTS)
    .map((note) => openComment(note, notes))
    .filter((comment, index) => (room -= JSON.stringify(comment).length) >= 0 || index === 0);
}

function openComment(note: SortedNote, notes: readonly SortedNote[]): OpenComment {
  const { id, by, text, place } = note;
  const said = earlierInThread(note, notes).filter((one) => one.text !== '');
  // The first note says what the thread is about.
  const earlier = said.filter((_, index) => index === 0 || index > said.length - MAX_EARLIER);
  return {
    id,
    author: by,
    body: clip(text, COMMENT_LENGTH),
    // A hunk ends at the line that the comment is on.
    place: place ? { ...place, diff: place.diff?.slice(-DIFF_LENGTH) ?? null } : null,
    earlier: earlier.map((one) => ({
      author: one.role === 'slipway' ? 'Slipway' : one.by,
      body: clip(one.text, EARLIER_LENGTH),
    })),
  };
}

function earlierInThread(note: SortedNote, notes: readonly SortedNote[]): SortedNote[] {
  if (note.thread === undefined) return [];
  return notes.slice(0, notes.indexOf(note)).filter(({ thread }) => thread === note.thread);
}
