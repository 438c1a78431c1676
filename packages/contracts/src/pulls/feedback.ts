// What a revision or a check knows of its pull request. All of its text is a writer's, a listed bot's or a check's.
import * as z from 'zod';
import { Sha } from '../fields';

/** A comment that asks for something, and has no answer. */
export const PullComment = z.object({
  id: z.string(),
  author: z.string(),
  body: z.string(),
  place: z.object({ path: z.string(), line: z.int().nullable(), diff: z.string().nullable() }).nullable(),
  /** What was said before it in its thread, oldest first. */
  earlier: z.array(z.object({ author: z.string(), body: z.string() })),
});
export type PullComment = z.infer<typeof PullComment>;

/** One of the repository's own checks. `excerpt` is the failing part of its log, masked, or empty if it has none. */
export const RedCheck = z.object({ name: z.string(), description: z.string(), excerpt: z.string() });
export type RedCheck = z.infer<typeof RedCheck>;

/** What a coder says to a comment. */
export const CommentReply = z.object({ id: z.string(), done: z.boolean(), reply: z.string() });
export type CommentReply = z.infer<typeof CommentReply>;

export const PullFeedback = z.object({ comments: z.array(PullComment), checks: z.array(RedCheck) });
export type PullFeedback = z.infer<typeof PullFeedback>;

/** A commit of the base branch that is to be merged in. */
export const BaseUpdate = z.object({
  commit: Sha,
  /** The last commit of the branch whose change the base has, though a squash may have left it no such ancestor. */
  landed: Sha.optional(),
});
export type BaseUpdate = z.infer<typeof BaseUpdate>;

/** A check's `comments` and `checks` are empty. */
export const InspectedPull = PullFeedback.extend({
  number: z.int(),
  /** Null unless a writer opened it. */
  description: z.object({ title: z.string(), body: z.string() }).nullable(),
  /** No code may run but that of the inspected head, as a stranger can push to the branch. */
  is_pinned: z.boolean(),
  /** The base branch's tip. Null if the head has it. */
  behind: BaseUpdate.extend({ conflicts: z.boolean() }).nullable(),
});
export type InspectedPull = z.infer<typeof InspectedPull>;
