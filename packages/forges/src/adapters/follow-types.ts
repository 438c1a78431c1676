// What an adapter gives for following a pull request. It only reports: whom to trust is decided in ../follow.
import type { CheckState, ItemRef, MergeMethod, PullHeader } from '@slipway/contracts';

/** Every time is in ISO 8601, in UTC, with milliseconds. */
export type Time = string;

export interface Person {
  id: number;
  name: string;
}

export interface Author extends Person {
  /** The forge itself says that the account is a program's. */
  bot: boolean;
}

export interface PullView extends PullHeader {
  number: number;
  title: string;
  body: string;
  /** Null for an account that was deleted. */
  author: Author | null;
  /** `owner/name` of the fork that has the branch. Null if it is in the repository itself, or the fork is gone. */
  fork_path: string | null;
  /** The fork's owner lets the repository's writers push to the branch. Needed where a dry run cannot show that. */
  maintainers_may_push?: boolean | undefined;
}

export interface IssueView {
  url: string;
  state: 'open' | 'closed';
  title: string;
  body: string;
  author: Author | null;
  labels: string[];
}

/** Something that has been written for all to read: not a draft, a pending review, an internal or a system note. */
export interface Note {
  /** Unique among all the notes of its item, whatever their type. It has only letters, digits and dashes. */
  id: string;
  /** `review` is the text on top of a review. `line` is a comment in a thread of the diff. */
  type: 'comment' | 'review' | 'line';
  author: Author | null;
  /** The note itself shows its author to own the repository, or to be invited to it. */
  isMember?: boolean;
  body: string;
  /** When others could first read it. */
  created_at: Time;
  updated_at: Time;
  url: string | null;
  /** Of a review. One that was dismissed has no body, or is left out where that revives no earlier verdict. */
  verdict?: 'approved' | 'changes_requested' | 'commented' | 'dismissed';
  /** Names its thread, if it is in one. */
  thread?: string;
  /** Of a line comment. `line` is in the new version of the file, and null if it is not there any more. */
  place?: { path: string; line: number | null; diff: string | null };
}

export interface CheckRun {
  /** Unique among a commit's checks, and the same for that check on other commits. */
  name: string;
  state: CheckState;
  /** Differs between two tries. */
  attempt: string;
  /** What the check says of itself. */
  description: string;
  url: string | null;
  /** The forge's own job, if it ran one. With it, the adapter finds the log. */
  job: string | null;
  canRerun: boolean;
}

export interface LineComment {
  path: string;
  /** In the new version of the file. */
  line: number;
  body: string;
}

/** One forge's API for one repository. No method retries; each rejects as `Send` does. */
export interface FollowClient {
  /** The token's own account. It is asked for only about a note with a marker, whose author cannot write. */
  account(): Promise<Person | null>;
  /** The pull requests, and issues if wanted, that changed at or after `since`. One `since` gives the same URLs. */
  changedSince(since: Time, issues: boolean): Promise<(ItemRef & { updated_at: Time })[]>;
  /** The open issues that have the label, in any letter case. */
  labelled(label: string): Promise<number[]>;

  issue(number: number): Promise<IssueView>;
  /** The last time that the label, in any letter case, was put on the issue. */
  lastLabelling(issue: number, label: string): Promise<{ id: string; by: Author | null; at: Time } | null>;
  /** The last time at which the issue's title or body may have changed. It may be too late, but never too early. */
  lastEdit(issue: number): Promise<Time>;
  closeIssue(number: number): Promise<unknown>;

  pull(number: number): Promise<PullView>;
  /** When the head was pushed. It may be too late, but never too early, and never a time that a commit claims. */
  lastPush(pull: PullView): Promise<Time>;
  /**
   * A clause on which of the forge's own rules keeps the pull request from being merged, such as "it needs 1 more
   * approval". Being behind, a conflict and being a draft do not count. Null if none is known to.
   */
  blockedBy(pull: PullView): Promise<string | null>;
  /** Rejects with Refused if the head is another, or a rule is not met. It never overrides a rule, nor merges later. */
  merge(pull: PullView, method: MergeMethod): Promise<unknown>;
  retarget(pull: number, base: string): Promise<unknown>;
  /** The open pull requests that have this branch of the repository itself as their base. */
  pullsInto(branch: string): Promise<number[]>;

  /** The latest try of each check, without Slipway's own status. */
  checks(of: { pull: PullView } | { branch: string }): Promise<CheckRun[]>;
  /** For a check with a `job`. Null if the forge has no log. */
  log(check: CheckRun): Promise<string | null>;
  rerun(check: CheckRun): Promise<unknown>;

  /** Oldest first. */
  notes(item: ItemRef): Promise<Note[]>;
  /** The threads that somebody has resolved. */
  resolvedThreads(pull: number): Promise<Set<string>>;
  comment(item: ItemRef, body: string): Promise<unknown>;
  editComment(item: ItemRef, note: Note, body: string): Promise<unknown>;
  /** Answers in the thread of a note that has one. Left out where the forge cannot. */
  reply?(pull: PullView, note: Note, body: string): Promise<unknown>;
  /** Left out where the forge cannot. */
  resolve?(pull: number, thread: string): Promise<unknown>;
  /** Starts a thread at the pull request's head. Rejects with Refused if that line cannot take a comment. */
  commentOnLine(pull: PullView, comment: LineComment): Promise<unknown>;
}
