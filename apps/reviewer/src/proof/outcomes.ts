// How a test of one ledger did in another run, which may have no entry for it.
import { JVM_CRASHED, type Ledger, type TestResult, WHOLE_SUITE } from '@slipway/ledger';
import { isInside, parentOf, segmentsOf, shapeOf } from '../ledgers/test-ids';
import { idsOf, testsThat } from '../test-results';
import { showsFailedBuild, showsMissingCode } from './missing-code';

export type TrialOutcome = 'failed' | 'missing_code' | 'passed' | 'not_run';

const KILLED_BY_SIGNAL = /\bsignal: \d+, SIG/;

export class Outcomes {
  private readonly byId: Map<string, TestResult>;
  /** The results whose ids `usual` lacks, as those with a random value in their names do. */
  private readonly byShape: Map<string, TestResult>;
  private readonly failures: TestResult[];
  private readonly strangers: Set<TestResult>;
  private readonly testFiles: Set<string | undefined>;

  /** `usual` is the ledger whose tests are asked about. */
  constructor(trial: Ledger, usual: Ledger) {
    const known = idsOf(usual.tests);
    this.strangers = new Set(trial.tests.filter(({ id }) => !known.has(id)));
    this.byId = new Map(trial.tests.map((test) => [test.id, test]));
    this.byShape = new Map([...this.strangers].map((test) => [shapeOf(test), test]));
    this.testFiles = new Set(usual.tests.map(({ file }) => file));
    this.failures = testsThat('failed', trial);
  }

  of(test: TestResult): TrialOutcome {
    const own = this.byId.get(test.id) ?? this.byShape.get(shapeOf(test));
    if (own) return outcomeOf(own);
    const cause = this.failures.find((failure) => !showsCrash(failure) && this.hides(failure, test));
    if (!cause) return 'not_run';
    return cause.name === WHOLE_SUITE ? 'missing_code' : outcomeOf(cause);
  }

  /** Whether the program that runs `test` crashed or hung before it had a result. That does not tell in which test. */
  isLostInCrash(test: TestResult): boolean {
    // Maven does not say which classes the program had to run.
    const hasCrashed = (failure: TestResult): boolean =>
      failure.name === WHOLE_SUITE && (isBeside(test, failure) || JVM_CRASHED.test(failure.failure ?? ''));
    return !this.byId.has(test.id) && this.failures.some(hasCrashed);
  }

  /** Whether `failure` is that of the file, package, suite, hook or outer test which `test` needs in order to run. */
  private hides(failure: TestResult, test: TestResult): boolean {
    if (isInside(test, failure)) return true;
    if (!this.strangers.has(failure)) return false;
    if (failure.name !== WHOLE_SUITE) return /^"\w+ \w+" hook/.test(failure.name) && isBeside(test, failure);
    // A file with no tests of its own, such as conftest.py, is one that others need.
    if (failure.file) return failure.file === test.file || !this.testFiles.has(failure.file);
    // unittest names a module that it cannot import.
    const [suite = ''] = segmentsOf(failure);
    if (test.file?.endsWith('.py') && suite !== WHOLE_SUITE)
      return `/${test.file}`.endsWith(`/${suite.replaceAll('.', '/')}.py`);
    // Go builds each package by itself. Cargo, Maven and Gradle run no test once a build has failed.
    const text = failure.failure ?? '';
    if (/\[(build|setup) failed\]/.test(text)) return isBeside(test, failure);
    return showsFailedBuild(text) || suite === WHOLE_SUITE || this.byId.size === this.failures.length;
  }
}

function showsCrash({ name, failure = '' }: TestResult): boolean {
  return name === WHOLE_SUITE && (KILLED_BY_SIGNAL.test(failure) || JVM_CRASHED.test(failure));
}

function isBeside(test: TestResult, other: TestResult): boolean {
  return test.id.startsWith(parentOf(other));
}

export function outcomeOf({ outcome, failure = '' }: TestResult): TrialOutcome {
  if (outcome !== 'failed') return outcome === 'passed' ? 'passed' : 'not_run';
  return showsMissingCode(failure) ? 'missing_code' : 'failed';
}
