// A person's decision can name what that person saw, so that a late decision is not applied to something else.
import { isBlocked, type Question } from '@slipway/contracts';
import { sha256 } from './identity';
import type { RunKind } from './run-kind';
import type { BaseRun } from './state';

/** The order of keys changes when a run is stored and read again. */
function sortKeys(_key: string, value: unknown): unknown {
  if (value === null || typeof value !== 'object' || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([first], [second]) => (first < second ? -1 : 1)));
}

/**
 * `shown` is what a person reads beside the question. A fingerprint is made from content and not from a counter, so it
 * stays the same while the same thing is asked, and a restored backup cannot use it for something else.
 */
export function hashDecision(run: BaseRun, question: Question | null, shown: unknown): string {
  return sha256(JSON.stringify([run.id, question, shown], sortKeys)).slice(0, 8);
}

/** The `about` of a run's summary. Undefined unless the run is blocked. */
export function currentFingerprint<Run extends BaseRun>(
  run: Run,
  fingerprint: RunKind<Run>['fingerprint'],
): string | undefined {
  return run.stop && isBlocked(run.state) ? fingerprint(run, run.stop.question) : undefined;
}
