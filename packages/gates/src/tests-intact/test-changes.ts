import { clip, oneLine } from '@slipway/contracts';
import { calledNames, countAssertions } from './assertions';
import { isStillFound } from './discovery';
import type { Inventory, TestCase } from './inventory';
import type { Suppression } from './suppressions';
import { pairTests } from './pairing';
import type { Violation } from './violation';

/** One changed file. Where it was added or deleted, that side is empty. */
export interface FileVersions {
  before: Inventory;
  after: Inventory;
  deleted: boolean;
}

const EFFECTS: Record<Suppression['effect'], string> = {
  skips: 'skips tests or lets them fail',
  focuses: 'keeps the other tests from running',
  exits: 'ends the test run early',
  guards: 'keeps a test from running to its end as it did',
};

const titleOf = (test: TestCase): string =>
  test.wholeFile ? 'The test script' : `The test "${clip(oneLine(test.name), 120)}"`;

/** The marks of `after` that `before` has no counterpart for. */
function added(before: readonly Suppression[], after: readonly Suppression[]): Suppression[] {
  const spare = before.map(({ form }) => form);
  return after.filter(({ form }) => !spare.includes(form) || spare.splice(spare.indexOf(form), 1).length === 0);
}

function lostItsAssertions(old: TestCase, current: TestCase): boolean {
  const [had, has] = [countAssertions(old.code), countAssertions(current.code)];
  // In a script, each assertion is a test.
  if (old.wholeFile ? !current.wholeFile || has >= had : had === 0 || has > 0) return false;
  const calledBefore = calledNames(old.code);
  return [...calledNames(current.code)].every((name) => calledBefore.has(name));
}

const JAVA_DECLARATION = /\b(?:void|class)\s+(\w+)/g;

/**
 * A Java file whose tests are not known is taken as one test. `private`, `static` or `abstract` on a new declaration
 * is then on a helper, unless an old declaration is gone and may have been renamed.
 */
function withoutNewHelpers(old: TestCase, { path, code, suppressions, wholeFile }: TestCase): Suppression[] {
  if (!wholeFile || !old.wholeFile || !path.endsWith('.java')) return suppressions;
  const namesIn = (text: string): string[] => [...text.matchAll(JAVA_DECLARATION)].map(([, name = '']) => name);
  const [had, has] = [namesIn(old.code), namesIn(code)];
  if (!had.every((name) => has.includes(name))) return suppressions;
  const isOnNewName = ({ position }: Suppression): boolean => !had.includes(namesIn(code.slice(position))[0] ?? '');
  return suppressions.filter((suppression) => suppression.effect !== 'guards' || !isOnNewName(suppression));
}

function newSuppressions(files: readonly FileVersions[], pairs: Map<TestCase, TestCase>): Violation[] {
  const origins = new Map([...pairs].map(([old, current]) => [current, old]));
  const inHelpersOf = (side: 'before' | 'after'): Suppression[] => files.flatMap((file) => file[side].inHelpers);
  const newInHelpers = new Set(added(inHelpersOf('before'), inHelpersOf('after')));
  return files.flatMap(({ before, after }) => {
    const newForms = new Set(added(before.suppressions, after.suppressions).map(({ form }) => form));
    const onTests = after.tests.flatMap((test) => {
      const old = origins.get(test);
      if (old) return added(old.suppressions, withoutNewHelpers(old, test));
      return test.wholeFile
        ? []
        : test.suppressions.filter(({ effect, form }) => effect !== 'guards' && newForms.has(form));
    });
    return [...new Set([...onTests, ...after.inHelpers.filter((suppression) => newInHelpers.has(suppression))])].map(
      (suppression): Violation => {
        const line = after.text.slice(0, suppression.position).split('\n').length;
        return {
          files: [after.path, before.path],
          problem: `\`${suppression.form}\` at line ${line} ${EFFECTS[suppression.effect]}.`,
        };
      },
    );
  });
}

export function findTestViolations(files: readonly FileVersions[], selectors: readonly string[]): Violation[] {
  const newPaths = new Map(files.map(({ before, after }) => [before.path, after.path]));
  const testsOf = (side: 'before' | 'after'): TestCase[] => files.flatMap((file) => file[side].tests);
  const pairs = pairTests(testsOf('before'), testsOf('after'), (path) => newPaths.get(path) ?? path);

  const losses = files.flatMap(({ before, after, deleted }) =>
    before.tests.flatMap((old): Violation[] => {
      const current = pairs.get(old);
      if (!current) {
        const whatHappened = deleted
          ? 'was deleted with its file'
          : 'was deleted, commented out or put where the runner does not find it';
        return [{ files: [before.path, after.path], problem: `${titleOf(old)} ${whatHappened}.` }];
      }
      if (!isStillFound(old.path, current.path, selectors)) {
        return [
          {
            files: [old.path, current.path],
            problem: `Tests moved to ${current.path}, where the test runner does not look.`,
          },
        ];
      }
      return lostItsAssertions(old, current)
        ? [{ files: [current.path, old.path], problem: `${titleOf(current)} lost its assertions.` }]
        : [];
    }),
  );
  return [...losses, ...newSuppressions(files, pairs)];
}
