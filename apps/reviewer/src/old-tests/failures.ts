// Which failures of the old tests the change is the cause of.
import { type Ledger, type TestResult, WHOLE_SUITE } from '@slipway/ledger';
import type { TestedBase } from '../base';
import type { TestRun } from '../run-commands';
import { idsOf, testsThat } from '../test-results';

/** The tests that passed at the base, and never flaked there. A file that loads has no entry of its own. */
export function failuresSinceBase(ledger: Ledger | null, base: TestedBase): TestResult[] {
  const [passed, failed] = [idsOf(testsThat('passed', base.ledger)), idsOf(testsThat('failed', base.ledger))];
  const flaky = new Set(base.baseline.commands.flatMap(({ flake }) => flake?.tests.ids ?? []));
  return testsThat('failed', ledger).filter(
    ({ id, name }) => !flaky.has(id) && (name === WHOLE_SUITE ? !failed.has(id) : passed.has(id)),
  );
}

/** `second` is another run of the same tests, or null if that did not fail. */
export function withoutFlakes(failed: readonly TestResult[], second: TestRun | null): TestResult[] {
  if (second === null) return [];
  const outcomes = new Map(second.ledger?.tests.map(({ id, outcome }) => [id, outcome]));
  const isCutShort = second.ledger === null || second.ledger.stopped_early === true;
  return failed.filter(({ id }) => (outcomes.has(id) ? outcomes.get(id) === 'failed' : isCutShort));
}

/** How many of the tests that passed at the base have no result. */
export function untriedCount(ledger: Ledger | null, base: Ledger): number {
  const reported = idsOf(ledger?.tests ?? []);
  return testsThat('passed', base).filter(({ id }) => !reported.has(id)).length;
}
