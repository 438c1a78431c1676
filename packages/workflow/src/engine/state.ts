// The state that every kind of run has.
import {
  AgentName,
  Assignment,
  Carry,
  Commit,
  EarlierPush,
  FailureCause,
  FORMAT_VERSION,
  JobKind,
  JobPurpose,
  NextAction,
  NO_USAGE,
  Origin,
  Question,
  Repo,
  RunOptions,
  RunState,
  Settings,
  Usage,
  Workflow,
  type RunFact,
  type Step,
} from '@slipway/contracts';
import * as z from 'zod';

/** A job that is queued or running. */
const OpenJob = z.object({
  id: z.string(),
  kind: JobKind,
  purpose: JobPurpose,
  label: z.string(),
  at: Commit.nullable(),
  /** The part of the budget that is set aside for it. */
  reserved: Usage.optional(),
  /** A resume can change the run's agents while the job is open. */
  agent: AgentName.optional(),
});
export type OpenJob = z.infer<typeof OpenJob>;

/** What has gone wrong so far with the jobs for one purpose. */
const Setback = z.object({
  agent_failures: z.int(),
  outages: z.int(),
  failure: z.object({ cause: FailureCause, message: z.string() }).nullable(),
  not_before: z.string().nullable(),
  parked: z.object({ carry: Carry, at: Commit.nullable() }).nullable(),
});
export type Setback = z.infer<typeof Setback>;

export const NO_SETBACK: Setback = { agent_failures: 0, outages: 0, failure: null, not_before: null, parked: null };

export const BaseRun = z.object({
  version: z.literal(FORMAT_VERSION),
  id: z.string(),
  /** The number of the run's last event. */
  sequence: z.int(),
  created_at: z.string(),
  state: RunState,
  /** Why the run is blocked, failed or cancelled. While this is set, no step is taken. */
  stop: z.object({ reason: z.string(), next_action: NextAction, question: Question.nullable() }).nullable(),
  /** Who paused the run during its push, for as long as that push lasts. */
  pausing: z.string().nullable().default(null),

  assignment: Assignment,
  repo: Repo,
  options: RunOptions,
  workflow: Workflow,
  settings: Settings,
  earlier_pushes: z.array(EarlierPush).default([]),
  /** The URL of the pull request that the run revises or checks. */
  pull_request: z.string().nullable().default(null),
  origin: Origin.nullable().default(null),
  /** What people added with `resume --note`. */
  notes: z.array(z.string()),

  cost: Usage,
  /** What `cost` holds for each attempt at a job, so that an attempt which reports twice is billed once. */
  billed: z.record(z.string(), Usage).default({}),
  /** The total that `resume --budget` set. */
  budget_usd: z.number().nullable(),

  jobs: z.array(OpenJob),
  /** By the `jobKey` of their purpose. */
  setbacks: z.record(z.string(), Setback),
  /** How many commits the object store has lost since the last resume. */
  lost_commits: z.int(),
});
export type BaseRun = z.infer<typeof BaseRun>;

export function createBaseRun({ run_id, sequence, time, data }: RunFact<'run.created'>): BaseRun {
  const { assignment, repo, options, workflow, settings, earlier_pushes = [] } = data;
  const { pull_request = null, origin = null } = data;
  return {
    version: FORMAT_VERSION,
    id: run_id,
    sequence,
    created_at: time,
    state: 'pending',
    stop: null,
    pausing: null,
    assignment,
    repo,
    options,
    workflow,
    settings,
    earlier_pushes,
    pull_request,
    origin,
    notes: [],
    cost: NO_USAGE,
    billed: {},
    budget_usd: origin?.budget_usd ?? null,
    jobs: [],
    setbacks: {},
    lost_commits: 0,
  };
}

export function hasStep({ workflow }: BaseRun, step: Step): boolean {
  return workflow.steps.includes(step);
}

/** For a value that an earlier step has settled, so that its absence is a bug in the state machine. */
export function required<Value>(value: Value | null | undefined, what: string): Value {
  if (value === null || value === undefined) throw new Error(`The run has no ${what} yet.`);
  return value;
}
