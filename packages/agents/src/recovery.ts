import { setTimeout as sleep } from 'node:timers/promises';
import { JobParked, type Carry, type Envelope, type JobFailed } from '@slipway/contracts';
import type { ActivityLog } from './activity-log';
import type { ModelError } from './adapters/types';
import { classifyModelError, jobFailureFor, type ClassifiedError } from './model-errors';
import { RetryWaits } from './retry-waits';
import type { AgentCall } from './types';

const MAX_OVERFLOWS = 2;
/** How long to park when the provider does not say when its limit resets. */
const DEFAULT_PARK_MS = 5 * 60_000;
/** Six hours of such parks outlast a subscription's five-hour limit, whose reset Codex may not pass on. */
const MAX_IDLE_PARKS = 72;

/** Decides what one job does about each error of its model: wait, start a new agent session, park or fail. */
export class Recovery {
  private overflows = 0;
  private hasProgressed = false;
  private readonly waits: RetryWaits;

  constructor(
    private readonly call: Pick<AgentCall<Envelope>, 'job' | 'reporter' | 'signal' | 'env'>,
    private readonly activity: ActivityLog,
  ) {
    this.waits = new RetryWaits(call.job.limits.rate_limit_wait_s * 1000);
  }

  modelAnswered(): void {
    this.hasProgressed = true;
    this.waits.resetBackoff();
  }

  /** Says where to ask again, after any wait. Rejects with JobFailed or JobParked if asking again cannot succeed. */
  async from(modelError: ModelError): Promise<'same_session' | 'new_session'> {
    const { reporter, signal } = this.call;
    const error = classifyModelError(modelError, new Date());
    // With nothing done yet, a fresh session would be sent the very same request.
    const canShrink = (error.type === 'overflow' || error.type === 'too_large') && this.activity.summary() !== '';
    if (canShrink && this.overflows++ < MAX_OVERFLOWS) {
      const what =
        error.type === 'overflow' ? "The model's context is full" : 'The request is too large for the account';
      reporter.trace('warning', `${what}; a fresh session goes on from a summary.`);
      return 'new_session';
    }
    if (error.type !== 'rate_limit' && error.type !== 'outage') throw this.stop(error);

    const waitMs = this.waits.nextWait(error.resetInMs);
    if (waitMs === null) throw error.type === 'outage' ? this.stop(error) : this.park(error);
    const what = error.type === 'rate_limit' ? 'is rate-limited' : 'did not answer';
    reporter.trace('warning', `The model ${what}; going on in ${Math.ceil(waitMs / 1000)} s.`, error.message);
    await sleep(waitMs, undefined, { signal }).catch(() => signal.throwIfAborted());
    return 'same_session';
  }

  /** A fault of the account or the provider is no fault of the work so far, which is kept for when it is mended. */
  private stop(error: ClassifiedError): JobFailed | JobParked {
    const failure = jobFailureFor(error, this.call.job.agent, this.call.env);
    // Only once in a row: a request that always breaks the connection would otherwise be paid for without end.
    if (error.type === 'outage' && this.hasProgressed && !this.call.job.carry?.outage)
      return this.parked(0, { outage: true });
    const isLimit = error.type === 'spending_cap' || error.type === 'too_large';
    const keepsWork = isLimit || (this.hasProgressed && (error.type === 'no_credit' || error.type === 'key_refused'));
    return keepsWork ? this.parked(DEFAULT_PARK_MS, { needs_person: failure.message }) : failure;
  }

  private park(error: ClassifiedError): JobParked {
    const { job, reporter } = this.call;
    const idleParks = this.hasProgressed ? 0 : (job.carry?.idle_parks ?? 0) + 1;
    if (idleParks > MAX_IDLE_PARKS) {
      const { message } = jobFailureFor(error, job.agent, this.call.env);
      const needs_person = `The job was parked ${MAX_IDLE_PARKS} times in a row and got nothing done. ${message}`;
      return this.parked(DEFAULT_PARK_MS, { needs_person });
    }
    // Park for at least the limit, since a provider that keeps asking for short waits would otherwise be asked forever.
    const parkMs = Math.max(error.resetInMs ?? DEFAULT_PARK_MS, job.limits.rate_limit_wait_s * 1000);
    reporter.trace('warning', `The model is rate-limited for ${Math.ceil(parkMs / 1000)} s.`, error.message);
    return this.parked(parkMs, idleParks > 0 ? { idle_parks: idleParks } : {});
  }

  private parked(forMs: number, why: Pick<Carry, 'idle_parks' | 'needs_person' | 'outage'>): JobParked {
    return new JobParked(new Date(Date.now() + forMs), { summary: this.activity.summary(), work: null, ...why });
  }
}
