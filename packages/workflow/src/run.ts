import {
  Assessment,
  Assignment,
  BlobRef,
  Contract,
  ContractView,
  FeatureQueue,
  HandOff,
  Phase,
  RawEnvelope,
  Carry,
  Change,
  ChildReport,
  Commit,
  CriterionResult,
  Delivery,
  EarlierPush,
  FACTS,
  FailureCause,
  Finding,
  FORMAT_VERSION,
  Inspection,
  JobKind,
  Lens,
  OpaqueFile,
  Plan,
  Question,
  Repo,
  ReviewReport,
  Routing,
  RunOptions,
  RunState,
  ScopeChange,
  Settings,
  Sha,
  Shown,
  Usage,
  Verdict,
  Verification,
  Work,
  Workflow,
} from '@slipway/contracts';
import * as z from 'zod';

const OpenJob = z.object({
  id: z.string(),
  kind: JobKind,
  key: z.string(),
  label: z.string(),
  at: Commit.nullable(),
  /** The part of the budget that is set aside for it. */
  reserved: Usage.optional(),
});
export type OpenJob = z.infer<typeof OpenJob>;

/** What went wrong so far with one piece of work. */
const Setback = z.object({
  agent_failures: z.int(),
  outages: z.int(),
  failure: z.object({ cause: FailureCause, message: z.string() }).nullable(),
  not_before: z.string().nullable(),
  parked: z.object({ carry: Carry, at: Commit.nullable() }).nullable(),
});
export type Setback = z.infer<typeof Setback>;

/** A commit that was the run's head. The last one still is. */
const Checkpoint = z.object({
  commit: Commit,
  base: Sha,
  task_id: z.string().nullable(),
  work: Work.nullable(),
  /** Of a person's commit: the ref that it was taken from, and is taken from again if it is lost. */
  ref: z.string().optional(),
  /** The rounds that it used up as a fix. The run gets them back if it is lost. */
  spent: z.object({ review: z.int(), test: z.int() }).optional(),
  /** The head that it was folded from. */
  replaces: Sha.optional(),
});
export type Checkpoint = z.infer<typeof Checkpoint>;

const ActiveTask = z.object({
  id: z.string(),
  coded: z.object({ parent: Sha, work: Work }).nullable(),
  conflicted: z.boolean(),
});
export type ActiveTask = z.infer<typeof ActiveTask>;

const Coverage = z.object({
  /** The files whose whole diff each lens was shown. */
  shown: z.partialRecord(Lens, z.array(z.string())),
  opaque: z.array(OpaqueFile),
});
export type Coverage = z.infer<typeof Coverage>;

const Review = z.object({
  /** The commit that the reviewers read. */
  commit: Sha,
  verdict: Verdict,
  /** Every lens said APPROVED, and none had a blocking finding. */
  approved: z.boolean(),
  lenses: z.array(Lens),
  /** Null in a review that the first release stored. */
  coverage: Coverage.nullable().default(null),
});

/** What is known of the head. A new head starts with none of it. */
const Evidence = z.object({
  change: Change.nullable(),
  /** Whether a survey has found that its history may be pushed as it is. */
  is_candidate: z.boolean().default(false),
  verification: Verification.extend({ passed: z.boolean() }).nullable(),
  criteria: z.array(CriterionResult).nullable(),
  assessment: Assessment.nullable().default(null),
  reports: z.array(ReviewReport.extend({ key: z.string(), lens: Lens, shown: Shown.optional() })),
  review: Review.nullable(),
  /** The fixer's summary, if it left this commit as it was. */
  stalled: z.string().nullable(),
  before_rebase: z
    .object({ patch_id: z.string(), review: Review, criteria: z.array(CriterionResult).nullable() })
    .nullable(),
});
export type Evidence = z.infer<typeof Evidence>;

export const NO_EVIDENCE: Evidence = {
  change: null,
  is_candidate: false,
  verification: null,
  criteria: null,
  assessment: null,
  reports: [],
  review: null,
  stalled: null,
  before_rebase: null,
};

const TrackedFinding = Finding.extend({
  appearances: z.int(),
  /** The numbers of the reviews in which it was valid. */
  valid_in: z.array(z.int()),
});
export type TrackedFinding = z.infer<typeof TrackedFinding>;

const Child = z.object({
  name: z.string(),
  run_id: z.string(),
  inspection: Inspection.nullable(),
  report: ChildReport.nullable(),
  left_out: z.boolean(),
  linked: z.boolean(),
});
export type Child = z.infer<typeof Child>;

