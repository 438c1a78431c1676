// What the delivery service has seen of an issue or a pull request. None of it is text of somebody who cannot write.
import * as z from 'zod';
import { Instant, Sha } from '../fields';

/** GitLab numbers issues and merge requests apart, so a number alone names neither. */
export const ItemRef = z.object({ kind: z.enum(['issue', 'pull']), number: z.int() });
export type ItemRef = z.infer<typeof ItemRef>;

export const PullState = z.enum(['open', 'merged', 'closed']);
export type PullState = z.infer<typeof PullState>;

/** A `/slipway` comment by a person who can write. `text` is what follows that word, and `at` is the forge's time. */
export const ForgeCommand = z.object({ id: z.string(), by: z.string(), text: z.string(), at: Instant });
export type ForgeCommand = z.infer<typeof ForgeCommand>;

/** `broken`: it has failed for no fault of the code, as when it is cancelled, gets no runner or is not paid for. */
export const CheckState = z.enum(['pending', 'passed', 'failed', 'broken']);
export type CheckState = z.infer<typeof CheckState>;

/** The latest try of one of the repository's own checks. Slipway's status is none of them. */
export const SeenCheck = z.object({
  name: z.string(),
  state: CheckState,
  /** Differs between two tries. */
  attempt: z.string(),
  red_on_base: z.boolean(),
  /** Of a red check. While it runs on the base, it is neither red nor green there. */
  green_on_base: z.boolean(),
  can_rerun: z.boolean(),
});
export type SeenCheck = z.infer<typeof SeenCheck>;

/** What one request shows of a pull request. */
export const PullHeader = z.object({
  state: PullState,
  url: z.string(),
  branch: z.string(),
  head: Sha,
  base: z.string(),
  draft: z.boolean(),
  from_fork: z.boolean(),
  /** The commit that merging it put on the base. */
  merge_commit: Sha.nullable(),
});
export type PullHeader = z.infer<typeof PullHeader>;

export const PullActivity = z.object({
  checks: z.array(SeenCheck),
  base_has_checks: z.boolean(),
  /** The comments that ask for something, and have no answer. Commands are not among them. */
  comments: z.array(z.object({ id: z.string(), by: z.string() })),
  commands: z.array(ForgeCommand),
  /** A clause on what keeps it from being merged, such as "it needs 1 more approval". Being behind is no such thing. */
  blocked_by: z.string().nullable(),
  /** Set if a stranger can push to its branch: the time of the last push, or a later one. */
  stranger_pushed_at: Instant.nullable(),
});
export type PullActivity = z.infer<typeof PullActivity>;

/** `activity` is null unless it was asked for and the pull request is open. */
export const PullSighting = PullHeader.extend({ kind: z.literal('pull'), activity: PullActivity.nullable() });
export type PullSighting = z.infer<typeof PullSighting>;

/** An issue's comments by people who can write, oldest first, and how many others were left out. */
export const IssueComments = z.object({
  kept: z.array(z.object({ author: z.string(), body: z.string() })),
  from_others: z.int(),
  over_limit: z.int(),
});
export type IssueComments = z.infer<typeof IssueComments>;

export const IssueText = z.object({ title: z.string(), body: z.string(), comments: IssueComments });
export type IssueText = z.infer<typeof IssueText>;

export const IssueSighting = z.object({
  kind: z.literal('issue'),
  state: z.enum(['open', 'closed']),
  url: z.string(),
  /** The last time that the intake's label was set, if the issue has it now and a writer set it. */
  labelled: ForgeCommand.omit({ text: true }).nullable(),
  commands: z.array(ForgeCommand),
  /** Null unless it has the label or a command. */
  text: IssueText.nullable(),
  /** Set if a stranger can edit it: the last time at which its title or body may have changed. */
  stranger_edited_at: Instant.nullable(),
  /** When Slipway's status comment was last written, if there is one. */
  status_written_at: Instant.nullable(),
});
export type IssueSighting = z.infer<typeof IssueSighting>;

export const Sighting = z.discriminatedUnion('kind', [PullSighting, IssueSighting]);
export type Sighting = z.infer<typeof Sighting>;

/** How a pull request's head stands to its base branch's `tip`, as git shows it. */
export const Position = z.object({
  head: Sha,
  tip: Sha,
  /** The head does not contain the tip. */
  behind: z.boolean(),
  /** The tip lacks the commit that the head was reviewed on, so a merge would bring in commits that nobody reviewed. */
  rewound: z.boolean(),
  /** The first of the files that conflict. */
  conflicts: z.array(z.string()),
});
export type Position = z.infer<typeof Position>;
