// A mutant is the change with one small wrong edit. If the tests pass all the same, they do not check that line.
import * as z from 'zod';

export const MUTANT_MODES = ['report', 'fix', 'off'] as const;

/** `from` became `to`, which is empty if it was removed. Both are cut to one short line. */
export const Mutant = z.object({ path: z.string(), line: z.int(), from: z.string(), to: z.string() });
export type Mutant = z.infer<typeof Mutant>;

export const Mutation = z.object({
  /** The changed files that hold code which can be mutated. */
  files: z.array(z.string()),
  /** The tests failed on them, or did not end. */
  killed: z.int(),
  survivors: z.array(Mutant),
  not_compiled: z.int(),
  /** They were chosen, and the time ran out. */
  not_tried: z.int(),
  duration_ms: z.number(),
});
export type Mutation = z.infer<typeof Mutation>;
