import type { Identity } from './result';

export const RUN_TRAILER = 'Slipway-Run';
export const IDENTITY_TRAILER = 'Slipway-Identity';

/** What every commit that Slipway makes says of where it came from. */
export function trailersOf(runId: string, identity: Identity): Record<string, string> {
  return { [RUN_TRAILER]: runId, [IDENTITY_TRAILER]: JSON.stringify(identity) };
}
