// The tests that reviewers have attached to findings.
import type { Finding, FindingTest, TestTrial } from '@slipway/contracts';
import { paragraphs, section } from './markup';

const HEADING = 'Attached tests';

const RESULTS: Record<TestTrial['result'], string> = {
  fails: 'It fails on this commit.',
  passes: 'It passes on this commit, so it does not show the fault.',
  broken: 'It is broken on this commit: it does not load or compile, or calls something that does not exist.',
  not_run: 'It gave no result on this commit.',
};

export function testsForAdjudicator(findings: readonly Finding[]): string {
  return section(
    HEADING,
    'Reviewers wrote these to show their findings, and Slipway ran each in a clean checkout. A finding whose test ' +
      'fails is no `false_positive`, and Slipway treats that judgment as valid. The other grounds stay, so check ' +
      'that what the test expects is what the request calls for. If you uphold the finding, the fix has to pass the ' +
      'test, unless you set `test_is_wrong`. Any other result proves nothing: judge that finding by the code.',
    describeTests(findings),
  );
}

export function testsForFixer(findings: readonly Finding[]): string {
  return section(
    HEADING,
    'Reviewers wrote these to show their findings, and they are not in the working directory. Slipway runs its own ' +
      'copy of each that has failed, at that path, and the finding comes back until that copy runs and passes. ' +
      "Add such a test to the change at the same path, if it fits the repository's tests. In another file, give it " +
      'another name, or the two may not compile together. If correct code cannot pass it, do not bend the code: say ' +
      'why in `summary`, and a person decides.',
    describeTests(findings),
  );
}

function describeTests(findings: readonly Finding[]): string {
  return paragraphs(...findings.flatMap(({ id, tests = [] }) => tests.map((test) => describeTest(id, test))));
}

function describeTest(id: string, { path, content, trial }: FindingTest): string {
  const result = [RESULTS[trial?.result ?? 'not_run'], trial?.output].filter(Boolean).join('\n');
  return paragraphs(`The test of ${id}, ${path}:\n${content.trimEnd()}`, result);
}
