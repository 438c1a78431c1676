import * as z from 'zod';
import { Sha } from './fields';

export const Mode = z.enum(['full', 'lite']);

export const Delivery = z.object({
  branch: z.string(),
  /** The head of the branch or pull request, as read back after the write. */
  commit: Sha,
  pull_request: z.object({ number: z.int(), url: z.string() }).nullable(),
  pushed: z.boolean(),
  worktree: z.string().nullable(),
});
export type Delivery = z.infer<typeof Delivery>;

/** What a run on the same input pushed, or tried to, before it was cancelled or failed. */
export const EarlierPush = z.object({
  run_id: z.string(),
  /** Its name in its parent, if it had one. */
  child: z.string().nullable(),
  branch: z.string(),
  heads: z.array(Sha),
});
export type EarlierPush = z.infer<typeof EarlierPush>;

/** Where a run delivers. In lite mode `branch` is fast-forwarded in the user's checkout, and made first if need be. */
export const Target = z.object({
  mode: Mode,
  branch: z.string(),
  base_branch: z.string().nullable(),
  /** Whether to open a pull request. */
  forge: z.boolean(),
  push: z.boolean(),
  draft: z.boolean(),
  worktree: z.boolean(),
});
export type Target = z.infer<typeof Target>;
