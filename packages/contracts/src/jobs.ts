import * as z from 'zod';
import { BlobRef, Change, Commands, Commit, Repo } from './code';
import { AgentSpec, Confinement, ForgeEntry, Limits, RepoConfig } from './config';
import { Assessment, Papers } from './contract';
import { Shown } from './coverage';
import { Delivery, EarlierPush, Mode, Target } from './delivery';
import { CriterionResult, Judgment, ReportedFinding, TestChange, Verdict } from './envelopes';
import { Allowance, Finding, Lens, ReplacedCommand, ReviewPart, Usage, Verification } from './evidence';
import { Sha } from './fields';
import { Learning } from './learning';
import { Carry } from './outcome';
import { Criterion, Plan, ScopeChange, Task } from './plan';
import { Neighbour, Sibling } from './repos';
import { Identity } from './result';
import { AgentStep, RunStep } from './workflow';

const AnyJob = z.object({
  id: z.string(),
  run_id: z.string(),
  /** How progress lines name the job, such as "review (security)". */
  label: z.string(),
  repo: Repo,
  /** The operator's forges, for the credentials of whichever one holds the repository. */
  forges: z.array(ForgeEntry),
  limits: Limits,
});

/** A job on the commit `at`, which descends from `base`. */
const CodeJob = AnyJob.extend({ base: Sha, at: Commit });

const CommandJob = CodeJob.extend({
  confinement: Confinement,
  commands: Commands,
  neighbours: z.array(Neighbour).default([]),
});

export const HandOff = z.object({ id: z.string(), title: z.string(), summary: z.string(), notes: z.string() });
export type HandOff = z.infer<typeof HandOff>;

/** An envelope as its agent gave it, once it has passed its schema. */
export const RawEnvelope = z.record(z.string(), z.unknown());
export type RawEnvelope = z.infer<typeof RawEnvelope>;

export const AgentJob = CommandJob.extend({
  agent: AgentSpec,
  /** What the user asked for. For a task of a plan, only the plan's header. */
  goal: z.string(),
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
  /** What the workflow's own steps have said so far, and an archive of the hand-off folder as the last of them left it. */
  earlier_steps: z.array(HandOff).default([]),
  handoff: BlobRef.nullable().default(null),
  /** Whether the run is under a contract. */
  contract: z.boolean().default(false),
});
export type AgentJob = z.infer<typeof AgentJob>;

export const WritingJob = AgentJob.extend({ identity: Identity, protected: z.array(z.string()) });
export type WritingJob = z.infer<typeof WritingJob>;

/** What a writing agent left. `commit` is the job's `at` when nothing changed. */
export const Work = z.object({
  commit: Commit,
  summary: z.string(),
  notes: z.string(),
  changed_files: z.array(z.string()),
  /** Deleted or weakened tests that the agent gave a reason for. */
  test_changes: z.array(TestChange),
  /** Sentences for the reviewers: concerns, new TODO markers, files outside the task's list. */
  for_review: z.array(z.string()),
  risks: z.array(z.string()),
  learnings: z.array(Learning).optional(),
});
export type Work = z.infer<typeof Work>;

export const Inspection = z.object({
  /** The branch that the change is for; null when `--base` named a tag or a commit. */
  base_branch: z.string().nullable(),
  base: Sha,
  /** The repository's default branch, if it has one. */
  default_branch: z.string().nullable(),
  /** From `.slipway.yml` at the base. */
  config: RepoConfig,
  /** What the repository's own files suggest. */
  detected: Commands,
  rule_files: z.array(z.string()),
  /**
   * Set when the wanted branch cannot simply be made. It holds commits that the base lacks, `ours` if its head has
   * Slipway's trailer and else `theirs`; or its name has a `clash` with another branch, as `fix/it` has with `fix`.
   */
  branch_taken: z.object({ head: Sha, by: z.enum(['ours', 'theirs', 'clash']), free_name: z.string() }).nullable(),
  /** Those of the plan's files that changed since its BASE_SHA. */
  stale_files: z.array(z.string()),
  /** `none`: no forge holds the repository. */
  forge: z.enum(['none', 'ready', 'no_token']),
  /** The issue that the input named, or why it could not be read. */
  issue: z
    .union([
      z.object({ title: z.string(), body: z.string(), criteria: z.array(Criterion) }),
      z.object({ error: z.string() }),
    ])
    .nullable(),
  /** The existing branch that the workflow starts from. `base` is then where it left the base branch. */
  taken_up: z.object({ branch: z.string(), commit: Commit }).optional(),
});
export type Inspection = z.infer<typeof Inspection>;

