// What a run of the changed tests on the base proves.
import { succeeded } from '@slipway/agent-jobs';
import type { NewTests, Verification } from '@slipway/contracts';
import { causeOf } from '@slipway/gates';
import type { Ledger, TestResult } from '@slipway/ledger';
import { logOf } from '../failure-output';
import { failureCountOf } from '../run-commands';
import { testsThat, toTestList } from '../test-results';
import { showsFailedBuild } from './missing-code';
import { Outcomes, type TrialOutcome } from './outcomes';
import type { Trial } from './trial';

export type Proof = Pick<Verification, 'proof' | 'new_tests' | 'proof_problem'>;

/** The tests of the change, by its own ledger. */
export interface OwnTests {
  ledger: Ledger;
  added: readonly TestResult[];
  /** The added and the edited ones. */
  written: readonly TestResult[];
  /** Any other whose failure on the base would be the change's doing, as when its data or snapshot has changed. */
  affected: readonly TestResult[];
}

/** What a shell exits with when its command is ended by SIGABRT or SIGSEGV. */
const CRASH_STATUSES = [134, 139];

/** `own` is null if the change gave no ledger. Then only the exit status says how the tests did. */
export function proofOf(trial: Trial, own: OwnTests | null): Proof {
  const { process, ledger, isSetUp } = trial;
  if (own && ledger) return proofByTest(trial, new Outcomes(ledger, own.ledger), own);
  if (succeeded(process)) return { proof: 'pass_at_base' };
  if (showsFailedBuild(logOf(process)))
    return { proof: 'fail_at_base', ...(own && { new_tests: listed(own.added, () => 'missing_code') }) };
  if (!isSetUp) return unproven(`set-up fails there (${causeOf(process)})`);
  // A runner gives no ledger if a test hangs or kills it, and some give none if they stop at the first failure.
  const hasDied = process.exitCode === null || CRASH_STATUSES.includes(process.exitCode);
  const hasRunTests = own === null || hasDied || (failureCountOf(trial) ?? 0) > 0;
  return hasRunTests ? { proof: 'fail_at_base' } : unproven(`the command stopped before them (${causeOf(process)})`);
}

function proofByTest({ process, ledger }: Trial, outcomes: Outcomes, own: OwnTests): Proof {
  const new_tests = listed(own.added, (test) => outcomes.of(test));
  const fails = (test: TestResult): boolean => ['failed', 'missing_code'].includes(outcomes.of(test));
  if (own.written.some(fails) || own.affected.some(fails)) return { proof: 'fail_at_base', new_tests };
  if (own.written.some((test) => outcomes.isLostInCrash(test))) return { proof: 'fail_at_base', new_tests };
  if (succeeded(process)) return { proof: 'pass_at_base', new_tests };

  const hasFailedTests = testsThat('failed', ledger).length > 0;
  // Tests of types, which a compiler runs after the runner.
  if (!hasFailedTests && showsFailedBuild(logOf(process))) return { proof: 'fail_at_base', new_tests };
  const haveAllRun = own.written.every((test) => outcomes.of(test) === 'passed');
  if (haveAllRun && (own.written.length > 0 || hasFailedTests)) return { proof: 'pass_at_base', new_tests };
  return { ...unproven(`the command failed, but in none of them (${causeOf(process)})`), new_tests };
}

function unproven(proof_problem: string): Proof {
  return { proof: 'not_run', proof_problem };
}

function listed(tests: readonly TestResult[], outcomeOf: (test: TestResult) => TrialOutcome): NewTests {
  const that = (outcome: TrialOutcome): NewTests['failed'] =>
    toTestList(tests.filter((test) => outcomeOf(test) === outcome));
  const not_run = that('not_run');
  const tried = { failed: that('failed'), missing_code: that('missing_code'), passed: that('passed') };
  return not_run.count > 0 ? { ...tried, not_run } : tried;
}
