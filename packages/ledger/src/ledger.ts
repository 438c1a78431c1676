import { isAbsolute, relative } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { clip, clipAtWord, oneLine } from '@slipway/contracts';
import { z } from 'zod';

const MAX_NAME_LENGTH = 1000;
export const MAX_FAILURE_LENGTH = 4000;
export const MAX_TESTS = 200_000;

const Outcome = z.enum(['passed', 'failed', 'skipped']);
export type Outcome = z.infer<typeof Outcome>;

export const TestResult = z.object({
  /** The same in every workspace and every run. */
  id: z.string(),
  outcome: Outcome,
  /** The test's own name, without suites, as it would stand in its source file. */
  name: z.string(),
  /** From the repository's root, where the runner tells. */
  file: z.string().optional(),
  failure: z.string().optional(),
});
export type TestResult = z.infer<typeof TestResult>;

export const Ledger = z.object({
  tests: z.array(TestResult),
  /**
   * A failure made the runner leave out the tests after it (`--bail`, `-x`, a panic, Cargo without `--no-fail-fast`),
   * so that "no new failure" says nothing about those.
   */
  stopped_early: z.boolean().optional(),
});
export type Ledger = z.infer<typeof Ledger>;

/** A result as its runner gave it: paths may be absolute, and names may repeat. */
export const Entry = z.object({
  /** What the test is in, outermost first. */
  suites: z.array(z.string()),
  name: z.string(),
  outcome: Outcome,
  file: z.string().nullish(),
  failure: z.string().nullish(),
  /** What the runner adds to the name for one case of a test, such as pytest's `[1-2]`. */
  variant: z.string().optional(),
  /** This failure kept other tests from running. */
  stops: z.boolean().optional(),
});
export type Entry = z.infer<typeof Entry>;

/** The name of the entry that stands for a file, package or target which failed outside any of its tests. */
export const WHOLE_SUITE = '(whole suite)';

/** Results that cannot be read in full. A ledger with holes would hide new failures, so there is none. */
export class Unreadable extends Error {}

/** `roots` are the paths by which the workspace is known. */
export function toLedger(entries: readonly Entry[], roots: readonly string[]): Ledger | null {
  if (entries.length === 0 || entries.length > MAX_TESTS) return null;
  const portable = (text: string): string =>
    roots.reduce(
      (rest, root) => rest.replaceAll(`file://${root}/`, '').replaceAll(`${root}/`, '').replaceAll(root, '.'),
      stripVTControlCharacters(text),
    );
  const label = (text: string): string => clip(oneLine(portable(text)), MAX_NAME_LENGTH);
  const inRepository = (path: string): string | undefined =>
    roots.map((root) => (isAbsolute(path) ? relative(root, path) : path)).find((found) => !/^\.\.(\/|$)/.test(found));

  const repeats = new Map<string, number>();
  const taken = new Set<string>();
  const unique = (plain: string): string => {
    let [id, repeat] = [plain, repeats.get(plain) ?? 1];
    while (taken.has(id)) id = `${plain} (${++repeat})`;
    repeats.set(plain, repeat);
    taken.add(id);
    return id;
  };

  const tests = entries.map((entry): TestResult => {
    const file = entry.file && inRepository(entry.file);
    const failure =
      entry.outcome === 'failed' && entry.failure && clipAtWord(portable(entry.failure).trim(), MAX_FAILURE_LENGTH);
    const id = unique(
      [file ?? '', ...entry.suites, entry.name + (entry.variant ?? '')].map(label).filter(Boolean).join(' > '),
    );
    return { id, outcome: entry.outcome, name: label(entry.name), ...(file && { file }), ...(failure && { failure }) };
  });
  return entries.some(({ stops }) => stops) ? { tests, stopped_early: true } : { tests };
}

export function countsOf({ tests }: Ledger): Record<Outcome, number> {
  const counts = { passed: 0, failed: 0, skipped: 0 };
  for (const { outcome } of tests) counts[outcome] += 1;
  return counts;
}
