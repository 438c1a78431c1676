// What a person's pause or cancellation can stop, and what it comes too late for.
import { isWorking } from '@slipway/contracts';
import type { Draft } from './draft';
import { fact, type Stop } from './move';
import type { Run } from './run';
import { stop } from './stopping';

export const hasPublishJob = ({ jobs }: Run): boolean => jobs.some(({ kind }) => kind === 'publish');

/** For a run that is being paused. A parent pauses its children first, so any that still works is publishing. */
export function isBeingPublished(run: Run): boolean {
  return hasPublishJob(run) || run.children.some(({ report }) => report && isWorking(report.summary.state));
}

export function pauseBy(run: Run, actor: string, resumeId = run.id): Stop {
  const reason = `Paused by ${actor}.${publishedSoFar(run)}`;
  return { type: 'block', state: 'paused', reason, next: `slipway resume ${resumeId}` };
}

/**
 * A push cannot be called back, so the run is not said to be paused before it is known whether the push completes it.
 * `resumeId` is the parent's, if the whole set is paused.
 */
export function pause(draft: Draft, resumeId?: string): void {
  const { run, moment } = draft;
  if (!isBeingPublished(run)) stop(draft, 'pause', pauseBy(run, moment.actor, resumeId));
  else if (run.pausing === null) draft.record(fact('run.pausing', { by: moment.actor }));
}

/** Sentences to add to the reason of a stop, on what may be in the repositories all the same. */
export function publishedSoFar(run: Run): string {
  const { publishing, target, children } = run;
  const named = (sentence: string, which: typeof children): string =>
    which.length > 0 ? ` ${sentence}: ${which.map(({ name }) => name).join(', ')}.` : '';
  const delivered = children.filter(({ report }) => report?.delivery);
  const begun = children.filter(({ report }) => report?.publishing && !report.delivery);
  const hasBegun = publishing.own_heads.length > 0;
  const own = hasBegun ? ` It was being published, so the branch ${target?.branch} may exist.` : '';
  return own + named('Delivered already', delivered) + named('Being published, so its branch may exist', begun);
}

/** Takes back a job that no worker has, unless its run is at work again. */
export function withdraw(draft: Draft, jobId: string): void {
  const { jobs, stop: stopped, pausing } = draft.run;
  const job = jobs.find(({ id }) => id === jobId);
  if (job && (stopped !== null || pausing !== null)) draft.cancel([job], { withdrawn: true });
}
