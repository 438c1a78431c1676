// What follows when a job fails: another try, a wait, or a stop.
import { count, type FailureCause } from '@slipway/contracts';
import type { Stop, Wanted } from './move';
import type { Run, Setback } from './run';

export const NO_SETBACK: Setback = { agent_failures: 0, outages: 0, failure: null, not_before: null, parked: null };

const OUTAGE_WAITS_S = [1, 5, 15, 60];

export function retryTime(setback: Setback | undefined, cause: FailureCause, now: string): string | null {
  const waitS = cause === 'transient' ? OUTAGE_WAITS_S[setback?.outages ?? 0] : undefined;
  return waitS === undefined ? null : new Date(Date.parse(now) + waitS * 1000).toISOString();
}

/** The stop that a piece of work has earned, or null if it may be tried (again). */
export function setbackStop(run: Run, { key, label }: Wanted): Stop | null {
  const setback = run.setbacks[key];
  if (!setback?.failure) return null;
  const { cause, message } = setback.failure;
  // A plain resume tries the same ref again, which is no way on if the ref is wrong.
  const next = `slipway resume ${run.id}${run.adopting !== null && cause === 'needs_person' ? ' [--from REF | --no-from]' : ''}`;
  const pause = (reason: string): Stop => ({ type: 'block', state: 'paused', reason, next });
  const failed = (times: number): Stop => pause(`The job "${label}" failed ${count(times, 'time')}: ${message}`);
  switch (cause) {
    case 'agent':
    case 'timeout':
      return setback.agent_failures > run.settings.limits.agent_retries ? failed(setback.agent_failures) : null;
    case 'transient':
      return setback.outages > OUTAGE_WAITS_S.length ? failed(setback.outages) : null;
    case 'needs_person':
      return pause(message);
    case 'bad_input':
      // Once an agent has been paid there is work to keep, so the run stays open.
      return run.plan === null ? { type: 'fail', reason: message } : pause(message);
    case 'budget':
    case 'lost_work':
      return null;
  }
}
