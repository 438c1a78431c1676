// Runs the tests that reviewers have attached to findings, each in a clean checkout of the job's commit.
import { succeeded, type JobEnvironment } from '@slipway/agent-jobs';
import type { AttachedTest, FindingTrial, TestToRun, TestTrial } from '@slipway/contracts';
import { causeOf, failureExcerpt } from '@slipway/gates';
import { editTree } from '@slipway/git';
import { WHOLE_SUITE } from '@slipway/ledger';
import { logOf } from '../failure-output';
import { writtenIn } from '../ledgers/written-tests';
import { showsFailedBuild } from '../proof/missing-code';
import { outcomeOf } from '../proof/outcomes';
import { runTrial, type Trial } from '../proof/trial';
import { describeFailures, testsThat } from '../test-results';
import { isOwnResult } from './own-results';

/** Each costs a run of the whole test command, and the lenses of a large change can attach dozens. */
const MAX_NEW_TESTS = 6;
const MAX_OUTPUT_LENGTH = 2000;

/** For the findings of one review. */
export async function runNewTests(environment: JobEnvironment, tests: readonly TestToRun[]): Promise<FindingTrial[]> {
  const output = `Only the first ${MAX_NEW_TESTS} tests of a round are run.`;
  return [
    ...(await runFindingTests(environment, tests.slice(0, MAX_NEW_TESTS))),
    ...tests.slice(MAX_NEW_TESTS).map(({ finding_id, index }) => ({ finding_id, index, ...notRun(output) })),
  ];
}

/** One at a time, since a test that does not compile, or ends the process, would take the others with it. */
export async function runFindingTests(
  environment: JobEnvironment,
  tests: readonly TestToRun[],
): Promise<FindingTrial[]> {
  const trials: FindingTrial[] = [];
  for (const test of tests)
    trials.push({ finding_id: test.finding_id, index: test.index, ...(await runOne(environment, test)) });
  return trials;
}

async function runOne(environment: JobEnvironment, test: TestToRun): Promise<TestTrial> {
  const { job, mirror, context } = environment;
  const command = job.commands.verify;
  if (command === null) return notRun('There is no test command.');
  const tree = await editTree(mirror, job.at.sha, { write: new Map([[test.path, test.content]]), move: new Map() });
  const where = `with the test of ${test.finding_id}`;
  const trial = await runTrial(environment, { tree, command, where, expectsLedger: job.baseline?.ledger !== null });
  // Masked here, since the adjudicator's prompt quotes it.
  const { result, output } = await trialOf(test, trial, context.masker.text(logOf(trial.process)));
  return { result, output: context.masker.text(output) };
}

/** `log` is the masked output of the `trial`. */
export async function trialOf(test: AttachedTest, trial: Trial, log: string): Promise<TestTrial> {
  const { process, ledger, isSetUp } = trial;
  if (!isSetUp) return notRun(`Set-up failed (${causeOf(process)}).`);
  const names = (await writtenIn(test.path, test.content)).map(({ name }) => name);
  const own = ledger?.tests.filter((result) => isOwnResult(result, test.path, names)) ?? [];

  const failing = own.filter((result) => result.name !== WHOLE_SUITE && outcomeOf(result) === 'failed');
  if (failing.length > 0) return { result: 'fails', output: describeFailures(failing, MAX_OUTPUT_LENGTH) };
  const unloaded = own.filter(({ outcome }) => outcome === 'failed');
  if (unloaded.length > 0) return { result: 'broken', output: describeFailures(unloaded, MAX_OUTPUT_LENGTH) };
  if (own.some(({ outcome }) => outcome === 'skipped')) return notRun('It was skipped.');
  // node:test reports a file that ends before its first test as passed.
  if (own.some(({ name }) => name !== WHOLE_SUITE)) return { result: 'passes', output: '' };

  const hasBrokenSuite = testsThat('failed', ledger).some(({ name }) => name === WHOLE_SUITE);
  if (hasBrokenSuite || (!succeeded(process) && showsFailedBuild(log)))
    return { result: 'broken', output: failureExcerpt(log, MAX_OUTPUT_LENGTH) };
  const why = ledger ? 'ran no test in that file' : 'gave no result for each test';
  return notRun(`The test command ${why} (${causeOf(process)}).`);
}

function notRun(output: string): TestTrial {
  return { result: 'not_run', output };
}
