// The fields that the inputs of many kinds of job share.
import * as z from 'zod';
import { BlobRef, Branches, Commands, Commit, Repo } from '../code';
import { Baseline } from '../baseline';
import { CommitRules, CommitSettings } from '../commit-settings';
import { AgentSpec, Confinement, ForgeEntry, Limits } from '../config';
import { Reference } from '../evaluation';
import { Sha } from '../fields';
import { Learning } from '../learning';
import { Carry } from '../outcome';
import { Criterion, ScopeChange, Task } from '../plan';
import { CommentReply, PullFeedback } from '../pulls/feedback';
import { Neighbour } from '../repos';
import { Identity } from '../result';
import { Allowance } from '../usage';

export const AnyJob = z.object({
  id: z.string(),
  run_id: z.string(),
  /** How progress lines name the job, such as "review (security)". */
  label: z.string(),
  repo: Repo,
  /** The operator's forges, for the credentials of whichever one holds the repository. */
  forges: z.array(ForgeEntry),
  limits: Limits,
  /** The operator's `commit`. Only delivery reads the key; other workers hide its file. */
  committer: CommitSettings.optional(),
});

/** A job on the commit `at`, which descends from `base`. */
export const CodeJob = AnyJob.extend({ base: Sha, at: Commit, commit_rules: CommitRules.optional() });

/** A job that runs the repository's commands. */
export const CommandJob = CodeJob.extend({
  confinement: Confinement,
  commands: Commands,
  /** The repository's own word on which files its set-up depends on. */
  setup_inputs: z.array(z.string()).optional(),
  branches: Branches.optional(),
  neighbours: z.array(Neighbour).default([]),
  /** How the commands did at the base, if the run knows. */
  baseline: Baseline.optional(),
});

/** What an agent that has done a task or a step tells the next one. */
export const HandOff = z.object({ id: z.string(), title: z.string(), summary: z.string(), notes: z.string() });
export type HandOff = z.infer<typeof HandOff>;

/** An envelope as its agent gave it, once it has passed its schema. */
export const RawEnvelope = z.record(z.string(), z.unknown());
export type RawEnvelope = z.infer<typeof RawEnvelope>;

/** One repository's part of a change that spans several: the plan's header, and the repository's own tasks. */
export const RepoShare = z.object({
  header: z.string(),
  tasks: z.array(Task.pick({ title: true, description: true })),
});
export type RepoShare = z.infer<typeof RepoShare>;

/** What a `resolve` job brings in: a task's work, other people's commits, or another feature of the queue. */
export const IncomingWork = z.discriminatedUnion('type', [
  Task.pick({ id: true, title: true, description: true }).extend({ type: z.literal('task') }),
  z.object({ type: z.literal('update') }),
  z.object({ type: z.literal('feature') }),
]);
export type IncomingWork = z.infer<typeof IncomingWork>;

/** What agents are told of the plan, beside the request. */
export const PlanOutline = z.object({
  header: z.string(),
  notes: z.string(),
  warnings: z.array(z.string()),
  assumptions: z.array(z.string()).optional(),
  /** Empty for a plan of very many tasks. A description is empty where the agent is not to read it. */
  tasks: z.array(Task.pick({ id: true, title: true, description: true })),
});
export type PlanOutline = z.infer<typeof PlanOutline>;

export const AgentJob = CommandJob.extend({
  agent: AgentSpec,
  /** What the user asked for. For a task of a plan that the user wrote, only that plan's header. */
  goal: z.string(),
  outline: PlanOutline.optional(),
  /** Whether the workflow goes on to test and review the change. */
  will_be_accepted: z.boolean().optional(),
  /** Checks that the repository has, and that this run leaves out. */
  checks_left_out: z.array(z.string()).optional(),
  /** Whether a person would answer a question. Left out by a coordinator that cannot pass one on. */
  attended: z.boolean().optional(),
  /** The part of `goal` that this repository is to do, if there are several. */
  share: RepoShare.optional(),
  /** What a revision acts on. It has no `answers` in the job that is to give them. */
  feedback: PullFeedback.extend({ answers: z.array(CommentReply) }).optional(),
  criteria: z.array(Criterion),
  scope_changes: z.array(ScopeChange),
  /** What people added with `resume --note`. */
  notes: z.array(z.string()),
  /** Files at the base that hold the repository's written rules. */
  rule_files: z.array(z.string()),
  /** The job's share of what is left of the run's budget. */
  allowance: Allowance,
  carry: Carry.nullable(),
  /** Why the last try failed. */
  last_failure: z.string().nullable(),
  /** What earlier runs learned of the repository. The coordinator adds it. */
  knowledge: z.array(Learning).default([]),
  /**
   * What the workflow's own steps have said so far, and an archive of the hand-off folder as the last of them left it.
   */
  earlier_steps: z.array(HandOff).default([]),
  handoff: BlobRef.nullable().default(null),
  /** Whether the run is under a contract. */
  contract: z.boolean().default(false),
  /** For the replay agent: the change to apply. */
  reference: Reference.optional(),
});
export type AgentJob = z.infer<typeof AgentJob>;

export const WritingJob = AgentJob.extend({
  identity: Identity,
  protected: z.array(z.string()),
  allow_secrets: z.array(z.string()).optional(),
});
export type WritingJob = z.infer<typeof WritingJob>;
