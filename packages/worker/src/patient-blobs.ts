import { isOutage } from '@slipway/bus';
import type { Blobs } from '@slipway/contracts';
import { backoffMs, pause } from './waiting';

/** A request that NATS does not permit also goes unanswered, and must not hold its job for ever. */
const PATIENCE_MS = 600_000;

/** Waits out an outage of NATS, which would otherwise cost the work that an agent has just finished. Both calls are safe to repeat. */
export function patientBlobs(blobs: Blobs, stop: AbortSignal): Blobs {
  async function patiently<Value>(move: () => Promise<Value>): Promise<Value> {
    const deadline = Date.now() + PATIENCE_MS;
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
    putFile: (path) => patiently(() => blobs.putFile(path)),
    getFile: (ref, path) => patiently(() => blobs.getFile(ref, path)),
  };
}
