import { anyOf } from '@slipway/contracts';
import type { Test } from './inventory';

/** The share of their words that two tests must have in common to count as one test that was renamed and edited. */
const MIN_SIMILARITY = 0.5;
/** Comparing all with all is quadratic. Past this many pairs, tests that changed both name and body need a reason. */
const MAX_COMPARISONS = 250_000;
/** Numbers, and what every test says, would make any two short ones look alike. */
const BOILERPLATE = anyOf([
  /^(\d+|async|await|function|const|let|var|self|t|testing|T|if|err|nil)$/,
  /^(assert\w*|expect|to[A-Z]\w*|\w*[eE]quals?|ok|Errorf?|Fatalf?)$/,
]);

const wordsOf = (test: Test): Set<string> =>
  new Set(test.code.match(/[\p{L}\p{N}_]+/gu)?.filter((word) => !BOILERPLATE.test(word)));

function similarity(first: Set<string>, second: Set<string>): number {
  const common = [...first].filter((word) => second.has(word)).length;
  return (2 * common) / (first.size + second.size || 1);
}

/** What two versions of a test may have in common, the surest first. */
const KEYS: ((test: Test, path: string) => string[])[] = [
  ({ suites, name, body }, path) => [path, ...suites, name, body],
  ({ name, body }) => [name, body],
  ({ suites, name }, path) => [path, ...suites, name],
  ({ body }) => [body],
  ({ name }, path) => [path, name],
  ({ name }) => [name],
];

/** Finds each old test among the new ones, wherever it moved: by name, else by body, else by similarity. */
export function pairTests(
  before: readonly Test[],
  after: readonly Test[],
  newPath: (path: string) => string,
): Map<Test, Test> {
  const pairs = new Map<Test, Test>();
  const free = new Set(after);
  const unpaired = (): Test[] => before.filter((test) => !pairs.has(test));
  const pair = (old: Test, current: Test | undefined): void => {
    // A file whose test functions are all gone looks like a script, but nothing in it runs.
    if (old.kind === 'test' && current?.kind !== 'test') return;
    if (current && !pairs.has(old) && free.delete(current)) pairs.set(old, current);
  };

  for (const key of KEYS) {
    const waiting = new Map<string, Test[]>();
    for (const test of free) {
      const id = key(test, test.path).join('\0');
      waiting.set(id, [...(waiting.get(id) ?? []), test]);
    }
    for (const old of unpaired()) pair(old, waiting.get(key(old, newPath(old.path)).join('\0'))?.shift());
  }
  // A script that was renamed, or rewritten as test functions, is paired with a test in its new file.
  for (const old of unpaired().filter(({ kind }) => kind !== 'test'))
    pair(
      old,
      [...free].find(({ path }) => path === newPath(old.path)),
    );

  if (unpaired().length * free.size > MAX_COMPARISONS) return pairs;
  const candidates = [...free].map((current) => ({ current, words: wordsOf(current) }));
  const scored = unpaired().flatMap((old) => {
    const oldWords = wordsOf(old);
    return candidates
      .map(({ current, words }) => ({ old, current, score: similarity(oldWords, words) }))
      .filter(({ score }) => score >= MIN_SIMILARITY);
  });
  for (const { old, current } of scored.sort((first, second) => second.score - first.score)) pair(old, current);
  return pairs;
}
