// What follows when a job fails: another try, a wait, or a stop.
import { count, jobKey, type FailureCause, type JobPurpose } from '@slipway/contracts';
import type { WorkSoFar } from './run-kind';
import type { BaseRun, Setback } from './state';
import { paused, type Stop, type WantedJob } from './step';

const OUTAGE_WAITS_S = [1, 5, 15, 60];

export function setbackOf(run: BaseRun, purpose: JobPurpose): Setback | undefined {
  return run.setbacks[jobKey(purpose)];
}

/** When a job that has just failed may be tried again. Null for at once. */
export function retryTime(setback: Setback | undefined, cause: FailureCause, now: string): string | null {
  const waitS = cause === 'transient' ? OUTAGE_WAITS_S[setback?.outages ?? 0] : undefined;
  return waitS === undefined ? null : new Date(Date.parse(now) + waitS * 1000).toISOString();
}

/** The stop that earlier failures call for, or null if all of `jobs` may be tried. */
export function setbackStop(run: BaseRun, work: WorkSoFar, jobs: readonly WantedJob[]): Stop | null {
  return jobs.map((job) => failureStop(run, work, job)).find((stop) => stop !== null) ?? lossStop(run, work);
}

function failureStop(run: BaseRun, work: WorkSoFar, { purpose, label }: WantedJob): Stop | null {
  const setback = setbackOf(run, purpose);
  if (!setback?.failure) return null;
  const { cause, message } = setback.failure;
  const resume = { type: 'resume', run_id: run.id } as const;
  const gaveUp = (times: number): Stop =>
    paused(`The job "${label}" failed ${count(times, 'time')}: ${message}`, resume);
  switch (cause) {
    case 'agent':
    case 'timeout':
      return setback.agent_failures > run.settings.limits.agent_retries ? gaveUp(setback.agent_failures) : null;
    case 'transient':
      return setback.outages > OUTAGE_WAITS_S.length ? gaveUp(setback.outages) : null;
    case 'needs_person':
      // A plain resume tries the same ref again, which does not help if the ref is wrong.
      return paused(message, work.is_adopting ? { type: 'retry_commit', run_id: run.id } : resume);
    case 'bad_input':
      // Once there is a plan there is work to keep, so the run stays open.
      return work.plan === null ? { type: 'fail', reason: message } : paused(message, resume);
    case 'budget':
    case 'lost_work':
      return null;
  }
}

/** One outage of the object store can lose a commit of every task. Far more losses would be paid for without end. */
function lossStop(run: BaseRun, { plan }: WorkSoFar): Stop | null {
  if (run.lost_commits <= 2 * (plan?.tasks.length ?? 0) + 20) return null;
  const lost = count(run.lost_commits, 'commit');
  const reason = `The object store has lost ${lost} of this run. Check the storage of NATS.`;
  return paused(reason, { type: 'resume', run_id: run.id });
}
