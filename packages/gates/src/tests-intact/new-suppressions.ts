import type { Test } from './inventory';
import type { Effect } from './suppression-rules';
import type { Suppression } from './suppressions';
import type { FileVersions, Violation } from './violation';

const EFFECTS: Record<Effect, string> = {
  skips: 'can skip tests',
  tolerates: 'lets a test fail',
  focuses: 'keeps the other tests from running',
  exits: 'can end the test run early',
  disables: 'keeps code from running',
  returns: 'can leave before assertions that follow it',
  restricts: 'puts a condition on whether test code is compiled',
  hides: 'changes whether a test runs or passes',
};

const ON_WINDOWS = /^\(?((\w+\.)*(is_?)?win(dows|32)?|[\w.()]+ ===? ["'](win32|windows|nt)["'])\)?$/i;

/** Ordinary in a new test, and suspect only on one that ran without it. Slipway runs no tests on Windows. */
function isOrdinary({ effect, condition }: Suppression): boolean {
  return ['returns', 'restricts', 'hides'].includes(effect) || ON_WINDOWS.test(condition ?? '');
}

/** A program that a test starts may exit as it likes. */
const FIXTURES = /(^|\/)(_*fixtures?_*|test[-_]?data)\//i;

/** Those of `after` that `before` has no counterpart for. Another way to write the same thing is a counterpart. */
function added(before: readonly Suppression[], after: readonly Suppression[]): Suppression[] {
  const spare = new Set(before);
  const takes = (matches: (old: Suppression) => boolean): boolean => {
    const found = [...spare].find(matches);
    return found !== undefined && spare.delete(found);
  };
  const covers = (old: Suppression, { effect, condition }: Suppression): boolean =>
    old.effect === effect && (old.condition === null || condition !== null);
  return after
    .filter((current) => !takes((old) => covers(old, current) && old.node.text === current.node.text))
    .filter((current) => !takes((old) => covers(old, current)));
}

/** What is on a suite or a file is left out too if any test in it has another version. */
function onlyOnUnpaired(tests: readonly Test[], pairs: ReadonlyMap<Test, Test>): Suppression[] {
  const onPaired = new Set(tests.flatMap((test) => (pairs.has(test) ? test.suppressions : [])));
  return [...new Set(tests.flatMap((test) => test.suppressions))].filter((one) => !onPaired.has(one));
}

export function newSuppressions(files: readonly FileVersions[], pairs: ReadonlyMap<Test, Test>): Violation[] {
  const origins = new Map([...pairs].map(([old, current]) => [current, old]));
  const inHelpers = (side: 'before' | 'after'): Suppression[] =>
    files.flatMap((file) => (FIXTURES.test(file[side].path) ? [] : file[side].inHelpers));
  const newInHelpers = new Set(added(inHelpers('before'), inHelpers('after')).filter((one) => !isOrdinary(one)));

  return files.flatMap(({ before, after }) => {
    const newInFile = new Set(added(onlyOnUnpaired(before.tests, pairs), onlyOnUnpaired(after.tests, origins)));
    const onTests = after.tests.flatMap((test) => {
      const old = origins.get(test);
      if (old) return added(old.suppressions, test.suppressions);
      return test.kind === 'test' ? test.suppressions.filter((one) => newInFile.has(one) && !isOrdinary(one)) : [];
    });
    return [...new Set([...onTests, ...after.inHelpers.filter((one) => newInHelpers.has(one))])].map(
      ({ effect, form, node }): Violation => ({
        files: [after.path, before.path],
        problem: `\`${form}\` at line ${node.line} ${EFFECTS[effect]}.`,
      }),
    );
  });
}
