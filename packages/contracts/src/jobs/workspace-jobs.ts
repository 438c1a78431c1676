// The jobs that run an agent, or the repository's commands, in a workspace.
import * as z from 'zod';
import { Baseline } from '../baseline';
import { BlobRef, Commit } from '../code';
import { Assessment, Papers } from '../contract';
import { Shown } from '../coverage';
import { CriterionResult, Judgment } from '../envelopes';
import { Expectation, Grade, Reference, TaskCheck } from '../evaluation';
import { Finding, Lens, ReviewPart, Verification, VerifiedCommand } from '../evidence';
import { Sha } from '../fields';
import { FindingTrial, TestToRun } from '../finding-tests';
import { Plan, Task } from '../plan';
import { Identity } from '../result';
import { OldTests } from '../test-evidence';
import { AgentStep, RunStep } from '../workflow';
import { AgentJob, CommandJob, HandOff, IncomingWork, RawEnvelope, WritingJob } from './inputs';
import { ReviewReport, StepResult, Work } from './outputs';

const StepFields = { previous: RawEnvelope.nullable() };

const TestingJob = CommandJob.extend({
  /** The commands that nobody asked for. Any other check has to be able to run. */
  guessed_checks: z.array(z.string()).optional(),
  /** Globs of the JUnit or TAP files that the test command writes. */
  test_report: z.array(z.string()).optional(),
  tolerates_failing: z.boolean().optional(),
});

/** A job that judges the change. */
const JudgingJob = AgentJob.extend({
  /** The last commit before `at` that was reviewed, on the same base. */
  reviewed_before: Commit.optional(),
  /** Findings of earlier rounds. */
  earlier: z.array(Finding).default([]),
});
export type JudgingJob = z.infer<typeof JudgingJob>;

/** How the repository's commands did on `at`. */
const CommandResults = z.array(
  VerifiedCommand.pick({ command: true, result: true, summary: true, log: true, fails_at_base: true }),
);

export const WORKSPACE_JOBS = {
  plan: {
    queue: 'planner',
    input: AgentJob.extend({
      rejected: z.object({ plan: Plan, reasons: z.array(z.string()) }).nullable(),
      /**
       * The names of the repositories to split the work over, if there are several: the job's own, and its
       * neighbours'.
       */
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
  code: {
    queue: 'coder',
    input: WritingJob.extend({
      task: Task,
      hand_offs: z.array(HandOff),
      /** No other task, here or in another repository, does a part of the request. */
      is_only_task: z.boolean().optional(),
      /** The task's criteria that other tasks work towards too, each with the ids of those tasks. */
      shared_criteria: z.array(z.object({ id: z.string(), tasks: z.array(z.string()) })).optional(),
    }),
    output: Work,
  },
  fix: {
    queue: 'coder',
    input: WritingJob.extend({
      findings: z.array(Finding),
      /** The run's other findings, which need no fix now. */
      earlier: z.array(Finding).default([]),
      hand_offs: z.array(HandOff).default([]),
      results: CommandResults.optional(),
    }),
    output: Work,
  },
  /**
   * Brings `incoming` into `at` where git cannot.
   * `pick`: as new commits that hold what `incoming` changed since `since`.
   * `merge`: as a merge commit, so that other people's commits stay as they are.
   */
  resolve: {
    queue: 'coder',
    input: WritingJob.extend({
      how: z.enum(['pick', 'merge']),
      incoming: Commit,
      since: Sha,
      /** For a merge: the last commit of `at` whose change `incoming` has, maybe squashed. */
      landed: Sha.optional(),
      /** A job of the first release has the words for the prompt here. */
      about: z.union([IncomingWork, z.string()]),
    }),
    output: Work,
  },
  /** A workflow's own `agent` step that only reads, and one that writes. `goal` is the run's input. */
  'read-step': { queue: 'planner', input: AgentJob.extend({ ...StepFields, step: AgentStep }), output: StepResult },
  'write-step': { queue: 'coder', input: WritingJob.extend({ ...StepFields, step: AgentStep }), output: StepResult },
  /**
   * A `run` step. A command that fails is an answer too: its envelope has the status "fail", and a summary that says
   * why.
   */
  'run-step': {
    queue: 'coder',
    input: CommandJob.extend({
      step: RunStep,
      identity: Identity,
      protected: z.array(z.string()),
      allow_secrets: z.array(z.string()).optional(),
      handoff: BlobRef.nullable(),
    }),
    output: StepResult,
  },
  /** `at` is the base, and so is each neighbour's. */
  'test-base': {
    queue: 'verify',
    /** With `fresh`, what the worker has kept of this base is dropped first. */
    input: TestingJob.extend({ fresh: z.boolean().optional() }),
    output: Baseline,
  },
  /** The output has a `baseline` if the job had to test the base itself. */
  verify: {
    queue: 'verify',
    /** Without `mutants`, none are tried. `spent_ms` of their time is used up already. */
    input: TestingJob.extend({
      mutants: z.object({ spent_ms: z.number() }).optional(),
      finding_tests: z.array(TestToRun).optional(),
    }),
    output: Verification.extend({ baseline: Baseline.optional() }),
  },
  /** Runs the base's tests, and the base's definition of each check, on the code of `at`. */
  'old-tests': { queue: 'verify', input: TestingJob, output: OldTests.extend({ baseline: Baseline.optional() }) },
  /** Whether the reference's tests fail at the base, which `at` is, and pass with the reference. */
  'check-task': { queue: 'verify', input: TestingJob.extend({ reference: Reference }), output: TaskCheck },
  /** Runs the reference's tests on `at`, the last commit of the run that was to solve the task. */
  grade: { queue: 'verify', input: TestingJob.extend({ reference: Reference, expected: Expectation }), output: Grade },
  review: {
    queue: 'reviewer',
    input: JudgingJob.extend({ lens: Lens, part: ReviewPart, for_review: z.array(z.string()) }),
    /** Workers of the first release do not say what was `shown`, and their approvals cover nothing. */
    output: ReviewReport.extend({ shown: Shown.optional() }),
  },
  criteria: {
    queue: 'reviewer',
    input: JudgingJob,
    output: z.object({ results: z.array(CriterionResult), assessment: Assessment.optional() }),
  },
  adjudicate: {
    queue: 'reviewer',
    input: JudgingJob.extend({
      findings: z.array(Finding),
      /** Failed tests and unmet criteria, which go to the fixer without a judgment. */
      proven: z.array(Finding).optional(),
      results: CommandResults.optional(),
      test_report: TestingJob.shape.test_report,
    }),
    /** `trials` are those of the tests that are attached to the findings. */
    output: z.object({ judgments: z.array(Judgment), trials: z.array(FindingTrial).optional() }),
  },
} as const;
