import * as z from 'zod';
import { VERDICTS } from './envelopes';
import { CommandRun } from './evidence';
import { Sha } from './fields';
import { NextAction } from './next-action';
import { PullState } from './pulls/sightings';
import { Usage } from './usage';

export const Identity = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('instruction'), sha256_12: z.string().regex(/^[0-9a-f]{12}$/) }),
  z.object({ kind: z.literal('plan'), path: z.string(), problem_id: z.string().nullable() }),
]);
export type Identity = z.infer<typeof Identity>;

export const Status = z.enum(['SUCCESS', 'FAILED', 'BLOCKED']);
export type Status = z.infer<typeof Status>;

const ShaOrNone = z.union([Sha, z.literal('none')]);

/** The fields of the result block, in its order. */
export const RunResult = z.object({
  status: Status,
  input_identity: Identity,
  branch: z.string(),
  delivery: z.string(),
  delivered_ref: ShaOrNone,
  review_verdict: z.enum([...VERDICTS, 'NOT_RUN']),
  test_verified_ref: ShaOrNone,
  test_evidence: CommandRun,
  tasks_completed: z.string().regex(/^\d+\/\d+$/),
  changed_files: z.array(z.string()),
  commands_run: z.array(CommandRun),
  residual_risks: z.array(z.string()),
  clean_worktree: z.boolean(),
  blocker: z.string().optional(),
});
export type RunResult = z.infer<typeof RunResult>;

export const RunState = z.enum([
  'pending',
  'planning',
  'plan_review',
  'coding',
  'qa_review',
  'qa_fix',
  'parked',
  'ready',
  'delivering',
  'completed',
  'failed',
  'cancelled',
  'waiting',
  'paused',
  'needs_human_review',
]);
export type RunState = z.infer<typeof RunState>;

export function isFinished(state: RunState): boolean {
  return state === 'completed' || state === 'failed' || state === 'cancelled';
}

export function isBlocked(state: RunState): boolean {
  return state === 'waiting' || state === 'paused' || state === 'needs_human_review';
}

export function isWorking(state: RunState): boolean {
  return !isFinished(state) && !isBlocked(state);
}

export const Question = z.object({
  /** Released clients know only these. An agent's question is about unclear input: `input_kind`, with a `job`. */
  id: z.enum([
    'input_kind',
    'unreadable_url',
    'no_token',
    'default_branch',
    'branch_exists',
    'no_tests',
    'stale_plan',
    'approve_plan',
    'several_repos',
    'child_stopped',
  ]),
  text: z.string(),
  /** `value` says what a choice needs as its `--value`. */
  choices: z.array(z.object({ id: z.string(), label: z.string(), value: z.string().optional() })),
  /** The child run whose question this is. An answer to its parent goes to it. */
  child: z.string().optional(),
  /** Of an agent's question: the key of the job that asks. */
  job: z.string().optional(),
});
export type Question = z.infer<typeof Question>;

export const InputKind = z.enum(['instruction', 'plan', 'issue']);

/** Marks a run of `slipway eval`. It delivers nothing, so it completes with no `result` in its summary. */
export const EvaluationView = z.object({
  stage: z.enum(['check', 'solve', 'grade']),
  /** Of a `solve` run that has stopped or ended. Here SUCCESS means that only the delivery is missing. */
  result: RunResult.nullable(),
  /** It is paused for a cause that says nothing of the agent: the budget, or a key, a tool, a server or a person. */
  held_by: z.enum(['budget', 'environment']).nullable(),
});
export type EvaluationView = z.infer<typeof EvaluationView>;

export const RunSummary = z.object({
  id: z.string(),
  repo: z.string(),
  state: RunState,
  /** Null while the run is working. */
  result: RunResult.nullable(),
  get children(): z.ZodArray<typeof RunSummary> {
    return z.array(RunSummary);
  },
  title: z.string(),
  created_at: z.string(),
  cost: z.object({ tokens: z.number(), cached_tokens: Usage.shape.cached_tokens, usd: z.number() }),
  input_kind: InputKind.optional(),
  /** In tasks or, of a queue, in features. */
  progress: z.object({ done: z.int(), total: z.int() }).optional(),
  resume_at: z.string().optional(),
  question: Question.optional(),
  /** Of a blocked run: a fingerprint of the plan, question or findings that a person is to decide on. */
  about: z.string().optional(),
  /** A pause came during the push. It takes effect unless that push completes the run. */
  pausing: z.boolean().optional(),
  /** How to go on from a stop, as text and as data. */
  next: z.string().optional(),
  next_action: NextAction.optional(),
  /** Of a child: its parent's id, and its name there. */
  parent: z.string().optional(),
  name: z.string().optional(),
  /** Of a parent: what its children are. */
  children_are: z.enum(['repositories', 'features']).optional(),
  /**
   * Of a workflow with no `deliver`: its last envelope, null until there is one. Such a run completes with no
   * `result`.
   */
  envelope: z.record(z.string(), z.unknown()).nullable().optional(),
  evaluation: EvaluationView.optional(),
  /** The one that the run delivered, revises or checks. */
  pull_request: z.object({ url: z.string(), state: PullState }).optional(),
  /** It judges a branch as it is, and delivers nothing: `completed` means that the branch passes. */
  is_check: z.literal(true).optional(),
  /** It adds to a pull request that was open already. */
  is_revision: z.literal(true).optional(),
});
export type RunSummary = z.infer<typeof RunSummary>;

/** How a run's pull request has ended, or null if it has not. A parent's must all have ended alike. */
export function pullEndOf(run: RunSummary): 'merged' | 'closed' | null {
  const runs = run.children.length > 0 ? run.children : [run];
  const [state, another] = new Set(runs.flatMap(({ pull_request }) => pull_request?.state ?? []));
  return state === undefined || state === 'open' || another !== undefined ? null : state;
}
