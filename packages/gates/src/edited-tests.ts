import { languageOf, parse, type TestCase, testsIn } from '@slipway/syntax';
import { isTestPath } from './paths';

/** The tests of one file that a change touches. */
export interface TestFileEdit {
  path: string;
  /** The names of the tests that it adds or edits, and of those that it leaves as they were. */
  edited: string[];
  untouched: string[];
  removed: string[];
  /** Those of the `edited` whose names are new. */
  added: string[];
}

interface Versions {
  path: string;
  before: string | null;
  after: string | null;
}

export function mayHoldTests(path: string): boolean {
  return isTestPath(path) || languageOf(path) === 'rust';
}

async function testsOf(path: string, text: string | null): Promise<TestCase[]> {
  const file = text === null ? null : await parse(path, text);
  // Go reports a subtest under the name of its test, which an edit to the subtest edits too.
  return file ? testsIn(file).filter(({ isSubtest }) => !isSubtest || file.language !== 'go') : [];
}

/** A file that cannot be parsed has no names in any of the lists. */
export async function testEditsOf({ path, before, after }: Versions): Promise<TestFileEdit> {
  const [earlier, now] = [await testsOf(path, before), await testsOf(path, after)];
  const untouched = now.filter((test) => earlier.some(({ name, body }) => name === test.name && body === test.body));
  const names = new Set(now.map(({ name }) => name));
  return {
    path,
    edited: now.filter((test) => !untouched.includes(test)).map(({ name }) => name),
    untouched: untouched.map(({ name }) => name),
    added: [...names].filter((name) => !earlier.some((test) => test.name === name)),
    removed: earlier.map(({ name }) => name).filter((name) => !names.has(name)),
  };
}
