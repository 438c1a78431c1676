// A pull request's life, as events and the API show it.
import * as z from 'zod';
import { Instant, Sha } from '../fields';
import { MergeMethod } from './follow';
import { PullState } from './sightings';

const Pull = z.object({ url: z.string() });

export const PULL_FACTS = {
  /** Also when it is reopened. */
  'pull.opened': Pull.extend({ branch: z.string(), head: Sha }),
  /** The checks of `head` have finished. */
  'pull.checked': Pull.extend({ head: Sha, passed: z.boolean(), failed: z.array(z.string()) }),
  'pull.commented': Pull.extend({ by: z.string() }),
  'pull.conflicted': Pull.extend({ head: Sha, files: z.array(z.string()) }),
  'pull.revised': Pull.extend({ head: Sha, run_id: z.string() }),
  /** `tested`: a run tested and approved `head`, and nothing shows that Slipway has merged another tree. */
  'pull.merged': Pull.extend({ head: Sha, merge_commit: Sha.nullable(), tested: z.boolean() }),
  'pull.closed': Pull,
  /** Slipway has stopped following it: a cap is reached, or somebody said so. */
  'pull.abandoned': Pull.extend({ reason: z.string() }),
} as const;

export type PullFactName = keyof typeof PULL_FACTS;
export type PullFact = {
  [Name in PullFactName]: { name: Name; data: z.infer<(typeof PULL_FACTS)[Name]> };
}[PullFactName];

/** The answer to `GET /runs/:id/pull`. */
export const PullLife = z.object({
  url: z.string(),
  state: PullState,
  /** What Slipway does about it by itself. Null if it only records the pull request's end. */
  following: z
    .object({ checks: z.boolean(), comments: z.boolean(), conflicts: z.boolean(), merge: MergeMethod.nullable() })
    .nullable(),
  /** What it waits for, or how it ended, in a sentence or two. */
  standing: z.string(),
  /** Why the forge cannot be read or written just now. */
  problem: z.string().nullable(),
  /** The revision or check that is at work, or waits for a person. */
  open_run: z.string().nullable().default(null),
  rounds: z.int(),
  /** Of all the runs after the one that delivered it. */
  cost_usd: z.number(),
  /** Oldest first. `type` is that of its event, without `slipway.pull.`. */
  history: z.array(z.object({ time: Instant, type: z.string(), text: z.string(), run_id: z.string().nullable() })),
});
export type PullLife = z.infer<typeof PullLife>;
