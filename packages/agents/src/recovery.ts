import { setTimeout as sleep } from 'node:timers/promises';
import { JobParked, type Envelope } from '@slipway/contracts';
import type { ActivityLog } from './activity-log';
import type { ModelError } from './adapters/types';
import { classifyModelError, jobFailureFor } from './model-errors';
import { RetryWaits } from './retry-waits';
import type { AgentCall } from './types';

const MAX_OVERFLOWS = 2;
/** How long to park when the provider does not say when its limit resets. */
const DEFAULT_PARK_MS = 5 * 60_000;

/** Decides what one job does about each error of its model: wait, start a new agent session, park or fail. */
export class Recovery {
  private overflows = 0;
  private readonly waits: RetryWaits;

  constructor(
    private readonly call: Pick<AgentCall<Envelope>, 'job' | 'reporter' | 'signal'>,
    private readonly activity: ActivityLog,
  ) {
    this.waits = new RetryWaits(call.job.limits.rate_limit_wait_s * 1000);
  }

  modelAnswered(): void {
    this.waits.resetBackoff();
  }

  /** Says where to ask again, after any wait. Rejects with JobFailed or JobParked if asking again cannot succeed. */
  async from(modelError: ModelError): Promise<'same_session' | 'new_session'> {
    const { job, reporter, signal } = this.call;
    const error = classifyModelError(modelError, new Date());
    if (error.type === 'overflow' && this.overflows++ < MAX_OVERFLOWS) {
      reporter.trace('warning', "The model's context is full; a fresh session goes on from a summary.");
      return 'new_session';
    }
    if (error.type !== 'rate_limit' && error.type !== 'outage') throw jobFailureFor(error, job.agent);

    const waitMs = this.waits.nextWait(error.resetInMs);
    if (waitMs !== null) {
      const what = error.type === 'rate_limit' ? 'is rate-limited' : 'did not answer';
      reporter.trace('warning', `The model ${what}; going on in ${Math.ceil(waitMs / 1000)} s.`, error.message);
      await sleep(waitMs, undefined, { signal }).catch(() => signal.throwIfAborted());
      return 'same_session';
    }
    if (error.type === 'outage') throw jobFailureFor(error, job.agent);
    // Park for at least the limit, since a provider that keeps asking for short waits would otherwise be asked forever.
    const parkMs = Math.max(error.resetInMs ?? DEFAULT_PARK_MS, job.limits.rate_limit_wait_s * 1000);
    reporter.trace('warning', `The model is rate-limited for ${Math.ceil(parkMs / 1000)} s.`, error.message);
    throw new JobParked(new Date(Date.now() + parkMs), { summary: this.activity.summary(), work: null });
  }
}
