// Tests prove a change if they fail without it.
import { succeeded, type JobEnvironment } from '@slipway/agent-jobs';
import type { Verification, VerifiedCommand } from '@slipway/contracts';
import { withTestsOf } from '@slipway/test-trees';
import type { Judge } from './judge';
import { runTests } from './run-commands';
import { idsOf, testsThat } from './test-results';

/** In a new file, or outside a test module, such a test cannot be put on the base without the code. */
const ADDS_RUST_TEST = /^\+\s*#\[(\w+::)*test\b/m;

/** `tested` is how the test command did on the change. */
export async function proveChange(
  environment: JobEnvironment,
  judge: Judge,
  tested: VerifiedCommand,
): Promise<Verification['proof']> {
  const { job, mirror } = environment;
  const { tree } = await mirror.history.show(job.at.sha);
  const withTests = await withTestsOf(mirror, job.base, { tree }, null);
  const rest = await mirror.changedPaths(withTests, tree);
  if (rest.length === 0) return 'only_tests_changed';
  const rust = rest.filter((path) => path.endsWith('.rs'));
  const hasUntriedTests = rust.length > 0 && ADDS_RUST_TEST.test(await mirror.patch(withTests, tree, rust));
  if ((await mirror.changedPaths(job.base, withTests)).length === 0)
    return hasUntriedTests ? 'tests_inline' : 'no_tests_changed';

  const unproven = hasUntriedTests ? 'tests_inline' : 'pass_at_base';
  const where = 'at the base, with only the changed tests';
  return environment.atTree(withTests, async (base) => {
    if (!(await base.setUp(where))) return 'not_run';
    const { result, ledger } = await runTests(base, tested.command, where);
    if (succeeded(result)) return unproven;
    if (!tested.known_failures || ledger === null) return 'fail_at_base';
    // The command fails with the change too, so only a test that does not fail there proves anything.
    const mended = testsThat('failed', ledger).length > tested.known_failures.count;
    const known = idsOf(testsThat('failed', (await judge.base()).ledger));
    return mended || testsThat('failed', ledger).some(({ id }) => !known.has(id)) ? 'fail_at_base' : unproven;
  });
}
