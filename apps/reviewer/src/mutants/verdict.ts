// What one run of the test command on a mutant shows, next to its run on the change itself.
import { succeeded } from '@slipway/agent-jobs';
import { testCountsOf } from '@slipway/gates';
import type { Outcome } from '@slipway/mutants';
import type { TestRun } from '../run-commands';
import { idsOf, testsThat } from '../test-results';

/** Runners report code that does not compile as a failed test, file or package. */
const COMPILE_ERROR =
  /\[(build|setup) failed\]|could not compile|COMPILATION ERROR|Compilation failed|error\W{0,12}TS\d{4}|\bTS\d{4}:/;

export interface Verdict {
  outcome: Outcome;
  /** The ids of the tests that only the mutant fails, and of all that pass. Both are empty without a ledger. */
  failed: string[];
  passed: ReadonlySet<string>;
}

export function verdictOf(mutant: TestRun, change: TestRun): Verdict {
  const known = idsOf(testsThat('failed', change.ledger));
  const failed = [...idsOf(testsThat('failed', mutant.ledger))].filter((id) => !known.has(id));
  const passed = idsOf(testsThat('passed', mutant.ledger));
  return { outcome: outcomeOf(mutant, change, { failed, passed }), failed, passed };
}

function outcomeOf(mutant: TestRun, change: TestRun, { failed, passed }: Omit<Verdict, 'outcome'>): Outcome {
  if (mutant.process.ending === 'timed_out') return 'endless';
  if (hasCompileError(mutant) && !hasCompileError(change)) return 'not_compiled';
  const [counts, countsBefore] = [testCountsOf(mutant.process), testCountsOf(change.process)];
  const byName = mutant.ledger !== null && change.ledger !== null;
  if (byName ? failed.length > 0 : (counts?.failed ?? 0) > (countsBefore?.failed ?? 0)) return 'killed';
  if (succeeded(mutant.process)) return 'survived';

  if (!succeeded(change.process)) {
    const passesAsBefore = byName
      ? testsThat('passed', change.ledger).every(({ id }) => passed.has(id))
      : counts !== null && counts.passed === countsBefore?.passed;
    if (passesAsBefore) return 'survived';
  }
  // The tests would have said so if one of them had failed. What failed is another part of the command.
  return change.ledger !== null || countsBefore !== null ? 'not_compiled' : 'unclear';
}

function hasCompileError({ process }: TestRun): boolean {
  return COMPILE_ERROR.test(process.output);
}
