import { NO_USAGE, type EventData, type Job, type JobReport, type RunEvent } from '@slipway/contracts';
import { advance } from './advance';
import { takeCommand, type Command } from './commands';
import { Draft, type Moment } from './draft';
import { fact } from './move';
import { takeReport } from './reports';
import type { Run } from './run';

export type Input =
  | ({ type: 'start' } & EventData<'run.created'>)
  | { type: 'job-reported'; job_id: string; report: JobReport }
  /** The job has lost too many workers to crashes. */
  | { type: 'job-lost'; job_id: string }
  | { type: 'timer' }
  | Command;

export type Decision =
  | { type: 'refused'; message: string }
  | {
      type: 'decided';
      run: Run;
      /** None, if the input changed nothing: it was late, or a duplicate. */
      events: RunEvent[];
      jobs: Job[];
      /** Ids of jobs that are no longer wanted. */
      cancelled: string[];
      /** When to give the run a `timer` input. It replaces any earlier time. */
      wakeAt: string | null;
    };

export function decide(run: Run | null, input: Input, moment: Moment): Decision {
  if ((run === null) !== (input.type === 'start'))
    throw new Error(`Run ${moment.run_id} cannot take the input ${input.type} now.`);
  const draft = new Draft(run, moment);
  const refusal = take(draft, input);
  if (refusal !== null) return { type: 'refused', message: refusal };
  advance(draft);
  const { events, jobs, cancelled, wakeAt } = draft;
  return { type: 'decided', run: draft.run, events, jobs, cancelled, wakeAt };
}

function take(draft: Draft, input: Input): string | null {
  switch (input.type) {
    case 'start': {
      const { assignment, repo, options, workflow, settings } = input;
      draft.record(fact('run.created', { assignment, repo, options, workflow, settings }));
      return null;
    }
    case 'job-reported':
    case 'job-lost': {
      const job = draft.run.jobs.find(({ id }) => id === input.job_id);
      if (job) takeReport(draft, job, input.type === 'job-reported' ? input.report : crashReport(job.label));
      return null;
    }
    case 'timer':
      return null;
    default:
      return takeCommand(draft, input);
  }
}

function crashReport(label: string): JobReport {
  const message = `Five workers crashed during the job "${label}". Look at their logs and memory limits.`;
  return { outcome: { type: 'failed', cause: 'needs_person', message }, usage: NO_USAGE, gates: [] };
}
