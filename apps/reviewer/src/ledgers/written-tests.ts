// Where the tests of a ledger stand in the files that a change touches.
import { mayHoldTests } from '@slipway/gates';
import type { GitMirror } from '@slipway/git';
import type { TestResult } from '@slipway/ledger';
import { languageOf, parse, testsIn } from '@slipway/syntax';
import { stemOf } from './test-ids';

export interface WrittenTest {
  path: string;
  name: string;
  body: string;
  /** The other version of its file has it too, with this name and body. */
  isKept: boolean;
}

export interface FileVersions {
  path: string;
  before: string | null;
  after: string | null;
}

/** Go reports the spaces in a subtest's name as underscores, so the two cannot be told apart. */
const keyOf = (name: string): string => name.replace(/[\s_]+/g, ' ').trim();

/** The tests in one version of the changed files. */
export class WrittenTests {
  private readonly byName = new Map<string, WrittenTest[]>();
  readonly paths: ReadonlySet<string>;

  constructor(tests: readonly WrittenTest[]) {
    for (const test of tests) this.byName.set(keyOf(test.name), [...this.named(test.name), test]);
    this.paths = new Set(tests.map(({ path }) => path));
  }

  named(name: string): WrittenTest[] {
    return this.byName.get(keyOf(name)) ?? [];
  }

  /** Those in the test's own file, or else in any: it may be inherited, or its runner may name no file. */
  find(test: TestResult): WrittenTest[] {
    const exact = this.named(test.name);
    const named = exact.length > 0 ? exact : this.named(stemOf(test));
    const own = named.filter(({ path }) => path === test.file);
    return own.length > 0 ? own : named;
  }

  /** Those of `find` that only this version has. */
  changed(test: TestResult): WrittenTest[] {
    return this.find(test).filter(({ isKept }) => !isKept);
  }
}

export interface Sources {
  before: WrittenTests;
  after: WrittenTests;
}

export async function readSources(mirror: GitMirror, from: string, to: string): Promise<Sources> {
  const files: FileVersions[] = [];
  // Test data can be thousands of files, and large ones.
  const isParsed = (path: string): boolean => mayHoldTests(path) && languageOf(path) !== null;
  for (const path of (await mirror.changedPaths(from, to)).filter(isParsed))
    files.push({ path, before: await mirror.read(from, path), after: await mirror.read(to, path) });
  return sourcesOf(files);
}

export async function sourcesOf(files: readonly FileVersions[]): Promise<Sources> {
  const before: WrittenTest[] = [];
  const after: WrittenTest[] = [];
  for (const file of files) {
    const [earlier, now] = [await writtenIn(file.path, file.before), await writtenIn(file.path, file.after)];
    for (const test of earlier) {
      const twin = now.find(({ name, body, isKept }) => !isKept && name === test.name && body === test.body);
      if (twin) twin.isKept = test.isKept = true;
    }
    before.push(...earlier);
    after.push(...now);
  }
  return { before: new WrittenTests(before), after: new WrittenTests(after) };
}

/** Empty for a file that cannot be parsed. */
export async function writtenIn(path: string, text: string | null): Promise<WrittenTest[]> {
  const file = text === null ? null : await parse(path, text);
  return file ? testsIn(file).map(({ name, body }) => ({ path, name, body, isKept: false })) : [];
}
