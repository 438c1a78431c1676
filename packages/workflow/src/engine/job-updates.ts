// What the workers and the coordinator tell a run about its jobs.
import { isSpending, NO_USAGE, type JobReport, type Outcome, type Usage } from '@slipway/contracts';
import * as z from 'zod';
import { unbilled } from './budget';
import type { Draft } from './draft';
import { fact, type Fact } from './fact';
import { withdrawJob } from './pause';
import type { Interpretation } from './run-kind';
import { retryTime, setbackOf } from './setbacks';
import type { OpenJob } from './state';

export type JobUpdate =
  | { type: 'job-reported'; job_id: string; report: JobReport; attempt?: string }
  /** All that an attempt has spent whose result does not count: it was cancelled, lost, replaced or handed back. */
  | { type: 'job-spent'; job_id: string; attempt: string; spent: Usage }
  /** No worker has the job, and none is to start it unless the run is at work. */
  | { type: 'job-unclaimed'; job_id: string }
  /** The job has lost too many workers to crashes. */
  | { type: 'job-lost'; job_id: string };

/** A report on a job that is no longer open changes nothing: it is late, or a duplicate. */
export function applyJobUpdate(draft: Draft, update: JobUpdate): void {
  if (update.type === 'job-unclaimed') return withdrawJob(draft, update.job_id);
  if (update.type === 'job-spent') {
    const { job_id, attempt, spent } = update;
    const usage = unbilled(draft.run, attempt, spent);
    if (isSpending(usage)) draft.record(fact('job.spent', { job_id, attempt, usage }));
    return;
  }
  const job = draft.run.jobs.find(({ id }) => id === update.job_id);
  if (!job) return;
  if (update.type === 'job-lost') applyReport(draft, job, crashReport(job));
  else applyReport(draft, job, update.report, update.attempt);
}

/** For a kind's `interpret`: checks a job's output against its schema, and gives it to `read`. */
export function parseOutput<Output>(
  schema: z.ZodType<Output>,
  output: unknown,
  read: (output: Output) => Interpretation,
): Interpretation {
  const parsed = schema.safeParse(output);
  return parsed.success ? read(parsed.data) : { unusable: z.prettifyError(parsed.error) };
}

export function loseCommit(draft: Draft, commit: string): void {
  const countCommits = (): number => draft.kind.workSoFar(draft.run).commits.length;
  const before = countCommits();
  draft.record(fact('commit.lost', { commit }));
  // The run has gone back to an earlier commit, and its open jobs were given later ones.
  if (countCommits() < before) draft.cancelJobs(draft.run.jobs);
}

function crashReport({ label }: OpenJob): JobReport {
  const message = `Five workers crashed during the job "${label}". Look at their logs and memory limits.`;
  return { outcome: { type: 'failed', cause: 'needs_person', message }, usage: NO_USAGE, gates: [] };
}

type Ending = Exclude<Outcome, { type: 'done' }> | { type: 'done'; facts: Fact[] };

function endingOf({ run, kind }: Draft, job: OpenJob, outcome: Outcome): Ending {
  if (outcome.type !== 'done') return outcome;
  const meaning = kind.interpret(run, job, outcome.output);
  if (Array.isArray(meaning)) return { type: 'done', facts: meaning };
  return { type: 'failed', cause: 'transient', message: `The worker's answer cannot be used: ${meaning.unusable}` };
}

function applyReport(draft: Draft, job: OpenJob, { outcome, usage, gates }: JobReport, attempt?: string): void {
  const named = { job_id: job.id, label: job.label };
  const paid = attempt && isSpending(usage) ? { usage: unbilled(draft.run, attempt, usage), attempt } : { usage };
  for (const gate of gates)
    draft.record(fact(gate.checks.every(({ ok }) => ok) ? 'gate.passed' : 'gate.failed', { ...named, ...gate }));

  const ending = endingOf(draft, job, outcome);
  switch (ending.type) {
    case 'done':
      return draft.record(fact('job.completed', { ...named, ...paid }), ...ending.facts);
    case 'parked': {
      const resume_at = new Date(ending.resume_at).toISOString();
      return draft.record(fact('job.parked', { ...named, ...paid, resume_at, carry: ending.carry }));
    }
    case 'failed': {
      const { message, lost } = ending;
      const cause = ending.cause === 'lost_work' && !lost ? 'transient' : ending.cause;
      const retry_at = retryTime(setbackOf(draft.run, job.purpose), cause, draft.moment.time);
      draft.record(fact('job.failed', { ...named, ...paid, cause, message, retry_at }));
      if (cause === 'lost_work' && lost) loseCommit(draft, lost);
    }
  }
}
