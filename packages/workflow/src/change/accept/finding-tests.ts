// A reviewer's test that fails proves its finding. Once that is upheld, every later commit has to pass the test.
import {
  distinctTests,
  failingTests,
  testsToRun,
  withTrials,
  type FactData,
  type Finding,
  type TestToRun,
  type Verification,
} from '@slipway/contracts';
import type { TrackedFinding } from '../evidence';
import { withoutHistory } from '../findings';
import type { ChangeRun } from '../state';

/** What each verification runs. A waiver ends a finding's tests. */
export function requiredTestsOf({ findings }: ChangeRun): TestToRun[] {
  return findings.flatMap(({ id, status, required_tests }) =>
    status === 'waived' ? [] : testsToRun(id, required_tests),
  );
}

/** A test binds the fix, unless the adjudicator agrees with the finding and says that the test itself is wrong. */
export function withJudgedTests(
  finding: TrackedFinding,
  { judgment, upheld, tests }: FactData<'finding.judged'>,
): TrackedFinding {
  if (!tests) return finding;
  if (!upheld) return { ...finding, tests };
  if (judgment.valid && judgment.test_is_wrong) return { ...finding, tests: undefined };
  const proving = failingTests(tests).map(({ path, content }) => ({ path, content }));
  return { ...finding, tests, required_tests: distinctTests([...(finding.required_tests ?? []), ...proving]) };
}

/** For a commit that passes its own tests: the findings that seemed settled, and whose tests it does not pass. */
export function returnedFindings({ findings }: ChangeRun, { finding_tests = [] }: Verification): Finding[] {
  return findings.flatMap((finding): Finding[] => {
    if (finding.status === 'waived' || finding.status === 'valid') return [];
    const tried = withTrials(finding.id, finding.required_tests ?? [], finding_tests);
    const tests = tried.filter(({ trial }) => trial?.result !== 'passes');
    const judgment = finding.judgment?.valid ? finding.judgment : null;
    return tests.length > 0 ? [{ ...withoutHistory(finding), status: 'valid', judgment, tests }] : [];
  });
}

function isHeldByTest({ status, required_tests = [] }: TrackedFinding): boolean {
  return status === 'valid' && required_tests.length > 0;
}

/** A new report of a finding that its test has brought back would put it before the adjudicator again. */
export function withoutReturned({ findings }: ChangeRun, reported: readonly Finding[]): Finding[] {
  const returned = findings.filter(isHeldByTest);
  return reported.filter(({ id }) => !returned.some((finding) => finding.id === id));
}

/** What a person has to know in order to settle the findings. */
export function describeRequiredTests(findings: readonly TrackedFinding[]): string[] {
  return findings.filter(isHeldByTest).map(({ id, required_tests = [] }) => {
    const paths = [...new Set(required_tests.map(({ path }) => path))].join(', ');
    return `${id} stays open until a reviewer's test passes (${paths}). If that test is wrong, waive ${id}.`;
  });
}
