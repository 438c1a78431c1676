// A list of features, worked through one at a time.
import * as z from 'zod';
import { Role } from './config';
import { Sha } from './fields';
import { Criterion } from './plan';

export const MAX_FEATURES = 500;

export const Feature = z.object({
  id: z.string(),
  title: z.string(),
  /** All that its agents are told: the title, the description, the criteria and any subtasks. */
  text: z.string(),
  criteria: z.array(Criterion),
  depends_on: z.array(z.string()),
  /** Complete before the run began. */
  done: z.boolean(),
  /** Where an earlier run of the same file delivered it. */
  delivered: z.object({ branch: z.string(), commit: Sha }).nullable().default(null),
});
export type Feature = z.infer<typeof Feature>;

/** The settings that a repository asks for its queues. The operator's limits cap them. */
export const QueueWishes = z.strictObject({
  auto_continue: z.boolean().optional(),
  max_iterations: z.int().min(1).optional(),
  review_rounds: z.int().min(0).optional(),
  /** False: nothing is committed to the repository, and each feature stops once it is accepted. */
  auto_commit: z.boolean().optional(),
  models: z.partialRecord(Role, z.string().trim().min(1)).optional(),
  /** False: no knowledge is exchanged with another server for this queue. */
  sync_knowledge: z.boolean().optional(),
});
export type QueueWishes = z.infer<typeof QueueWishes>;

/** `features` are in the order in which ready ones are taken. `path` is the file's, and names the run. */
export const FeatureQueue = z.object({ path: z.string(), features: z.array(Feature), wishes: QueueWishes });
export type FeatureQueue = z.infer<typeof FeatureQueue>;
