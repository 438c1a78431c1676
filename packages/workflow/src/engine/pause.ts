// What a person's pause or cancellation can stop, and what it comes too late for.
import type { Draft } from './draft';
import { fact } from './fact';
import { paused, type Stop } from './step';
import { stop } from './stop';

function withPublished({ run, kind }: Draft, reason: string): string {
  return [reason, ...kind.publishedSoFar(run)].join(' ');
}

/** `resumeId` is the run that a person is to resume, which can be another run that this one was paused with. */
export function pauseStop(draft: Draft, actor: string, resumeId = draft.run.id): Stop {
  return paused(withPublished(draft, `Paused by ${actor}.`), { type: 'resume', run_id: resumeId });
}

/** A push cannot be called back. So a run that is pushing pauses only after the push, unless that completes it. */
export function pause(draft: Draft, resumeId?: string): void {
  const { run, kind, moment } = draft;
  if (!kind.isPublishing(run)) stop(draft, 'pause', pauseStop(draft, moment.actor, resumeId));
  else if (run.pausing === null) draft.record(fact('run.pausing', { by: moment.actor }));
}

export function cancel(draft: Draft, step = 'cancel', reason = `Cancelled by ${draft.moment.actor}.`): void {
  stop(draft, step, { type: 'cancel', reason: withPublished(draft, reason) });
}

/** Takes back a job that no worker has, unless its run is at work again. */
export function withdrawJob(draft: Draft, jobId: string): void {
  const { run } = draft;
  const job = run.jobs.find(({ id }) => id === jobId);
  if (job && (run.stop !== null || run.pausing !== null)) draft.cancelJobs([job], { withdrawn: true });
}
