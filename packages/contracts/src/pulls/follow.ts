// What the operator lets Slipway do about a pull request once it is open.
import * as z from 'zod';

const Text = z.string().trim().min(1);

const MERGE_METHODS = ['merge', 'squash', 'rebase'] as const;
export const MergeMethod = z.enum(MERGE_METHODS);
export type MergeMethod = z.infer<typeof MergeMethod>;

/** `follow` in an entry of `repos`. What is left out is off. */
export const FollowEntry = z.strictObject({
  checks: z.boolean().optional(),
  comments: z.boolean().optional(),
  conflicts: z.boolean().optional(),
  /** How many runs may start from one pull request, and what they may cost together. */
  rounds: z.int().min(0).max(100).optional(),
  budget_usd: z.number().positive().optional(),
  merge: z.enum(['off', ...MERGE_METHODS]).optional(),
  /** The accounts of bots whose comments count as a writer's. */
  bots: z.array(Text).optional(),
});
export type FollowEntry = z.infer<typeof FollowEntry>;

export const WatchConfig = z.strictObject({
  poll_s: z.number().min(0.1).max(86_400).default(30),
  /** How long a commit's first checks may take to appear. */
  no_checks_s: z.number().min(0).default(120),
  /** How long unfinished checks hold back a revision for something else. */
  checks_s: z.number().min(0).default(3600),
});
export type WatchConfig = z.infer<typeof WatchConfig>;

export const IntakeEntry = z.strictObject({
  repo: z.url({ protocol: /^https?$/ }).regex(/^[^@?#]*$/, 'must hold no password, token or query'),
  /** Left out, only a `/slipway` comment starts a run. */
  label: Text.optional(),
  /** The name of a built-in workflow. */
  workflow: Text.optional(),
  approve_plan: z.boolean().optional(),
});
export type IntakeEntry = z.infer<typeof IntakeEntry>;
