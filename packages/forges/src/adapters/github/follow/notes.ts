import type { ItemRef } from '@slipway/contracts';
import * as z from 'zod';
import { TextOrEmpty, WebUrl } from '../../fields';
import type { LineComment, Note, PullView } from '../../follow-types';
import { type Api, list, needing } from './api';
import { GitHubAuthor, GitHubTime, latest } from './fields';

const Written = z.object({
  id: z.int(),
  user: GitHubAuthor,
  author_association: z.string().optional(),
  body: TextOrEmpty,
  html_url: WebUrl,
});
const Comment = Written.extend({ created_at: GitHubTime, updated_at: GitHubTime });
const Review = Written.extend({ state: z.string(), submitted_at: GitHubTime.nullish() });
const ReviewComment = Comment.extend({
  pull_request_review_id: z.int().nullable(),
  in_reply_to_id: z.int().nullish(),
  path: z.string(),
  diff_hunk: TextOrEmpty,
  line: z.int().nullish(),
  side: z.string().nullish(),
  subject_type: z.string().nullish(),
});

const VERDICTS: Record<string, Note['verdict']> = {
  APPROVED: 'approved',
  DISMISSED: 'dismissed',
  CHANGES_REQUESTED: 'changes_requested',
  COMMENTED: 'commented',
};

export async function notes(api: Api, { kind, number }: ItemRef): Promise<Note[]> {
  const query = { ...api.repo, issue_number: number };
  const comments = await list(Comment.array(), (paging) =>
    api.request('GET /repos/{owner}/{repo}/issues/{issue_number}/comments', { ...query, ...paging }),
  );
  const all: Note[] = [
    ...comments.map((one) => ({ ...noteOf('comment', one), created_at: one.created_at, updated_at: one.updated_at })),
    ...(kind === 'pull' ? await reviewNotes(api, number) : []),
  ];
  return all.sort((one, other) => Date.parse(one.created_at) - Date.parse(other.created_at));
}

/** The reviews are read first, so that one which is submitted meanwhile is left out whole and not seen in part. */
async function reviewNotes({ request, repo }: Api, pull_number: number): Promise<Note[]> {
  const reviews = await list(Review.array(), (paging) =>
    request('GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews', { ...repo, pull_number, ...paging }),
  );
  const comments = await list(ReviewComment.array(), (paging) =>
    request('GET /repos/{owner}/{repo}/pulls/{pull_number}/comments', { ...repo, pull_number, ...paging }),
  );
  // The token's own account is shown its pending review, which has no such time.
  const submittedAt = new Map(reviews.map(({ id, submitted_at }) => [id, submitted_at]));
  return [
    ...reviews.flatMap(reviewNote),
    ...comments.flatMap((comment) => {
      const review = comment.pull_request_review_id;
      const shownAt = review === null ? comment.created_at : submittedAt.get(review);
      return shownAt ? [lineNote(comment, latest(comment.created_at, shownAt))] : [];
    }),
  ];
}

function reviewNote(review: z.infer<typeof Review>): Note[] {
  const { state, body, submitted_at } = review;
  const verdict = VERDICTS[state];
  // GitHub wraps each lone line comment in an empty review.
  if (!verdict || !submitted_at || (verdict === 'commented' && body === '')) return [];
  const written = verdict === 'dismissed' ? { ...review, body: '' } : review;
  return [{ ...noteOf('review', written), verdict, created_at: submitted_at, updated_at: submitted_at }];
}

function lineNote(comment: z.infer<typeof ReviewComment>, created_at: string): Note {
  const { id, in_reply_to_id, path, line, side, subject_type, diff_hunk, updated_at } = comment;
  const isOnNewLine = side !== 'LEFT' && subject_type !== 'file';
  return {
    ...noteOf('line', comment),
    created_at,
    updated_at: latest(updated_at, created_at),
    thread: String(in_reply_to_id ?? id),
    place: { path, line: isOnNewLine ? (line ?? null) : null, diff: diff_hunk || null },
  };
}

function noteOf(type: Note['type'], written: z.infer<typeof Written>): Omit<Note, 'created_at' | 'updated_at'> {
  const { id, user, author_association, body, html_url } = written;
  // Not MEMBER: some organizations let anybody join.
  const isMember = author_association === 'OWNER' || author_association === 'COLLABORATOR';
  return { id: `${type}-${id}`, type, author: user, isMember, body, url: html_url };
}

const toWriteOn = ({ kind }: ItemRef): string => (kind === 'pull' ? 'Pull requests: write' : 'Issues: write');

export function comment({ request, repo }: Api, item: ItemRef, body: string): Promise<unknown> {
  const fields = { ...repo, issue_number: item.number, body };
  return needing(toWriteOn(item), request('POST /repos/{owner}/{repo}/issues/{issue_number}/comments', fields));
}

export function editComment({ request, repo }: Api, item: ItemRef, note: Note, body: string): Promise<unknown> {
  const id = Number(note.id.slice(`${note.type}-`.length));
  const ofComment = { ...repo, comment_id: id, body };
  const ofReview = { ...repo, pull_number: item.number, review_id: id, body };
  const edit: Record<Note['type'], () => Promise<unknown>> = {
    comment: () => request('PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}', ofComment),
    line: () => request('PATCH /repos/{owner}/{repo}/pulls/comments/{comment_id}', ofComment),
    review: () => request('PUT /repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}', ofReview),
  };
  return needing(toWriteOn(item), edit[note.type]());
}

/** GitHub takes replies only to the first comment of a thread, whose id names the thread. */
export function replyTo({ request, repo }: Api, pull: PullView, note: Note, body: string): Promise<unknown> {
  const fields = { ...repo, pull_number: pull.number, comment_id: Number(note.thread), body };
  return request('POST /repos/{owner}/{repo}/pulls/{pull_number}/comments/{comment_id}/replies', fields);
}

export function commentOnLine({ request, repo }: Api, pull: PullView, onLine: LineComment): Promise<unknown> {
  const { path, line, body } = onLine;
  const fields = { ...repo, pull_number: pull.number, commit_id: pull.head, path, line, side: 'RIGHT', body } as const;
  return request('POST /repos/{owner}/{repo}/pulls/{pull_number}/comments', fields);
}
