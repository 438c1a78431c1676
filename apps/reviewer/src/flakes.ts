// A command that failed has run again on the same commit, apart from other jobs. This makes one result of the two.
import { isChangesFault, type VerifiedCommand } from '@slipway/contracts';
import { type TestResult, WHOLE_SUITE } from '@slipway/ledger';
import type { Judge } from './judge';
import type { RanCommand } from './run-commands';
import { describeFailures, flakyTests, idsOf, toTestList } from './test-results';

export interface Try {
  ran: RanCommand;
  verdict: VerifiedCommand;
}

export async function settleTries(judge: Judge, first: Try, second: Try): Promise<Try> {
  if (isChangesFault(first.verdict) === isChangesFault(second.verdict)) return second;
  const [bad, good] = isChangesFault(first.verdict) ? [first, second] : [second, first];
  const flaky = flakyTests(bad.ran.ledger, good.ran.ledger);
  const flake = { summary: bad.verdict.summary, tests: toTestList(flaky) };
  const own = bad.ran.purpose === 'verify' ? await ownFlakes(judge, bad.ran, flaky) : null;
  if (own === null) return { ...good, verdict: { ...good.verdict, flake } };

  const summary = `It passed in only one of two tries, and the change's own tests may not flake (${flake.summary})`;
  const named = own.length > 0 && { new_failures: toTestList(own), output: describeFailures(own) };
  return { ...bad, verdict: { ...bad.verdict, summary, ...named } };
}

/**
 * Those of the `flaky` tests that the change added or edited. Null if it is not to blame, and empty if it may be but
 * no ledger says which test failed.
 */
async function ownFlakes(judge: Judge, failed: RanCommand, flaky: readonly TestResult[]): Promise<TestResult[] | null> {
  const changed = await judge.changedTests();
  if (failed.ledger === null || failed.process.ending === 'timed_out') {
    const flakesAtBase = (await judge.atBase(failed))?.flake !== undefined;
    return changed.any && !flakesAtBase ? [] : null;
  }
  const { ledger } = await judge.base();
  const before = ledger && idsOf(ledger.tests);
  const own = flaky.filter((test) =>
    test.name === WHOLE_SUITE
      ? changed.mayHideOwnTests(test)
      : before?.has(test.id) === false || changed.wasEdited(test),
  );
  return own.length > 0 ? own : null;
}
