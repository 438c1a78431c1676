import type { IssueSighting, ItemRef, MergeMethod, PullActivity } from '@slipway/contracts';
import type { PullView } from './adapters/follow-types';
import type { RenewLease } from './types';

export type { PullView };

/** A comment by a writer or a listed bot that asks for something, and has no answer. Hidden comments are taken out. */
export interface OpenComment {
  id: string;
  author: string;
  body: string;
  place: { path: string; line: number | null; diff: string | null } | null;
  /** What writers and Slipway said before it in its thread, oldest first. */
  earlier: { author: string; body: string }[];
}

/** A check that has failed, and is neither broken nor red on the base. */
export interface FailedCheck {
  name: string;
  description: string;
  url: string | null;
  /** Whole, and not masked. Null if the forge has none. */
  log: string | null;
}

/** All that a revision can act on. */
export interface Feedback {
  /** Null unless a writer opened the pull request. Hidden comments are taken out. */
  description: { title: string; body: string } | null;
  comments: OpenComment[];
  checks: FailedCheck[];
  /** How many comments are by strangers or by bots that are not listed. */
  from_others: number;
}

/** `body` is Markdown that is escaped already, as is every `body` that is written. */
export interface CommentAnswer {
  comment_id: string;
  body: string;
  /** Whether to resolve its thread. */
  resolves: boolean;
}

export interface PostedFinding {
  /** The same for the same finding on the same commit. It has only letters, digits and dashes. */
  key: string;
  place: { path: string; line: number } | null;
  body: string;
}

/**
 * What follows delivery, in one repository. Its methods fail as those of `Forge` do. Each write looks first, also after
 * an error that may have followed the write, so doing it twice says nothing twice.
 */
export interface Following {
  changedSince(since: string, issues: boolean): Promise<(ItemRef & { updated_at: string })[]>;
  labelled(label: string): Promise<number[]>;
  /** Null if there is none with that number. */
  issue(number: number, label: string | null): Promise<IssueSighting | null>;
  /** Null if there is none with that number. Its title and body may be a stranger's. */
  pull(number: number): Promise<PullView | null>;
  /** The open pull requests that have this one's branch as their base or as their head. */
  pullsUsingBranchOf(pull: PullView): Promise<number[]>;
  activity(pull: PullView, bots: readonly string[]): Promise<PullActivity>;
  feedback(pull: PullView, bots: readonly string[]): Promise<Feedback>;

  /** Converges on one status comment with this body. */
  ensureStatusComment(item: ItemRef, body: string, renewLease: RenewLease): Promise<void>;
  /** Answers in each comment's thread where the forge can, and all the others in one comment. */
  ensureAnswers(pull: PullView, answers: readonly CommentAnswer[], renewLease: RenewLease): Promise<void>;
  /** Puts each finding on its line where the forge can, and all the others in one comment. */
  ensureFindings(pull: PullView, findings: readonly PostedFinding[], renewLease: RenewLease): Promise<void>;
  /** Runs those of the checks again that are still red. */
  rerun(pull: PullView, checks: readonly string[], renewLease: RenewLease): Promise<void>;
  retarget(pull: PullView, base: string, renewLease: RenewLease): Promise<void>;
  /** Merges exactly `pull.head`. Returns the pull request as merged, or why the forge refuses. */
  merge(pull: PullView, method: MergeMethod, renewLease: RenewLease): Promise<PullView | { refused: string }>;
  closeIssue(number: number, renewLease: RenewLease): Promise<void>;
}
