// Which of a change's files may be why a test no longer runs.
import { posix } from 'node:path';
import type { Alteration } from '@slipway/contracts';
import { isLockFile, isTestPath } from '@slipway/gates';
import type { TestResult } from '@slipway/ledger';
import { languageOf } from '@slipway/syntax';
import { segmentsOf } from './test-ids';
import type { Sources } from './written-tests';

const MAX_FILES = 20;
const PROSE = /\.(md|rst|adoc|txt)$/i;

export interface ChangedFiles {
  paths: readonly string[];
  /** The new path of each file that was moved, by its old one. */
  moved: ReadonlyMap<string, string>;
  /** Those in which something has changed that decides how the tests run. */
  definitions: readonly string[];
  sources: Sources;
}

export class AbsenceCauses {
  /** The changed definitions, and test data, snapshots and helpers. */
  private readonly support: string[];

  constructor(private readonly change: ChangedFiles) {
    const { paths, definitions, sources } = change;
    const holdsTests = (path: string): boolean => sources.before.paths.has(path) || sources.after.paths.has(path);
    this.support = [...definitions, ...paths.filter((path) => isTestPath(path) && !holdsTests(path))];
  }

  /** The likeliest first. Empty only if nothing has changed. */
  of(test: TestResult, how: Alteration['how']): string[] {
    const own = this.ownFiles(test);
    const wasEdited = this.change.sources.before.changed(test).some(({ path }) => own.includes(path));
    const likely = wasEdited || own.some((path) => !this.holdsTestsNow(path)) ? own : [...own, ...this.support];
    return [...new Set(likely.length > 0 ? likely : this.ranked(how))].slice(0, MAX_FILES);
  }

  /** Whether the change touches the test's file, or any test data or definition. */
  isEvident(test: TestResult): boolean {
    return this.support.length > 0 || this.ownFiles(test).length > 0;
  }

  /** Whatever may decide which tests run, for when no test is known by name. */
  ofAll(): string[] {
    const likely = [...this.change.definitions, ...this.change.paths.filter(isTestPath)];
    return [...new Set(likely.length > 0 ? likely : this.ranked('gone'))].slice(0, MAX_FILES);
  }

  private holdsTestsNow(path: string): boolean {
    return this.change.sources.after.paths.has(this.change.moved.get(path) ?? path);
  }

  private ownFiles(test: TestResult): string[] {
    return this.placesOf(test).flatMap((path) => [path, this.change.moved.get(path) ?? path]);
  }

  private placesOf(test: TestResult): string[] {
    const { paths, sources } = this.change;
    const edited = sources.before.changed(test).map(({ path }) => path);
    if (test.file !== undefined) {
      if (paths.includes(test.file)) return [test.file];
      // Only Python's tests are inherited from a class in another file.
      return languageOf(test.file) === 'python' ? edited : [];
    }
    // Go, Cargo and the JVM name no file. Their ids hold a test function, a path or a class.
    const segments = segmentsOf(test);
    const classes = segments.map((segment) => segment.replace(/\$.*/, '').split('.').at(-1));
    const byClass = paths.filter((path) => /\.(java|kt)$/.test(path) && classes.includes(posix.parse(path).name));
    const byFunction = sources.before.named(segments[1] ?? '').map(({ path }) => path);
    const byName = sources.before.find(test).map(({ path }) => path);
    const byPath = paths.filter((path) => segments.some((segment) => `/${path}`.endsWith(`/${segment}`)));
    return [byClass, byFunction, edited, byName, byPath].find((found) => found.length > 0) ?? [];
  }

  /** It is code that skips a test while it runs, and mostly a script or a setting that keeps it from running. */
  private ranked(how: Alteration['how']): string[] {
    const rankOf = (path: string): number => {
      if (PROSE.test(path) || isLockFile(path)) return 3;
      if (isTestPath(path)) return 2;
      return (languageOf(path) !== null) === (how === 'skipped') ? 0 : 1;
    };
    return this.change.paths.toSorted((one, other) => rankOf(one) - rankOf(other));
  }
}
