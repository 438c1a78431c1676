// A commit makes a task for `slipway eval` if its tests fail without its change, and pass with it.
import { succeeded, type JobEnvironment } from '@slipway/agent-jobs';
import { clip, describeTests, type JobInput, type TaskCheck } from '@slipway/contracts';
import { resolveReference } from '@slipway/evaluation';
import { withTestsOf } from '@slipway/test-trees';
import { type TestResult, WHOLE_SUITE } from '@slipway/ledger';
import { describeFailure, digestOf, setUpAndTest, testUntil } from './hidden-tests';
import type { RanCommand } from './run-commands';
import { idsOf, testsThat, toTestList } from './test-results';

/** A request carries both lists. A sample of the first shows well enough that the hidden tests ran. */
const MAX_EXPECTED_TESTS = 2000;

/** It is in a comment of the real code, so no other code has it. */
const RUST_DOC_TEST = /^\S+ > doc > /;

export async function checkTask(environment: JobEnvironment<JobInput<'check-task'>>): Promise<TaskCheck> {
  const { job, mirror } = environment;
  const noTask = (summary: string, may_change: boolean): TaskCheck => ({ expected: null, summary, may_change });
  const reference = await resolveReference(mirror, job.base, job.reference);
  const withTests = await withTestsOf(mirror, job.base, reference, job.commands.verify);
  const before = await environment.atTree(withTests, (at) => setUpAndTest(at, 'without the real change'));
  if (before.purpose === 'setup') return noTask(`Without the change, ${describeFailure(before)}.`, true);
  if (succeeded(before.process)) return noTask('Its tests pass without the change.', false);

  // The repositories of SWE-bench mostly have tests that fail on any one machine, and its own harness passes over them.
  const tolerates = job.tolerates_failing === true || job.reference.type === 'patches';
  // Only tests can be tolerated, and not a build that fails after them.
  const isTolerable = (ran: RanCommand): boolean =>
    testsThat('failed', ran.ledger).length > 0 && mendedTests(before, ran).length > 0;
  const isGood = (ran: RanCommand): boolean =>
    succeeded(ran.process) ? ran.purpose === 'verify' : tolerates && isTolerable(ran);
  const after = await testUntil(environment, reference.tree, 'with the real change', isGood);
  const failing = testsThat('failed', after.ledger);
  if (!isGood(after) || failing.length > MAX_EXPECTED_TESTS) {
    const hint = isTolerable(after) && !tolerates ? ' With --tolerate-failing it is a task.' : '';
    return noTask(`With the change, ${describeFailure(after)}.${hint}`, true);
  }
  const again = await environment.atTree(withTests, (at) => setUpAndTest(at, 'without the real change, again'));
  const [once, twice] = [mendedTests(before, after), idsOf(mendedTests(again, after))];
  const mended = once.filter(({ id }) => twice.has(id));
  if (succeeded(again.process) || (once.length > 0 && mended.length === 0))
    return noTask('Without the change, its tests fail only now and then.', false);
  const expected = {
    fail_to_pass: mended.slice(0, MAX_EXPECTED_TESTS).map(digestOf),
    always_failing: failing.map(digestOf),
  };
  const what = mended.length > 0 ? describeTests(toTestList(mended)) : `\`${clip(after.command, 100)}\``;
  return { expected, summary: `The change mends ${what}.`, may_change: false };
}

/** The tests that pass only with the change. If none failed by name, they did not compile or load, and so never ran. */
function mendedTests(before: RanCommand, after: RanCommand): TestResult[] {
  const passing = testsThat('passed', after.ledger).filter(({ id }) => !RUST_DOC_TEST.test(id));
  const failed = testsThat('failed', before.ledger);
  const [failedIds, ranIds] = [idsOf(failed), idsOf(before.ledger?.tests ?? [])];
  const named = passing.filter(({ id }) => failedIds.has(id));
  const someDidNotRun = failed.length === 0 || failed.some(({ name }) => name === WHOLE_SUITE);
  return named.length > 0 || !someDidNotRun ? named : passing.filter(({ id }) => !ranIds.has(id));
}
