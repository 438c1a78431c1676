// The contract workflow, and the task folder that shows it.
import * as z from 'zod';
import { Commit } from './code';
import { RiskTier } from './config';
import { CriterionResult, Dimension } from './envelopes';
import { Instant, orElse, Sha, word } from './fields';
import { Plan } from './plan';

/** In the order of a task that is right first time. */
export const FOLDER_STATES = [
  'DRAFT',
  'PLANNING',
  'REVIEWING',
  'REVIEWED',
  'EXECUTING',
  'EXECUTED',
  'VERIFYING',
  'VERIFIED',
] as const;
export const FolderState = word(FOLDER_STATES);
export type FolderState = z.infer<typeof FolderState>;

export const Phase = word(['plan', 'review', 'execute', 'verify']);
export type Phase = z.infer<typeof Phase>;

/** The phase that each state allows. */
export const PHASE_OF: Record<FolderState, Phase | null> = {
  DRAFT: 'plan',
  PLANNING: 'plan',
  REVIEWING: 'review',
  REVIEWED: 'execute',
  EXECUTING: 'execute',
  EXECUTED: 'verify',
  VERIFYING: 'verify',
  VERIFIED: null,
};

const Names = z.array(z.string().trim().min(1));
const ByTier = z.partialRecord(z.enum(['low', 'medium', 'high']), Names);

/** contract.json. */
export const Contract = z.object({
  riskTierRules: ByTier,
  taskRiskTier: RiskTier,
  mergePolicy: z.object({ requiredChecks: z.union([Names, ByTier]) }),
  verificationCriteria: z.array(z.object({ id: z.string(), dimension: Dimension, description: z.string() })),
});
export type Contract = z.infer<typeof Contract>;

/** What the planner writes for a contract, beside its plan. */
export const Papers = z.object({
  evaluation: z.string(),
  design: z.string(),
  criteria: Contract.shape.verificationCriteria,
});
export type Papers = z.infer<typeof Papers>;

/** What the verifier found beyond the criteria. */
export const Assessment = z.object({
  findings: z.array(z.object({ dimension: Dimension, text: z.string() })),
  /** Why no rework could meet the contract as it stands, if that is so. */
  contract_failed: z.string().nullable(),
});
export type Assessment = z.infer<typeof Assessment>;

/** verifies.json, but for its date and phase. */
export const Verifies = z.object({
  criteria: z.array(CriterionResult.extend({ dimension: Dimension })),
  dimensions: z.record(z.string(), z.object({ status: word(['pass', 'fail']), findings: z.array(z.string()) })),
  overall: word(['pass', 'fail']),
});
export type Verifies = z.infer<typeof Verifies>;

const Sentences = z.preprocess(
  (said) => (typeof said === 'string' ? [said].filter(Boolean) : said),
  z.array(z.string()),
);

/** verifies.json as it is read. Its statuses are left out, since they are always derived again. */
export const StoredVerifies = z.object({
  criteria: z.array(CriterionResult.extend({ evidence: orElse(z.string(), '') })),
  dimensions: orElse(z.partialRecord(Dimension, z.object({ findings: orElse(Sentences, []) })), {}),
});
export type StoredVerifies = z.infer<typeof StoredVerifies>;

/** The front matter of state.md. Keys that a person adds are kept. */
export const FolderRecord = z.looseObject({
  state: FolderState,
  last_phase: z.string().optional(),
  updated_at: z.string().optional(),
  /** The run that the folder was last written from, and how many of its moves and plans the folder shows. */
  run: z.string().optional(),
  moves: z.int().min(0).optional(),
  plans: z.int().min(0).optional(),
  branch: z.string().optional(),
  work_commit: Sha.optional(),
  work_base: Sha.optional(),
  /** The patch id of the change that passed. */
  verified_change: z.string().optional(),
  /** A fingerprint of the criteria that it passed. */
  verified_criteria: z.string().optional(),
  /** The required checks that a person has to do. */
  pending_checks: z.array(z.string()).optional(),
  /** The tasks that the run had done. */
  ticked: z.array(z.string()).default([]),
  /** The files that hold a person's text. */
  by_hand: z.array(z.string()).default([]),
  /** Of each file as the run knows it. */
  fingerprints: z.record(z.string(), z.string()).default({}),
});
export type FolderRecord = z.infer<typeof FolderRecord>;

export const FolderMove = z.object({
  from: FolderState,
  to: FolderState,
  phase: Phase,
  reason: z.string(),
  time: Instant,
});
export type FolderMove = z.infer<typeof FolderMove>;

/** A task folder as it was read. The request's input is its context.md. */
export const FolderReading = z.strictObject({
  /** From the repository's root. With the repository, it names the run. */
  path: z.string().min(1),
  state: FolderState,
  /** The run that the folder was last written from, and how many of that run's moves it shows. */
  written: z.strictObject({ run: z.string(), moves: z.int() }).nullable(),
  /** Whether a person has changed any of its files since then. */
  edited: z.boolean(),
  /** tasks.md, with design.md as its header and the contract's criteria. Needed from REVIEWING on, as is `contract`. */
  plan: Plan.nullable(),
  contract: Contract.nullable(),
  /** In PLANNING, why the plan went back; in EXECUTING, what is to be reworked. */
  reasons: z.array(z.string()),
  /** Whether `reasons` has boxes that a person added to verifies.md, for which the run has no finding. */
  asks_more: z.boolean().optional(),
  /** The work commit that state.md names. */
  work: Sha.nullable(),
  /** The commit that it was built on, which the base branch may have left behind. */
  work_base: Sha.optional(),
  /** Every phase that is left, and not only the next. */
  all: z.boolean(),
});
export type FolderReading = z.infer<typeof FolderReading>;

/** All that a run under a contract has to show, from which a task folder is written. */
export const ContractView = z.object({
  state: FolderState,
  moves: z.array(FolderMove),
  /** Whether the run has done the phase that it was asked for, and waits only to be asked for the next. */
  between_phases: z.boolean(),
  /** Counts the plans that the planner has made, so that a folder's plan is rewritten only for a new one. */
  plans_made: z.int(),
  papers: Papers.nullable(),
  contract: Contract.nullable(),
  plan_review: z
    .object({
      approved: z.boolean(),
      summary: z.string(),
      findings: z.array(z.object({ title: z.string(), detail: z.string(), blocking: z.boolean() })),
    })
    .nullable(),
  /** Of the last verify phase that reached a verdict. */
  verifies: Verifies.nullable(),
  /** A check with no command is manual. */
  checks: z.array(
    z.object({
      name: z.string(),
      command: z.string().nullable(),
      result: z.enum(['passed', 'failed', 'not-run', 'pending']),
    }),
  ),
  work: z.object({ commit: Commit, base: Sha, patch_id: z.string().nullable() }).nullable(),
});
export type ContractView = z.infer<typeof ContractView>;
