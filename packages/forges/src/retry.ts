import { setTimeout as sleep } from 'node:timers/promises';
import { JobParked } from '@slipway/contracts';
import { TransientError, RateLimited, Refused } from './errors';

const BACKOFF_MS = [200, 600, 1800];
const MAX_WAIT_MS = 30_000;

/**
 * Repeats the whole of `operation`, never a single request, so that each try reads its token afresh, looks before it
 * writes and renews its lease.
 */
export async function withRetries<Result>(operation: () => Promise<Result>): Promise<Result> {
  const backoffMs = [...BACKOFF_MS];
  let waitedMs = 0;
  let refusedBefore = false;
  for (;;) {
    try {
      return await operation();
    } catch (error) {
      if (error instanceof RateLimited) {
        waitedMs += error.waitMs;
        if (waitedMs > MAX_WAIT_MS)
          throw new JobParked(new Date(Date.now() + error.waitMs), { summary: '', work: null });
        await sleep(error.waitMs);
      } else if (error instanceof TransientError && backoffMs.length > 0) {
        await sleep(backoffMs.shift());
      } else if (error instanceof Refused && error.status === 401 && !refusedBefore) {
        // The token may have been replaced since it was read.
        refusedBefore = true;
      } else {
        throw error;
      }
    }
  }
}