export const RepoRules = Inspection.pick({ config: true, detected: true, rule_files: true });
export type RepoRules = z.infer<typeof RepoRules>;

/** The rules at a base that has moved. `rule_files_changed`: one of those files was added, edited or removed since. */
export const MovedRules = RepoRules.extend({ base: Sha, rule_files_changed: z.boolean() });
export type MovedRules = z.infer<typeof MovedRules>;

export const ReviewReport = z.object({ verdict: Verdict, summary: z.string(), findings: z.array(ReportedFinding) });
export type ReviewReport = z.infer<typeof ReviewReport>;

/** What a pull request says of the run. */
export const Dossier = z.object({
  title: z.string(),
  identity: Identity,
  goal: z.string(),
  issue_url: z.string().nullable(),
  tasks: z.array(HandOff),
  criteria: z.array(Criterion.extend({ result: CriterionResult.nullable() })),
  verification: Verification,
  replaced_commands: z.array(ReplacedCommand).default([]),
  /** The commit that the reviewers read: the delivered one, or one with the same patch before a rebase. */
  approved_commit: Sha,
  lenses: z.array(Lens),
  findings: z.array(Finding),
  scope_changes: z.array(ScopeChange),
  risks: z.array(z.string()),
  cost: Usage,
  /** Every repository of the change, this one too; none if there is only this one. */
  siblings: z.array(Sibling).default([]),
});
export type Dossier = z.infer<typeof Dossier>;

/** Commits that other runs delivered, which no candidate rewrites. */
const Kept = z.array(Sha).optional();

/** The commit whose rules the run has. The answer has `rules` if it puts the run on another base. */
const RulesAt = Sha.optional();

const StepFields = { previous: RawEnvelope.nullable() };

/** What one of a workflow's own steps left. `work` is null if it changed no file. */
export const StepResult = z.object({ envelope: RawEnvelope, work: Work.nullable(), handoff: BlobRef.nullable() });
export type StepResult = z.infer<typeof StepResult>;

