// What a job's report means for its run.
import { isSpending, JOBS, type JobKind, type JobOutput, type JobReport, type Outcome } from '@slipway/contracts';
import * as z from 'zod';
import { unbilled } from './budget';
import type { Draft } from './draft';
import { familyReaders } from './family/oversee';
import { fact, type Fact, type Readers } from './move';
import type { OpenJob, Run } from './run';
import { retryTime } from './setbacks';
import { acceptReaders, isAboutAnotherCommit } from './steps/accept';
import { codeReaders, readTaskResolution } from './steps/code';
import { deliverReaders, readDeliveryResolution } from './steps/deliver';
import { ownReaders } from './steps/own';
import { readStackMerge, readStackResolution } from './steps/stack';
import { planReaders } from './steps/plan';
import { startReaders } from './steps/start';
import { headOf } from './view';

const errand = (): Fact[] => [];

const READERS: Readers<JobKind> = {
  ...startReaders,
  ...planReaders,
  ...codeReaders,
  ...acceptReaders,
  ...deliverReaders,
  ...familyReaders,
  ...ownReaders,
  prepare: (run, answer, job) =>
    job.key.startsWith('stack:') ? readStackMerge(run, answer) : deliverReaders.prepare(run, answer, job),
  resolve: (run, work, job) => {
    if (job.key.startsWith('stack:')) return readStackResolution(run, work);
    return job.key.startsWith('update:') ? readDeliveryResolution(run, work) : readTaskResolution(run, work, job);
  },
  confirm: errand,
  diff: errand,
  cleanup: errand,
};

const ABOUT_THE_HEAD = new Set<JobKind>(
  Object.keys({ ...acceptReaders, ...deliverReaders, ...ownReaders }) as JobKind[],
);

export function takeReport(draft: Draft, job: OpenJob, report: JobReport, attempt?: string): void {
  const { outcome: reported, usage, gates } = report;
  const named = { job_id: job.id, label: job.label };
  const paid = attempt && isSpending(usage) ? { usage: unbilled(draft.run, attempt, usage), attempt } : { usage };
  draft.record(
    ...gates.map((gate) =>
      fact(gate.checks.every(({ ok }) => ok) ? 'gate.passed' : 'gate.failed', { ...named, ...gate }),
    ),
  );

  const outcome = reported.type === 'done' ? checked(job, reported.output) : reported;
  if (outcome.type === 'parked') {
    return draft.record(
      fact('job.parked', {
        ...named,
        ...paid,
        resume_at: new Date(outcome.resume_at).toISOString(),
        carry: outcome.carry,
      }),
    );
  }
  if (outcome.type === 'failed') {
    const { message, lost } = outcome;
    const cause = outcome.cause === 'lost_work' && !lost ? 'transient' : outcome.cause;
    const retry_at = retryTime(draft.run.setbacks[job.key], cause, draft.moment.time);
    draft.record(fact('job.failed', { ...named, ...paid, cause, message, retry_at }));
    if (cause === 'lost_work' && lost) loseCommit(draft, lost);
    return;
  }
  draft.record(fact('job.completed', { ...named, ...paid }));
  // Evidence belongs to a commit: an answer about one that is no longer the head says nothing.
  if (!ABOUT_THE_HEAD.has(job.kind) || job.at?.sha === headOf(draft.run).sha)
    draft.record(...read(draft.run, job, job.kind, outcome.output));
}

export function loseCommit(draft: Draft, commit: string): void {
  const { checkpoints } = draft.run;
  draft.record(fact('commit.lost', { commit }));
  // Jobs that are still running were given commits that the run has now gone back behind.
  if (draft.run.checkpoints.length < checkpoints.length) draft.cancel(draft.run.jobs);
}

function read<Kind extends JobKind>(run: Run, job: OpenJob, kind: Kind, output: unknown): Fact[] {
  return READERS[kind](run, output as JobOutput<Kind>, job);
}

function checked(job: OpenJob, output: unknown): Outcome {
  const parsed = JOBS[job.kind].output.safeParse(output);
  if (parsed.success && !isAboutAnotherCommit(job, parsed.data)) return { type: 'done', output: parsed.data };
  const why = parsed.success ? 'it is about another commit' : z.prettifyError(parsed.error);
  return { type: 'failed', cause: 'transient', message: `The worker's answer cannot be used: ${why}` };
}