/** Something that is done once. It is undone only if one of the run's first `checkpoints` commits is lost. */
const Passed = z.object({ key: z.string(), checkpoints: z.int(), said: HandOff.nullable(), failed: z.boolean() });

const UnderContract = ContractView.pick({
  state: true,
  moves: true,
  plans_made: true,
  papers: true,
  plan_review: true,
  verifies: true,
}).extend({
  /** The task folder's path, if there is one. */
  folder: z.string().nullable(),
  allowed: z.union([Phase, z.literal('all')]),
  /** As a folder gave it, and as Slipway drew it up for the current plan. */
  given: Contract.nullable(),
  drawn: Contract.nullable(),
  /** Files of a real diff that no plan may leave out of its tier. */
  risky_files: z.array(z.string()),
  /** The work commit that a folder's ticks rest on, if the run did not make it. */
  taken: z.string().nullable(),
  /** What the folder says that it was built on. */
  taken_base: z.string().nullable().default(null),
  /** The work commit that the folder named when it was last read. */
  named_work: z.string().nullable().default(null),
});
export type UnderContract = z.infer<typeof UnderContract>;

/** The state of a run, which is stored as it is. `readStoredRun` brings that of an older version up to date. */
export const Run = z.object({
  version: z.literal(FORMAT_VERSION),
  id: z.string(),
  sequence: z.int(),
  created_at: z.string(),
  state: RunState,
  stop: z.object({ reason: z.string(), next: z.string(), question: Question.nullable() }).nullable(),
  /** Who paused the run during its push, for as long as that lasts. */
  pausing: z.string().nullable().default(null),

  assignment: Assignment,
  repo: Repo,
  options: RunOptions,
  workflow: Workflow,
  settings: Settings,

  answers: z.partialRecord(Question.shape.id, z.object({ choice: z.string(), value: z.string().nullable() })),
  notes: z.array(z.string()),
  waivers: z.array(ScopeChange),
  risks: z.array(z.string()),
  cost: Usage,
  /** What `cost` holds for each attempt at a job, so that one which reports twice is billed once. */
  billed: z.record(z.string(), Usage).default({}),
  budget_usd: z.number().nullable(),

  jobs: z.array(OpenJob),
  setbacks: z.record(z.string(), Setback),

  inspection: Inspection.nullable(),
  /** The commit that the inspection's configuration and rules come from, once the base has moved. */
  rules_base: Sha.nullable().default(null),
  target: FACTS['run.targeted'].nullable(),

  plan: Plan.nullable(),
  planning: z.object({
    reviewed: z.boolean(),
    approved: z.boolean(),
    rejected_for: z.array(z.string()).nullable(),
    source: FACTS['plan.created'].shape.source.default('input'),
  }),
  active: z.array(ActiveTask),
  checkpoints: z.array(Checkpoint),
  /** A ref that `resume --from` named, until its commit is the head. */
  adopting: z.string().nullable(),

  evidence: Evidence,
  findings: z.array(TrackedFinding),
  reviews: z.int(),
  /** Counted afresh at each resume. */
  rounds: z.object({
    plan: z.int(),
    review: z.int(),
    test: z.int(),
    overtaken: z.int(),
    lost: z.int(),
    features: z.int().default(0),
  }),

  publishing: z.object({
    prepared: z.boolean(),
    conflict: FACTS['delivery.conflicted'].nullable(),
    take_in: Sha.nullable(),
    /** Whether the head holds commits that somebody else pushed. */
    shared: z.boolean(),
    own_heads: z.array(Sha),
  }),
  delivery: Delivery.nullable(),
  earlier_pushes: z.array(EarlierPush).default([]),

  parent: FACTS['run.created'].shape.parent.unwrap().nullable().default(null),
  routing: Routing.nullable().default(null),
  children: z.array(Child).default([]),
  /** The name of each child that was started, as often as it was. */
  started: z.array(z.string()).default([]),
  proposed_branch: z.string().nullable().default(null),
  queue: FeatureQueue.nullable().default(null),
  stack: FACTS['run.created'].shape.stack.unwrap().nullable().default(null),

  passed: z.array(Passed).default([]),
  /** The last one that any agent gave. */
  envelope: RawEnvelope.nullable().default(null),
  handoff: BlobRef.nullable().default(null),
  contract: UnderContract.nullable().default(null),
});
export type Run = z.infer<typeof Run>;

export const NO_ROUNDS: Run['rounds'] = { plan: 0, review: 0, test: 0, overtaken: 0, lost: 0, features: 0 };
