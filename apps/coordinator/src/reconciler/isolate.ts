import type { LeaseGrace } from '../leases/lease-grace.service';
import { RETRY_SWEEP_MS } from '../sweep-timer/sweep-timer.service';

/**
 * Keeps the failure of one part of a sweep from stopping the others. Each part resolves to the milliseconds until it
 * needs the next sweep, or to nothing if it needs none. A part that fails is reported, and needs the next sweep soon.
 */
export async function isolate(
  grace: LeaseGrace,
  subject: Record<string, string>,
  part: Promise<number | void>,
): Promise<number> {
  try {
    return (await part) ?? Infinity;
  } catch (error) {
    grace.reportFailure(subject, error, 'Could not reconcile; trying again.');
    return RETRY_SWEEP_MS;
  }
}
