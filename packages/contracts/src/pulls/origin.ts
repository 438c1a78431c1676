import * as z from 'zod';
import { Sha } from '../fields';
import { IssueText } from './sightings';

/** Of a run that was asked for on a forge, or that following a pull request started. No API request can set it. */
export const Origin = z.object({
  /** The issue or pull request on which the run says how it fares. */
  url: z.string(),
  /** The issue as a writer approved it. The run does not read it again. */
  issue: IssueText.optional(),
  /** Of a stranger's fork: the one head whose code may run. */
  head: Sha.optional(),
  /** Merge the base in even if it does not conflict. */
  update: z.boolean().optional(),
  /** The head of a merged pull request that this one was built on. The base has its change, maybe as other commits. */
  merged_below: Sha.optional(),
  /** What a revision is to leave alone, as it is not followed. */
  ignores: z.array(z.enum(['checks', 'comments', 'conflicts'])).optional(),
  /** What is left of the pull request's cap. */
  budget_usd: z.number().positive().optional(),
});
export type Origin = z.infer<typeof Origin>;
