import {
  isSpending,
  NO_USAGE,
  type Commit,
  type FactData,
  type FolderReading,
  type Job,
  type JobReport,
  type RunFact,
  type Usage,
} from '@slipway/contracts';
import { advance } from './advance';
import { unbilled } from './budget';
import { takeCommand, type Command, type Refusal } from './commands';
import { readFolder } from './contract/folder';
import { isParent } from './family/view';
import { Draft, type Moment } from './draft';
import { Family } from './family/family';
import { steerChild, steerParent } from './family/steer';
import { fact } from './move';
import { withdraw } from './pausing';
import { takeReport } from './reports';
import type { Run } from './run';
import { known } from './view';

export type Input =
  /** `work` is the commit that the folder names, where an earlier run still has it. */
  | ({ type: 'start'; folder?: FolderReading; work?: { commit: Commit; base: string } } & FactData<'run.created'>)
  | { type: 'job-reported'; job_id: string; report: JobReport; attempt?: string }
  /** All that an attempt has spent whose result does not count: it was cancelled, lost, replaced or handed back. */
  | { type: 'job-spent'; job_id: string; attempt: string; spent: Usage }
  /** No worker has the job, and none is to start it unless the run is at work. */
  | { type: 'job-unclaimed'; job_id: string }
  /** The job has lost too many workers to crashes. */
  | { type: 'job-lost'; job_id: string }
  | { type: 'timer' }
  | Command;

/** What an input did to one run. */
export interface Effect {
  run: Run;
  /** None, if the input changed nothing: it was late, or a duplicate. */
  events: RunFact[];
  jobs: Job[];
  /** Ids of jobs that are no longer wanted. */
  cancelled: string[];
  /** When to give the run a `timer` input. It replaces any earlier time. */
  wakeAt: string | null;
}

export type Decision =
  | { type: 'refused'; message: string }
  /** `others` are its parent and children, where they changed too. All have to be stored at once, or none. */
  | ({ type: 'decided'; others: Effect[] } & Effect);

/** `family` holds the run's parent and all of that one's children, or its own children, as they were at one instant. */
export function decide(run: Run | null, input: Input, moment: Moment, family: readonly Run[] = []): Decision {
  if ((run === null) !== (input.type === 'start'))
    throw new Error(`Run ${moment.run_id} cannot take the input ${input.type} now.`);
  const draft = new Draft(run, moment);
  if (input.type === 'start') {
    const { type: _, folder, work, ...created } = input;
    draft.record(fact('run.created', created));
    if (work) draft.record(fact('commit.created', { cause: 'person', ...work, work: null }));
    if (folder) readFolder(draft, folder, created.assignment);
  }
  const relatives = familyOf(draft, family);
  const refusal = take(draft, input, relatives);
  if (refusal !== null) return { type: 'refused', message: refusal };
  if (relatives) relatives.settle();
  else advance(draft);
  const others = relatives ? [relatives.parent, ...relatives.drafts.values()] : [];
  const changed = others.filter((other) => other !== draft && other.events.length > 0);
  return { type: 'decided', ...effectOf(draft), others: changed.map(effectOf) };
}

function effectOf({ run, events, jobs, cancelled, wakeAt }: Draft): Effect {
  return { run, events, jobs, cancelled, wakeAt };
}

function familyOf(draft: Draft, stored: readonly Run[]): Family | null {
  const { run, moment } = draft;
  if (isParent(run)) return new Family(draft, stored, moment);
  const parent =
    run.parent &&
    known(
      stored.find(({ id }) => id === run.parent?.id),
      'parent',
    );
  if (!parent) return null;
  const family = new Family(new Draft(parent, { ...moment, run_id: parent.id }), stored, moment);
  family.drafts.set(run.id, family.stir(draft));
  return family;
}

function take(draft: Draft, input: Input, family: Family | null): Refusal {
  switch (input.type) {
    case 'job-reported':
    case 'job-lost': {
      const job = draft.run.jobs.find(({ id }) => id === input.job_id);
      if (job && input.type === 'job-lost') takeReport(draft, job, crashReport(job.label));
      if (job && input.type === 'job-reported') takeReport(draft, job, input.report, input.attempt);
      return null;
    }
    case 'job-spent':
      bill(draft, input, family);
      return null;
    case 'job-unclaimed':
      withdraw(draft, input.job_id);
      return null;
    case 'start':
    case 'timer':
      return null;
    default:
      if (!family) return takeCommand(draft, input);
      return family.parent === draft ? steerParent(family, input) : steerChild(family, draft, input);
  }
}

function bill(draft: Draft, { job_id, attempt, spent }: Input & { type: 'job-spent' }, family: Family | null): void {
  const { run } = draft;
  const usage = unbilled(run, attempt, spent);
  if (!isSpending(usage)) return;
  draft.record(fact('job.spent', { job_id, attempt, usage }));
  // A parent no longer reads the cost of a child that it has replaced.
  if (run.parent && family && !family.parent.run.children.some(({ run_id }) => run_id === run.id))
    family.parent.record(fact('child.spent', { run_id: run.id, cost: usage }));
}

function crashReport(label: string): JobReport {
  const message = `Five workers crashed during the job "${label}". Look at their logs and memory limits.`;
  return { outcome: { type: 'failed', cause: 'needs_person', message }, usage: NO_USAGE, gates: [] };
}
