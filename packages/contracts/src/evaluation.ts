// The runs of `slipway eval`. Each task has up to three: one checks it, one is to solve it, and one grades that work.
import * as z from 'zod';
import { Sha } from './fields';

/** The agent that applies a task's reference and approves it. Only an evaluation's runs can have it. */
export const REPLAY_AGENT = 'replay';

export const REPLAY_IS_FOR_EVAL =
  'The replay agent approves whatever it applies, so it is for the eval command alone; use another agent.';

export const HISTORY_IN_REACH =
  'There is no sandbox, so an agent that looks outside its workspace can find the later history.';

/** The real change, with its tests: a commit of the repository, or the patches of a SWE-bench instance. */
export const Reference = z.discriminatedUnion('type', [
  z.object({ type: z.literal('commit'), commit: Sha }),
  z.object({ type: z.literal('patches'), patch: z.string(), test_patch: z.string() }),
]);
export type Reference = z.infer<typeof Reference>;

/** What the hidden tests do on the reference. Tests are named by a digest, since masking may change their ids. */
export const Expectation = z.object({
  /** They pass only with the reference. Empty if the runner gives no test ledger. */
  fail_to_pass: z.array(z.string()),
  /** They fail with the reference too, and so count against nobody. */
  always_failing: z.array(z.string()),
});
export type Expectation = z.infer<typeof Expectation>;

/** `id` names the evaluation, so that two of them never share a run. */
const Stage = z.object({ id: z.string().min(1).max(100) });

export const Evaluation = z.discriminatedUnion('stage', [
  Stage.extend({ stage: z.literal('check'), reference: Reference }),
  /** Only the replay agent is given the reference. `budget_usd` is this run's part of the evaluation's budget. */
  Stage.extend({
    stage: z.literal('solve'),
    reference: Reference.optional(),
    budget_usd: z.number().positive().optional(),
  }),
  Stage.extend({ stage: z.literal('grade'), reference: Reference, expected: Expectation, run: z.string() }),
]);
export type Evaluation = z.infer<typeof Evaluation>;

export const TaskCheck = z.object({
  /** Null if the reference makes no task. */
  expected: Expectation.nullable(),
  summary: z.string(),
  /** It makes no task because something fails that may work on another machine, or on another day. */
  may_change: z.boolean(),
});
export type TaskCheck = z.infer<typeof TaskCheck>;

export const Grade = z.object({
  solved: z.boolean(),
  /** The run's last commit has exactly the files of the reference. */
  same_tree: z.boolean(),
  summary: z.string(),
});
export type Grade = z.infer<typeof Grade>;