/** Each kind of job: its queue, what it is given and what it answers. */
export const JOBS = {
  inspect: {
    queue: 'delivery',
    input: AnyJob.extend({
      mode: Mode,
      base_ref: z.string().nullable(),
      branch: z.string(),
      plan_base: z.object({ sha: z.string(), files: z.array(z.string()) }).nullable(),
      issue_url: z.string().nullable(),
      /** `base_ref` is the branch of a feature that this one builds on. If it is gone, this base must have taken its `commit`. */
      once_merged: z
        .object({ base_ref: z.string().nullable(), commit: z.string().optional() })
        .nullable()
        .default(null),
      /** Takes up an existing branch: the `named` one, else the one that the `input` is the name of, else a checkout's current one. */
      take_up: z.object({ named: z.string().nullable(), input: z.string() }).nullable().default(null),
      earlier_pushes: z.array(EarlierPush).optional(),
    }),
    output: Inspection,
  },
  plan: {
    queue: 'planner',
    input: AgentJob.extend({
      rejected: z.object({ plan: Plan, reasons: z.array(z.string()) }).nullable(),
      /** The names of the repositories to split the work over, if there are several: the job's own, and its neighbours'. */
      split_over: z.array(z.string()).default([]),
    }),
    output: z.object({
      plan: Plan,
      risks: z.array(z.string()),
      envelope: RawEnvelope.optional(),
      papers: Papers.optional(),
    }),
  },
  'review-plan': { queue: 'reviewer', input: AgentJob.extend({ plan: Plan }), output: ReviewReport },
  code: { queue: 'coder', input: WritingJob.extend({ task: Task, hand_offs: z.array(HandOff) }), output: Work },
  fix: { queue: 'coder', input: WritingJob.extend({ findings: z.array(Finding) }), output: Work },
  /**
   * Brings `incoming` into `at` where git cannot. `pick`: as new commits that hold what `incoming` changed since `since`.
   * `merge`: as a merge commit, so that other people's commits stay as they are.
   */
  resolve: {
    queue: 'coder',
    input: WritingJob.extend({ how: z.enum(['pick', 'merge']), incoming: Commit, since: Sha, about: z.string() }),
    output: Work,
  },
  /** A workflow's own `agent` step that only reads, and one that writes. `goal` is the run's input. */
  'read-step': { queue: 'planner', input: AgentJob.extend({ ...StepFields, step: AgentStep }), output: StepResult },
  'write-step': { queue: 'coder', input: WritingJob.extend({ ...StepFields, step: AgentStep }), output: StepResult },
  /** A `run` step. A command that fails is an answer too: its envelope has the status "fail", and a summary that says why. */
  'run-step': {
    queue: 'coder',
    input: CommandJob.extend({
      step: RunStep,
      identity: Identity,
      protected: z.array(z.string()),
      handoff: BlobRef.nullable(),
    }),
    output: StepResult,
  },
  /** Puts a task's one commit on top of `at`. */
  integrate: {
    queue: 'delivery',
    input: CodeJob.extend({ incoming: Commit }),
    output: z.discriminatedUnion('type', [
      z.object({ type: z.literal('integrated'), commit: Commit }),
      z.object({ type: z.literal('conflict'), files: z.array(z.string()) }),
    ]),
  },
  /** Takes a person's commit, named by `ref`, as the run's work. It has to descend from `base`, and may have a newer one. */
  adopt: {
    queue: 'delivery',
    input: AnyJob.extend({ base: Sha, ref: z.string(), target: Target.optional(), rules_at: RulesAt }),
    output: z.object({ commit: Commit, change: Change, base: Sha.optional(), rules: MovedRules.optional() }),
  },
  /** Archives any delta spec, makes the candidate for `target` with the commits `fixes` folded in, and describes its change. */
  survey: {
    queue: 'delivery',
    input: CodeJob.extend({
      identity: Identity,
      date: z.iso.date(),
      target: Target.optional(),
      kept: Kept,
      fixes: z.array(Sha).optional(),
      rules_at: RulesAt,
      rules_wanted_at: Sha.optional(),
    }),
    output: z.object({
      commit: Commit,
      change: Change,
      /** Left out by a worker that makes a new commit only to archive. */
      archived: z.boolean().optional(),
      /** The head of a person's branch that is delivered as it is, though its commits hold file versions that `commit` lacks. */
      unreviewed_history: Sha.nullish(),
      rules: MovedRules.optional(),
    }),
  },
  verify: {
    queue: 'verify',
    /** `guessed_checks` are the commands that nobody asked for. Any other check has to be able to run. */
    input: CommandJob.extend({ guessed_checks: z.array(z.string()).optional() }),
    output: Verification,
  },
  review: {
    queue: 'reviewer',
    input: AgentJob.extend({
      lens: Lens,
      part: ReviewPart,
      for_review: z.array(z.string()),
      earlier: z.array(Finding),
    }),
    /** Workers of the first release do not say what was `shown`, and their approvals cover nothing. */
    output: ReviewReport.extend({ shown: Shown.optional() }),
  },
  criteria: {
    queue: 'reviewer',
    input: AgentJob,
    output: z.object({ results: z.array(CriterionResult), assessment: Assessment.optional() }),
  },
  adjudicate: {
    queue: 'reviewer',
    input: AgentJob.extend({ findings: z.array(Finding) }),
    output: z.object({ judgments: z.array(Judgment) }),
  },
  /**
   * Brings `at` up to date. With `take_in`, it merges that head of the target branch, which somebody else pushed.
   * Otherwise it rebases onto the base branch, if that moved. `base` in the answer is the base of the new commit.
   * `on_existing_branch`: it rebases nothing, and only says whether the base branch conflicts with `at`.
   */
  prepare: {
    queue: 'delivery',
    input: CodeJob.extend({
      target: Target,
      take_in: Sha.nullable(),
      on_existing_branch: z.boolean().optional(),
      rules_at: RulesAt,
    }),
    output: z.discriminatedUnion('type', [
      z.object({ type: z.literal('current') }),
      z.object({ type: z.literal('moved'), base: Sha, commit: Commit, rules: MovedRules.optional() }),
      z.object({
        type: z.literal('conflict'),
        base: Sha,
        theirs: Commit,
        files: z.array(z.string()),
        rules: MovedRules.optional(),
      }),
    ]),
  },
  /** Publishes exactly `at`. It may force only over one of `own_heads`: commits that this run published or tried to. */
  publish: {
    queue: 'delivery',
    input: CodeJob.extend({
      target: Target,
      own_heads: z.array(Sha),
      earlier_pushes: z.array(EarlierPush).optional(),
      kept: Kept,
      dossier: Dossier,
    }),
    output: z.discriminatedUnion('type', [
      /** `base_branch` is the one that the pull request aims at. */
      z.object({ type: z.literal('delivered'), delivery: Delivery, base_branch: z.string().optional() }),
      /** The branch holds commits that `at` lacks. `related`: it holds one of `own_heads` too. */
      z.object({
        type: z.literal('branch_moved'),
        head: Sha,
        related: z.boolean(),
        free_name: z.string(),
        /** Set if this very run pushed the branch and has no record of it, as after a restore from a backup. */
        forgotten: z.object({ commit: Commit, base: Sha, change: Change }).optional(),
      }),
      /** Nothing was written, as the history of `at` holds file versions that are neither in its tree nor pushed. */
      z.object({ type: z.literal('no_candidate') }),
    ]),
  },
  /** Brings the list of siblings in a pull request up to date, once all of them are open. */
  link: {
    queue: 'delivery',
    input: AnyJob.extend({ pull_request: z.int(), siblings: z.array(Sibling) }),
    output: z.object({}),
  },
  // Errands: the API waits for their answer, and they change no run.
  confirm: {
    queue: 'delivery',
    input: AnyJob.extend({ target: Target, delivery: Delivery, issue_url: z.string().nullable() }),
    /** `issue` is the issue's text as it is now. */
    output: z.object({ stands: z.boolean(), issue: z.object({ title: z.string(), body: z.string() }).nullable() }),
  },
  diff: { queue: 'delivery', input: CodeJob, output: z.object({ patch: BlobRef }) },
  cleanup: {
    queue: 'delivery',
    input: AnyJob.extend({ target: Target, delivery: Delivery, force: z.boolean() }),
    output: z.object({ removed: z.array(z.string()) }),
  },
} as const;

export type JobKind = keyof typeof JOBS;
export const JobKind = z.enum(Object.keys(JOBS) as [JobKind, ...JobKind[]]);
export type JobInput<Kind extends JobKind> = z.infer<(typeof JOBS)[Kind]['input']>;
export type JobOutput<Kind extends JobKind> = z.infer<(typeof JOBS)[Kind]['output']>;
export type Job<Kinds extends JobKind = JobKind> = { [Kind in Kinds]: { kind: Kind; input: JobInput<Kind> } }[Kinds];
