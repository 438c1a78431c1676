// Tests prove a change if they fail without it.
import type { JobEnvironment } from '@slipway/agent-jobs';
import { isTestPath } from '@slipway/gates';
import type { Ledger } from '@slipway/ledger';
import { withTestsOf } from '@slipway/test-trees';
import type { Judge } from '../judge';
import type { LedgerComparison } from '../ledgers/index';
import type { RanCommand } from '../run-commands';
import { idsOf, testsThat } from '../test-results';
import { runTrial, type Trial } from './trial';
import { proofOf, type OwnTests, type Proof } from './verdict';

/** In a new file or module, such a test cannot be put on the base without the code. */
const ADDS_RUST_TEST = /^\+\s*#\[(\w+::)*test\b/m;

/** `tested` is the run of the test command on the change. */
export async function proveChange(
  environment: JobEnvironment,
  judge: Judge,
  tested: RanCommand,
  comparison: LedgerComparison,
): Promise<Proof & Pick<Trial, 'retryMs'>> {
  const { job, mirror } = environment;
  const { tree } = await mirror.history.show(job.at.sha);
  const withTests = await withTestsOf(mirror, job.base, { tree }, null);
  const rest = await mirror.changedPaths(withTests, tree);
  if (rest.length === 0) return { proof: 'only_tests_changed' };
  const rust = rest.filter((path) => path.endsWith('.rs'));
  const hasUntriedTests = rust.length > 0 && ADDS_RUST_TEST.test(await mirror.patch(withTests, tree, rust));
  const testPaths = await mirror.changedPaths(job.base, withTests);
  if (testPaths.length === 0) return { proof: hasUntriedTests ? 'tests_inline' : 'no_tests_changed' };

  const { command, ledger } = tested;
  const where = 'at the base, with only the changed tests';
  const trial = await runTrial(environment, { tree: withTests, command, where, expectsLedger: ledger !== null });
  const own = ledger && (await ownTestsOf(ledger, judge, comparison, testPaths));
  const proof = { ...proofOf(trial, own), retryMs: trial.retryMs };
  return hasUntriedTests && proof.proof === 'pass_at_base' ? { ...proof, proof: 'tests_inline' } : proof;
}

async function ownTestsOf(
  ledger: Ledger,
  judge: Judge,
  comparison: LedgerComparison,
  testPaths: readonly string[],
): Promise<OwnTests> {
  const changed = await judge.changedTests();
  const passing = testsThat('passed', ledger);
  const added = comparison.added ?? passing.filter((test) => changed.wasAdded(test));
  const written = [...new Set([...added, ...passing.filter((test) => changed.wasEdited(test))])];

  const files = new Set(ledger.tests.map(({ file }) => file));
  const hasChangedSupport = testPaths.some((path) => isTestPath(path) && !files.has(path));
  const mended = idsOf(testsThat('failed', comparison.baseLedger));
  const affected = passing.filter(
    ({ id, file }) => hasChangedSupport || file === undefined || testPaths.includes(file) || mended.has(id),
  );
  return { ledger, added, written, affected };
}
