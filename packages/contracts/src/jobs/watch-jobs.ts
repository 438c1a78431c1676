// The jobs with which the coordinator watches a repository on a forge. They belong to no run: `run_id` is the watch's.
import * as z from 'zod';
import { Instant, Sha } from '../fields';
import { ActionResult, ForgeAction, ItemRef, Position, Sighting } from '../pulls/index';
import { AnyJob } from './inputs';

const Look = ItemRef.extend({
  /** Whether to read a pull request's checks and comments too. */
  activity: z.boolean(),
  /** They are done only if the sighting still has the fingerprint `expected`, on which they were decided. */
  actions: z.array(ForgeAction),
  expected: z.string().nullable(),
});

const Looked = ItemRef.extend({
  /** From before the actions. Null if the item is gone, or could not be read. */
  seen: z.object({ sighting: Sighting, fingerprint: z.string() }).nullable(),
  /** One for each action that was tried, in their order. */
  results: z.array(ActionResult),
  /** Why it could not be read, or why the next action failed. */
  problem: z.string().nullable(),
});

export const WATCH_JOBS = {
  /** What has changed in the repository. In a quiet one it costs one conditional request, and one of git's. */
  poll: {
    queue: 'delivery',
    input: AnyJob.extend({
      since: Instant,
      /** Whether issues count too. */
      issues: z.boolean(),
      /** Also list the open issues with this label, however old. */
      intake_label: z.string().nullable(),
      branches: z.array(z.string()),
    }),
    output: z.object({
      changed: z.array(ItemRef.extend({ updated_at: Instant })),
      labelled: z.array(z.int()),
      /** Of those `branches` that exist. */
      tips: z.array(z.object({ branch: z.string(), sha: Sha })),
    }),
  },
  look: {
    queue: 'delivery',
    input: AnyJob.extend({ looks: z.array(Look), intake_label: z.string().nullable(), bots: z.array(z.string()) }),
    output: z.object({ looked: z.array(Looked) }),
  },
  /** Compares heads with their base branches as those are now. It uses git alone. */
  compare: {
    queue: 'delivery',
    input: AnyJob.extend({
      pulls: z.array(z.object({ number: z.int(), head: Sha, base: z.string(), reviewed_on: Sha.nullable() })),
    }),
    /** `position` is null if the head or the base branch cannot be had, or if they share no history. */
    output: z.object({ compared: z.array(z.object({ number: z.int(), position: Position.nullable() })) }),
  },
} as const;
