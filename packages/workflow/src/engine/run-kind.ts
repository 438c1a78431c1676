// All that the engine needs to know of a kind of run.
import type { Commit, Plan, Question, RunDetail, RunFact, RunState, RunSummary, Usage } from '@slipway/contracts';
import type { Fact } from './fact';
import type { BaseRun, OpenJob } from './state';
import type { StepMove, WantedJob } from './step';

/** The budget that a run draws on. Several runs may share one. */
export interface Budget {
  /** The run on which a person raises it. */
  owner_id: string;
  /** The total that `resume --budget` set. */
  usd: number | null;
  /** By all the runs that share it. */
  spent: Usage;
  /** What is set aside for the open jobs of the other runs. */
  reserved_by_others: Usage;
  /** How many runs can work at once just now. */
  shared_by: number;
}

/** What a run stands to lose when it fails. */
export interface WorkSoFar {
  plan: Plan | null;
  commits: readonly Commit[];
  /** Whether a commit that a person handed in has yet to be taken in. */
  is_adopting: boolean;
}

/** The facts that follow from a job's output, or why that output cannot be used. */
export type Interpretation = Fact[] | { unusable: string };

/** How a run ends once no step has anything left to do. */
export type Conclusion = { type: 'complete'; reason: string; facts: Fact[] } | { type: 'fail'; reason: string };

export interface RunKind<Run extends BaseRun> {
  /** The state after a run's first event, and after each later one. */
  create(event: RunFact<'run.created'>): Run;
  evolve(run: Run, event: RunFact): Run;
  /** The move of the first step that has something left to do. */
  nextMove(run: Run): StepMove | null;
  /** The state in which the run waits, if it may not start these jobs yet. */
  holdBack?(run: Run, jobs: readonly WantedJob[]): { state: RunState; reason: string } | null;
  interpret(run: Run, job: OpenJob, output: unknown): Interpretation;
  conclude(run: Run): Conclusion;

  budget(run: Run): Budget;
  workSoFar(run: Run): WorkSoFar;

  /** Whether a push is under way, which a pause cannot call back. */
  isPublishing(run: Run): boolean;
  isDelivered(run: Run): boolean;
  /** Sentences on what may be in the repositories already, for the reason of a pause or a cancellation. */
  publishedSoFar(run: Run): string[];

  /** Names what a person reads before answering `question`, or with no question before resuming. */
  fingerprint(run: Run, question: Question | null): string | undefined;
  summarize(run: Run): RunSummary;
  detail(run: Run): RunDetail;
}
