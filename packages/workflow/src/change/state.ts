// The state of a change in one repository.
import {
  Baseline,
  BlobRef,
  Commit,
  Delivery,
  FACTS,
  Grade,
  HandOff,
  Sha,
  TaskCheck,
  TestChange,
  Work,
  type RunFact,
} from '@slipway/contracts';
import * as z from 'zod';
import { ContractState, NEW_CONTRACT } from '../task-folder/state';
import { ParentLink } from './directives';
import { Evidence, NO_EVIDENCE, TrackedFinding } from './evidence';
import { createPlannedRun, PlannedRun } from './planning/state';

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
  /** Whether every lens has reported on it. */
  reviewed: z.boolean().optional(),
});
export type Checkpoint = z.infer<typeof Checkpoint>;

/** A task that is started, and not yet part of the head. */
const ActiveTask = z.object({
  id: z.string(),
  coded: z.object({ parent: Sha, work: Work }).nullable(),
  conflicted: z.boolean(),
});
export type ActiveTask = z.infer<typeof ActiveTask>;

/** Something that is done once. It is done again only if one of the run's first `checkpoints` commits is lost. */
const DoneOnce = z.object({ checkpoints: z.int() });

export const ChangeRun = PlannedRun.extend({
  kind: z.literal('change'),
  parent: ParentLink.nullable(),
  contract: ContractState.nullable().default(null),
  /** The commit that the inspection's configuration and rules come from, once the base has moved. */
  rules_base: Sha.nullable().default(null),

  /** The features of a queue that this one builds on, and those of their commits that are merged in by now. */
  stack: FACTS['run.created'].shape.stack.unwrap().nullable().default(null),
  merged_features: z.array(DoneOnce.extend({ commit: Sha })),
  /** The workflow's own steps that have run, and the hand-off folder as the last of them left it. */
  finished_steps: z.array(DoneOnce.extend({ name: z.string(), hand_off: HandOff, failed: z.boolean() })),
  handoff: BlobRef.nullable().default(null),

  active: z.array(ActiveTask),
  checkpoints: z.array(Checkpoint),
  /** A ref that `resume --from` named, until its commit is the head. */
  adopting: z.string().nullable(),

  baseline: Baseline.nullable().default(null),
  /** It was resumed after failures that its base has too, and has yet to look for a newer base. */
  catching_up: z.boolean().default(false),
  /** A person has answered old failures with a note, and so asked for a fixer to mend them. */
  mends_base: z.boolean().default(false),
  /** The reasons for changes to tests that a fixer gave without making a commit. */
  test_reasons: z.array(TestChange).default([]),
  evidence: Evidence,
  findings: z.array(TrackedFinding),
  /** How many times the change has been reviewed. */
  reviews: z.int(),
  /** Fixes for review and for tests, and pushes that somebody else's came before. A resume sets them to zero. */
  rounds: z.object({ review: z.int(), test: z.int(), overtaken: z.int() }),

  publishing: z.object({
    /** Whether the head is up to date with the base and the target branch. */
    prepared: z.boolean(),
    conflict: FACTS['delivery.conflicted'].nullable(),
    /** A commit that somebody else pushed to the target branch, which has to be merged in. */
    take_in: Sha.nullable(),
    /** Whether the head holds commits that somebody else pushed. */
    shared: z.boolean(),
    /** The commits that the run has pushed, or tried to. */
    own_heads: z.array(Sha),
    /** The last commit that somebody else pushed, whether or not it is merged in yet. */
    overtaken_by: Sha.optional(),
    /** Why a revision's pull request can no longer take it. */
    abandoned: z.string().optional(),
  }),
  delivery: Delivery.nullable(),
  /** The verdict of a check, as the forge has it. */
  posted: FACTS['check.posted'].optional(),
  /** How many events of its pull request it has published. */
  pull_events: z.int().default(0),

  /** What an evaluation's `check` or `grade` run has found. */
  task_check: TaskCheck.optional(),
  grade: Grade.optional(),
});
export type ChangeRun = z.infer<typeof ChangeRun>;

export const NO_ROUNDS: ChangeRun['rounds'] = { review: 0, test: 0, overtaken: 0 };

export function createChangeRun(event: RunFact<'run.created'>): ChangeRun {
  const { parent, workflow, stack = null } = event.data;
  return {
    ...createPlannedRun(event),
    kind: 'change',
    parent: parent ? { id: parent.id, name: parent.name, of: parent.of, directives: parent.terms } : null,
    contract: workflow.contract ? NEW_CONTRACT : null,
    rules_base: null,
    stack,
    merged_features: [],
    finished_steps: [],
    handoff: null,
    active: [],
    checkpoints: [],
    adopting: null,
    baseline: null,
    catching_up: false,
    mends_base: false,
    test_reasons: [],
    evidence: NO_EVIDENCE,
    findings: [],
    reviews: 0,
    rounds: NO_ROUNDS,
    publishing: { prepared: false, conflict: null, take_in: null, shared: false, own_heads: [] },
    delivery: null,
    pull_events: 0,
  };
}
