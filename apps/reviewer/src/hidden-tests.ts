// The jobs of `slipway eval` that run a task's hidden tests: those of the real change, which no agent has seen.
import { createHash } from 'node:crypto';
import { succeeded, type JobEnvironment } from '@slipway/agent-jobs';
import {
  clip,
  describeTests,
  type Expectation,
  type Grade,
  JobFailed,
  type JobInput,
  type TaskCheck,
} from '@slipway/contracts';
import { withTestsOf, resolveReference } from '@slipway/evaluation';
import type { Tree } from '@slipway/git';
import { type TestResult, WHOLE_SUITE } from '@slipway/ledger';
import { hasRunNoTest, plannedCommands, type RanCommand, runCommands, summaryOf } from './run-commands';
import { idsOf, testsThat, toTestList } from './test-results';

/** A request carries both lists. A sample of the first shows well enough that the hidden tests ran. */
const MAX_EXPECTED_TESTS = 2000;

/** It is in a comment of the real code, so no other code has it. */
const RUST_DOC_TEST = /^\S+ > doc > /;

const digestOf = ({ id }: TestResult): string => createHash('sha256').update(id).digest('hex').slice(0, 12);

export async function checkTask(environment: JobEnvironment<JobInput<'check-task'>>): Promise<TaskCheck> {
  const { job, mirror } = environment;
  const noTask = (summary: string, may_change: boolean): TaskCheck => ({ expected: null, summary, may_change });
  const reference = await resolveReference(mirror, job.base, job.reference);
  const withTests = await withTestsOf(mirror, job.base, reference, job.commands.verify);
  const before = await environment.atTree(withTests, (at) => setUpAndTest(at, 'without the real change'));
  if (before.purpose === 'setup') return noTask(`Without the change, ${describe(before)}.`, true);
  if (succeeded(before.process)) return noTask('Its tests pass without the change.', false);

  // The repositories of SWE-bench mostly have tests that fail on any one machine, and its own harness passes over them.
  const tolerates = job.tolerates_failing === true || job.reference.type === 'patches';
  const isGood = (ran: RanCommand): boolean =>
    succeeded(ran.process) ? ran.purpose === 'verify' : tolerates && mendedTests(before, ran).length > 0;
  const after = await testUntil(environment, reference.tree, 'with the real change', isGood);
  const failing = testsThat('failed', after.ledger);
  if (!isGood(after) || failing.length > MAX_EXPECTED_TESTS) {
    const hint = mendedTests(before, after).length > 0 && !tolerates ? ' With --tolerate-failing it is a task.' : '';
    return noTask(`With the change, ${describe(after)}.${hint}`, true);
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

export async function grade(environment: JobEnvironment<JobInput<'grade'>>): Promise<Grade> {
  const { job, mirror } = environment;
  const reference = await resolveReference(mirror, job.base, job.reference);
  if ((await mirror.changedPaths(job.at.sha, reference.tree)).length === 0)
    return { solved: true, same_tree: true, summary: 'It has the files of the real change, with which they pass.' };

  const withTests = await withTestsOf(mirror, job.at.sha, reference, job.commands.verify);
  const isSolved = (ran: RanCommand): boolean => shortfall(ran, job.expected) === null;
  const ran = await testUntil(environment, withTests, 'with the hidden tests', isSolved);
  if (ran.purpose === 'setup') await requireSetUp(environment, reference.tree);
  const fault = shortfall(ran, job.expected);
  return { solved: fault === null, same_tree: false, summary: fault ?? `They pass (${summaryOf(ran)}).` };
}

/** A registry that is down must not count against the work. */
async function requireSetUp(environment: JobEnvironment, reference: Tree): Promise<void> {
  const setUp = (at: JobEnvironment): Promise<boolean> => at.aloneAgain((again) => again.setUp('with the real change'));
  if (await environment.atTree(reference, setUp)) return;
  throw new JobFailed('needs_person', 'Set-up fails with the real change too by now; slipway logs has its output.');
}

/** Why the hidden tests do not count as passed. Null if they do. */
function shortfall(ran: RanCommand, { fail_to_pass, always_failing }: Expectation): string | null {
  const excused = new Set(always_failing);
  const failed = testsThat('failed', ran.ledger);
  const unexcused = failed.filter((test) => !excused.has(digestOf(test)));
  if (!succeeded(ran.process)) {
    if (unexcused.length > 0) return `They fail in ${describeTests(toTestList(unexcused))}.`;
    if (failed.length === 0 || ran.process.ending !== 'exited') return `With them, ${describe(ran)}.`;
  }
  const passed = new Set(testsThat('passed', ran.ledger).map(digestOf));
  const missing = fail_to_pass.filter((digest) => !passed.has(digest)).length;
  if (missing > 0) return `Of the ${fail_to_pass.length} that the real change mends, ${missing} did not run.`;
  return hasRunNoTest(ran) ? 'None of them ran.' : null;
}

/** Gives a try that is not good one more, apart from other jobs, so that no flake or collision decides a figure. */
function testUntil(
  environment: JobEnvironment,
  tree: Tree,
  where: string,
  isGood: (ran: RanCommand) => boolean,
): Promise<RanCommand> {
  return environment.atTree(tree, async (at) => {
    const first = await setUpAndTest(at, where);
    if (isGood(first) || first.process.ending !== 'exited') return first;
    return at.aloneAgain((again) => setUpAndTest(again, `${where}, again`));
  });
}

/** The test command's result, or that of a set-up which has failed. */
async function setUpAndTest(environment: JobEnvironment, where: string): Promise<RanCommand> {
  const planned = plannedCommands({ ...environment.job.commands, checks: {} });
  const last = (await runCommands(environment, planned, where)).at(-1);
  if (!last) throw new Error('A task was given to a worker with no test command.');
  return last;
}

function describe(ran: RanCommand): string {
  return `\`${clip(ran.command, 200)}\` fails (${summaryOf(ran)})`;
}
