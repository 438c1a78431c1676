// The tests that reviewers attach to their findings, and how those did when Slipway ran them.
import * as z from 'zod';

export const MAX_TESTS_PER_REVIEW = 3;
export const MAX_ATTACHED_TEST_LENGTH = 8000;

export const AttachedTest = z.object({ path: z.string(), content: z.string() });
export type AttachedTest = z.infer<typeof AttachedTest>;

export const TestTrial = z.object({
  /**
   * `fails`: by an assertion, or by an error of the code under test.
   * `broken`: it does not load or compile, or calls something that does not exist.
   * `not_run`: it was skipped, or no result for it is known.
   */
  result: z.enum(['fails', 'passes', 'broken', 'not_run']),
  /** The failure, or why there is no result. */
  output: z.string(),
});
export type TestTrial = z.infer<typeof TestTrial>;

/** It has a `trial` once it has been run. */
export const FindingTest = AttachedTest.extend({ trial: TestTrial.optional() });
export type FindingTest = z.infer<typeof FindingTest>;

/** Findings that are merged keep the tests of all, and two of those may have one path. */
const Place = { finding_id: z.string(), index: z.int() };

export const TestToRun = AttachedTest.extend(Place);
export type TestToRun = z.infer<typeof TestToRun>;

export const FindingTrial = TestTrial.extend(Place);
export type FindingTrial = z.infer<typeof FindingTrial>;

export function testsToRun(finding_id: string, tests: readonly AttachedTest[] = []): TestToRun[] {
  return tests.map(({ path, content }, index) => ({ finding_id, index, path, content }));
}

/** The tests of one finding, each with its trial if that is among the `trials`. */
export function withTrials(id: string, tests: readonly AttachedTest[], trials: readonly FindingTrial[]): FindingTest[] {
  return tests.map(({ path, content }, at) => {
    const trial = trials.find(({ finding_id, index }) => finding_id === id && index === at);
    return { path, content, ...(trial && { trial: { result: trial.result, output: trial.output } }) };
  });
}

export function failingTests(tests: readonly FindingTest[] = []): FindingTest[] {
  return tests.filter(({ trial }) => trial?.result === 'fails');
}

const TRIAL_RESULTS: Record<TestTrial['result'], string> = {
  fails: 'failed on the commit that was reviewed',
  passes: 'passed on the commit that was reviewed',
  broken: 'does not load or compile',
  not_run: 'gave no result',
};

export function describeFindingTest({ path, trial }: FindingTest): string {
  return `The reviewer's test ${path} ${trial ? TRIAL_RESULTS[trial.result] : 'has not been run'}.`;
}

export function distinctTests<Test extends AttachedTest>(tests: readonly Test[]): Test[] {
  const isSame = (one: Test, other: Test): boolean => one.path === other.path && one.content === other.content;
  return tests.filter((test, at) => tests.findIndex((other) => isSame(test, other)) === at);
}
