import { isOutage } from '@slipway/bus';
import type { Blobs } from '@slipway/contracts';
import { backoffMs, pause } from './waiting';

/** A request that NATS does not permit looks like an outage, and must not hold up its job for ever. */
const MAX_WAIT_MS = 600_000;

/** Retries through an outage of NATS, which would otherwise lose an agent's work. Both calls are safe to repeat. */
export function retryingBlobs(blobs: Blobs, stop: AbortSignal): Blobs {
  async function withRetries<Value>(move: () => Promise<Value>): Promise<Value> {
    const deadline = Date.now() + MAX_WAIT_MS;
    for (let tries = 0; ; tries++) {
      try {
        return await move();
      } catch (error) {
        if (!isOutage(error) || stop.aborted || Date.now() > deadline) throw error;
        await pause(backoffMs(tries), stop);
      }
    }
  }
  return {
    putFile: (path) => withRetries(() => blobs.putFile(path)),
    getFile: (ref, path) => withRetries(() => blobs.getFile(ref, path)),
  };
}
