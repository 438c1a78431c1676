// How the repository's commands do at the base, with no part of the change. It tells an old failure from a new one.
import * as z from 'zod';
import { BlobRef } from './code';
import { VerifiedCommand } from './evidence';
import { Sha } from './fields';
import { TestList } from './test-evidence';

export const BaseCommand = VerifiedCommand.pick({
  purpose: true,
  command: true,
  result: true,
  summary: true,
  output: true,
  flake: true,
}).extend({
  /** Null if it timed out, or a signal ended it. */
  exit_code: z.int().nullable(),
  /** Its program is missing. */
  cannot_run: z.boolean(),
  /** The number of failures in the runner's own summary, if it printed one. */
  failure_count: z.int().nullable(),
  /** Likewise, of the tests that passed. */
  pass_count: z.int().nullish(),
  /** From the test ledger, if the runner gave one. */
  failing: TestList.optional(),
  /** What the sandbox withheld, if that is why it failed, and the setting that passes it. */
  withheld: z.string().optional(),
});
export type BaseCommand = z.infer<typeof BaseCommand>;

export const Baseline = z.object({
  commit: Sha,
  /** The bases of the other repositories that it was tested with. */
  providers: z.array(Sha),
  commands: z.array(BaseCommand),
  /** The outcome of each test, as JSON. Null if the runner gave no ledger. */
  ledger: BlobRef.nullable(),
  /** An earlier run has run these commands, and all of them passed. */
  reused: z.boolean().optional(),
});
export type Baseline = z.infer<typeof Baseline>;
