import type {
  Allowance,
  Commit,
  FactData,
  EventName,
  Job,
  JobKind,
  JobOutput,
  Question,
  RunState,
} from '@slipway/contracts';
import type { OpenJob, Run, Setback } from './run';

/** An event before it has its place in the run's history. */
export type Fact = { [Name in EventName]: { name: Name; data: FactData<Name> } }[EventName];

export function fact<Name extends EventName>(name: Name, data: FactData<Name>): Fact {
  return { name, data } as Fact;
}

export interface Attempt {
  id: string;
  label: string;
  /** The commit to work on: the wanted one, unless parked work continues on its own. */
  at: Commit | null;
  setback: Setback | undefined;
  time: string;
  allowance: Allowance;
}

/** A job that should be running. It is built only if it has to be started. */
export interface Wanted {
  /** Names the piece of work. Work on one commit has that commit in its key, so a new head ends it. */
  key: string;
  label: string;
  at: Commit | null;
  build(attempt: Attempt): Job;
}

export type Stop =
  | { type: 'ask'; question: Question }
  | { type: 'block'; state: 'paused' | 'needs_human_review'; reason: string; next: string }
  | { type: 'fail'; reason: string }
  | { type: 'cancel'; reason: string };

export interface Working {
  type: 'work';
  state: RunState;
  reason: string;
  /** All that should be running: any other job is cancelled. */
  jobs: Wanted[];
}

export type Move = { type: 'record'; facts: Fact[] } | Working | Stop;

/** A step looks at the run and says what has to happen next, or null when it has nothing left to do. */
export type StepRule = (run: Run) => Move | null;

/** What the answers of some kinds of job mean for the run. */
export type Readers<Kinds extends JobKind> = {
  [Kind in Kinds]: (run: Run, output: JobOutput<Kind>, job: OpenJob) => Fact[];
};

export function record(...facts: Fact[]): Move {
  return { type: 'record', facts };
}

export function work(state: RunState, reason: string, ...jobs: Wanted[]): Move {
  return { type: 'work', state, reason, jobs };
}
