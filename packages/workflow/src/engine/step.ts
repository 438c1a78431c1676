// A workflow is a list of steps, and the engine keeps no position in it: the current step is the first that has
// something left to do. So whatever voids a run's evidence sends the run back through the steps that made it.
import type { Allowance, Commit, Job, JobPurpose, NextAction, Question, RunState } from '@slipway/contracts';
import type { Fact } from './fact';
import type { Setback } from './state';

/** What the engine knows of a job at the moment that it queues it. */
export interface QueueContext {
  id: string;
  label: string;
  /** The commit to work on: the wanted one, unless parked work goes on from the commit that it began on. */
  at: Commit | null;
  setback: Setback | undefined;
  time: string;
  allowance: Allowance;
}

/** A job that should be running. It is built only if it has to be started. */
export interface WantedJob {
  purpose: JobPurpose;
  label: string;
  at: Commit | null;
  build(context: QueueContext): Job;
}

export type Stop =
  | { type: 'ask'; question: Question }
  | { type: 'block'; state: 'paused' | 'needs_human_review'; reason: string; next_action: NextAction }
  | { type: 'fail'; reason: string }
  | { type: 'cancel'; reason: string };

export interface Working {
  type: 'work';
  state: RunState;
  reason: string;
  /** All the jobs that should be running: any other job is cancelled. */
  jobs: WantedJob[];
}

/** What a step wants next: to record facts, to have jobs running, or to stop the run. */
export type Move = { type: 'record'; facts: Fact[] } | Working | Stop;

/** Looks at the run and says what has to happen next, or null when the step has nothing left to do. */
export type StepRule<Run> = (run: Run) => Move | null;

export type NamedStep<Run> = [name: string, rule: StepRule<Run>];

export interface StepMove {
  step: string;
  move: Move;
}

export function firstMove<Run>(run: Run, steps: readonly NamedStep<Run>[]): StepMove | null {
  for (const [step, rule] of steps) {
    const move = rule(run);
    if (move) return { step, move };
  }
  return null;
}

export function record(...facts: Fact[]): Move {
  return { type: 'record', facts };
}

export function work(state: RunState, reason: string, ...jobs: WantedJob[]): Move {
  return { type: 'work', state, reason, jobs };
}

export function paused(reason: string, next_action: NextAction): Stop {
  return { type: 'block', state: 'paused', reason, next_action };
}

export function needsReview(reason: string, next_action: NextAction): Stop {
  return { type: 'block', state: 'needs_human_review', reason, next_action };
}
