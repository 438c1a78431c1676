// Questions to a test ledger, and how its answers are put in a result.
import { clip, clipAtWord, type TestList } from '@slipway/contracts';
import type { Ledger, TestResult } from '@slipway/ledger';

const MAX_LISTED = 20;
const MAX_ID_LENGTH = 200;
export const MAX_OUTPUT_LENGTH = 12_000;
const MIN_FAILURE_LENGTH = 600;

export function testsThat(outcome: TestResult['outcome'], ledger: Ledger | null): TestResult[] {
  return ledger?.tests.filter((test) => test.outcome === outcome) ?? [];
}

export function idsOf(tests: readonly TestResult[]): Set<string> {
  return new Set(tests.map(({ id }) => id));
}

/** What failed in `failing` and not in `passing`. A file that failed to load has no entry of its own once it loads. */
export function flakyTests(failing: Ledger | null, passing: Ledger | null): TestResult[] {
  if (passing === null) return [];
  const stillFailing = idsOf(testsThat('failed', passing));
  return testsThat('failed', failing).filter(({ id }) => !stillFailing.has(id));
}

export function toTestList(tests: readonly TestResult[]): TestList {
  return { count: tests.length, ids: tests.slice(0, MAX_LISTED).map(({ id }) => clip(id, MAX_ID_LENGTH)) };
}

/** Each test with its failure text, as far as they fit in about `maxLength` characters. */
export function describeFailures(tests: readonly TestResult[], maxLength = MAX_OUTPUT_LENGTH): string {
  const shown = tests.slice(0, Math.min(MAX_LISTED, Math.ceil(maxLength / MIN_FAILURE_LENGTH)));
  const share = Math.floor(maxLength / shown.length);
  const more = tests.length > shown.length ? [`${tests.length - shown.length} more failed.`] : [];
  const described = shown.map(({ id, failure = '' }) => `FAILED ${id}\n${clipAtWord(failure, share)}`.trim());
  return [...described, ...more].join('\n\n');
}
