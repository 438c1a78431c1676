// What the delivery service is asked to do on an issue or a pull request, and what came of it.
import * as z from 'zod';
import { Finding } from '../evidence';
import { Sha } from '../fields';
import { NextAction } from '../next-action';
import { Question, RunState } from '../result';
import { MergeMethod } from './follow';

/** What Slipway's one comment on an issue or a pull request says. All its text is plain, and is yet to be escaped. */
export const StatusComment = z.object({
  /** How things stand, in a sentence or two. */
  standing: z.string(),
  /** The answer to the latest `/slipway` comment, if that could not be obeyed. */
  reply: z.object({ to: z.string(), text: z.string() }).nullable(),
  /** The latest run. */
  run: z.object({ id: z.string(), state: RunState, url: z.string().nullable() }).nullable(),
  /** Of a run that waits for a person. */
  stop: z
    .object({
      next_action: NextAction,
      question: Question.nullable(),
      /** The plan that waits for approval. */
      plan: z
        .object({ title: z.string(), tasks: z.array(z.object({ title: z.string(), description: z.string() })) })
        .nullable(),
      findings: z.array(Finding.pick({ id: true, title: true })),
    })
    .nullable(),
  /** Of a pull request: what its revisions have used, and may use. */
  used: z.object({ rounds: z.int(), max_rounds: z.int(), usd: z.number(), max_usd: z.number() }).nullable(),
});
export type StatusComment = z.infer<typeof StatusComment>;

export const ForgeAction = z.discriminatedUnion('type', [
  z.object({ type: z.literal('say'), comment: StatusComment }),
  z.object({ type: z.literal('rerun'), checks: z.array(z.string()) }),
  z.object({ type: z.literal('retarget'), base: z.string() }),
  /** Only if `head` is still the head, and contains the base's tip, which in turn contains `reviewed_on`. */
  z.object({ type: z.literal('merge'), head: Sha, reviewed_on: Sha, method: MergeMethod }),
  /** Only if the branch is still at `head`. */
  z.object({ type: z.literal('delete-branch'), head: Sha }),
  z.object({ type: z.literal('close-issue') }),
]);
export type ForgeAction = z.infer<typeof ForgeAction>;

export const ActionResult = z.discriminatedUnion('type', [
  z.object({ type: z.literal('done') }),
  /** `same_tree` is false if the base moved between the last look and the merge, so that the result is untested. */
  z.object({ type: z.literal('merged'), same_tree: z.boolean() }),
  /** Nothing was merged, as the base is not where it was. */
  z.object({ type: z.literal('base-moved') }),
  /** The forge will not do it, and asking again at once would not help. */
  z.object({ type: z.literal('refused'), reason: z.string() }),
]);
export type ActionResult = z.infer<typeof ActionResult>;
