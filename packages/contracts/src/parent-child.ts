// What a parent run and its children tell each other.
import * as z from 'zod';
import { Delivery } from './delivery';
import { Plan } from './plan';
import { Neighbour, Sibling } from './repos';
import { RunSummary } from './result';
import { Usage } from './usage';

/** What a parent has decided for one child. The name is published; the engine calls these the child's directives. */
export const Terms = z.object({
  /** `settled`: it is free in every repository, or a person chose to `build` on it. */
  branch: z.object({ name: z.string(), settled: z.boolean(), build: z.boolean() }).nullable(),
  /** The child's part of the plan. */
  share: Plan.nullable(),
  /** The repositories that it builds on, at their accepted commits. */
  providers: z.array(Neighbour),
  /** Whether it may start jobs, other than to look at its repository and to publish. */
  slot: z.boolean(),
  /** All the children have been ready at once. This one may have waited long for that, so it checks its base again. */
  last_look: z.boolean(),
  /** Whether it may push. */
  publish: z.boolean(),
  /** False: it stops once it is accepted, and commits nothing to the repository. */
  commit: z.boolean(),
  siblings: z.array(Sibling),
  /** The total that `resume --budget` set for the parent and all its children, and what the others have spent. */
  budget: z.object({
    usd: z.number().nullable(),
    spent: Usage,
    /** What is set aside for the open jobs of the others. */
    reserved: Usage.optional(),
    /** How many children can work at once just now, and so divide what is left. */
    shared_by: z.int().optional(),
  }),
  /** What people have told the parent. */
  notes: z.array(z.string()).optional(),
});
export type Terms = z.infer<typeof Terms>;

/** What a parent knows of one child. */
export const ChildReport = z.object({
  summary: RunSummary,
  /** It has looked at its repository, and has no question left about it. */
  prepared: z.boolean(),
  /** Its consumers have a commit to build on. */
  accepted: z.boolean(),
  /** It has begun to publish, so its branch may exist. */
  publishing: z.boolean().optional(),
  delivery: Delivery.nullable(),
});
export type ChildReport = z.infer<typeof ChildReport>;
