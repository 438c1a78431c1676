// Gitea has no threads in its API. The comments on one line of one file are shown as a conversation.
import type { ItemRef } from '@slipway/contracts';
import * as z from 'zod';
import { Refused } from '../../errors';
import type { Note, PullView } from '../follow-types';
import type { Api } from './api';
import { GiteaComment, GiteaLineComment, GiteaReview } from './follow-schemas';

const VERDICTS: Record<string, Note['verdict']> = {
  APPROVED: 'approved',
  REQUEST_CHANGES: 'changes_requested',
  COMMENT: 'commented',
};
const RESOLVED = 'resolved';

export function reviewsOf(api: Api, pull: number): Promise<GiteaReview[]> {
  return api.list(GiteaReview.array(), `/pulls/${pull}/reviews`);
}

export async function notesOf(api: Api, { kind, number }: ItemRef): Promise<Note[]> {
  const comments = await api.call(GiteaComment.array(), 'GET', `/issues/${number}/comments`);
  const notes = comments.map((comment) => noteOf('comment', comment));
  if (kind === 'pull') notes.push(...(await reviewNotes(api, number)));
  // Times have whole seconds only.
  return notes.sort((a, b) => a.created_at.localeCompare(b.created_at) || serialOf(a) - serialOf(b));
}

export async function resolvedThreads(api: Api, pull: number): Promise<Set<string>> {
  const threads = (await reviewNotes(api, pull)).map(({ thread = '' }) => thread);
  return new Set(threads.filter((thread) => thread.startsWith(RESOLVED)));
}

/** The forge's own id of a note. Comments and line comments are numbered together. */
export function serialOf({ id }: Note): number {
  return Number(id.split('-')[1]);
}

/** A negative line is one of the file's old version. */
export function lineOfThread({ thread = '' }: Note): number {
  return Number(thread.split(':')[1]);
}

export async function commentOnLine(
  api: Api,
  pull: PullView,
  { path, line, body }: { path: string; line: number; body: string },
): Promise<void> {
  // Gitea would add the comment to the account's pending review and submit that, though it may be a person's draft.
  if ((await reviewsOf(api, pull.number)).some(({ state }) => state === 'PENDING'))
    throw new Refused(409, `${pull.url} has a pending review: submit or delete it, then resume.`);
  const comments = [{ path, body, ...(line < 0 ? { old_position: -line } : { new_position: line }) }];
  const review = { event: 'COMMENT', commit_id: pull.head, comments };
  await api.call(z.unknown(), 'POST', `/pulls/${pull.number}/reviews`, review);
}

/** An administrator's token is shown other people's pending reviews too. They have no verdict, and are left out. */
async function reviewNotes(api: Api, pull: number): Promise<Note[]> {
  const notes: Note[] = [];
  for (const review of await reviewsOf(api, pull)) {
    const verdict = VERDICTS[review.state];
    if (verdict === undefined) continue;
    // A review is last updated when it is submitted, or else when it is dismissed.
    const created_at = review.dismissed ? review.submitted_at : review.updated_at;
    if (!review.dismissed) notes.push({ ...noteOf('review', { ...review, created_at }), verdict });
    if (review.comments_count === 0) continue;
    const comments = await api.call(GiteaLineComment.array(), 'GET', `/pulls/${pull}/reviews/${review.id}/comments`);
    notes.push(...lineNotes(comments, review.id, created_at));
  }
  return notes;
}

/**
 * Resolving marks only the first comment that a review has on a line. Those comments become a thread of their own, so
 * that what another review says on that line is not taken for resolved.
 */
function lineNotes(comments: readonly GiteaLineComment[], review: number, submitted: string): Note[] {
  const lineOf = ({ position, original_position, path }: GiteaLineComment): string =>
    `${position || -original_position}:${path}`;
  const resolved = new Set(comments.filter(({ resolver }) => resolver).map(lineOf));
  return comments.map((comment) => ({
    ...noteOf('line', { ...comment, created_at: comment.created_at > submitted ? comment.created_at : submitted }),
    thread: `${resolved.has(lineOf(comment)) ? `${RESOLVED}-${review}` : 'open'}:${lineOf(comment)}`,
    place: { path: comment.path, line: comment.position || null, diff: comment.diff_hunk || null },
  }));
}

function noteOf(type: Note['type'], written: Omit<z.infer<typeof GiteaComment>, 'original_author'>): Note {
  const { id, user, body, created_at, updated_at, html_url } = written;
  return { id: `${type}-${id}`, type, author: user, body, created_at, updated_at, url: html_url || null };
}
