// A mutant is the change with one small wrong edit. If the tests pass all the same, they do not check that line.
import * as z from 'zod';
import { count } from './text';

export const MUTANT_MODES = ['report', 'fix', 'off'] as const;

/** `from` became `to`, which is empty if it was removed. Both are cut to one short line. */
export const Mutant = z.object({ path: z.string(), line: z.int(), from: z.string(), to: z.string() });
export type Mutant = z.infer<typeof Mutant>;

export function describeSurvivor({ path, line, from, to }: Mutant): string {
  return `${path}:${line}: the tests still pass if \`${from}\` ${to === '' ? 'is removed' : `becomes \`${to}\``}.`;
}

export const Mutation = z.object({
  /** The changed files that hold code which can be mutated. */
  files: z.array(z.string()),
  /** The tests failed on them, or did not end. */
  killed: z.int(),
  survivors: z.array(Mutant),
  /** The test command failed, and no test did: the compiler, a linter or a type checker refused them. */
  not_compiled: z.int(),
  /** They were chosen, and the time ran out. */
  not_tried: z.int(),
  /** Their runs say nothing about the tests, such as a failure of a runner that gives no ledger and no summary. */
  unclear: z.int().optional(),
  /** What kept mutants from being judged, as a sentence. */
  problem: z.string().optional(),
  duration_ms: z.number(),
});
export type Mutation = z.infer<typeof Mutation>;

/** Null if no mutant was chosen. */
export function describeMutation(mutation: Mutation): string | null {
  const { killed, survivors, not_compiled, not_tried, unclear = 0, problem } = mutation;
  const tested = killed + survivors.length;
  const sentences = [
    tested > 0 && `The tests caught ${killed} of ${count(tested, 'mutant')} of the changed lines.`,
    not_compiled > 0 && `${count(not_compiled, 'mutant')} did not compile.`,
    not_tried > 0 && `There was no time for ${count(not_tried, 'mutant')}.`,
    unclear > 0 && `${count(unclear, 'mutant')} gave no clear result.`,
    problem,
  ];
  return sentences.filter(Boolean).join(' ') || null;
}
