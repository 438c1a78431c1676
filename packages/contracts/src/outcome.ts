import * as z from 'zod';
import { BlobRef, Commit } from './code';
import { GateReport } from './evidence';
import { Instant, Sha } from './fields';
import { Usage } from './usage';

/** A question with which an agent has stopped. */
export const AgentQuestion = z.object({
  text: z.string(),
  /** The saved agent session, if its program can go on from one. */
  session: BlobRef.nullable(),
  /** Left out until the run has one. Null if the agent is to decide for itself. */
  answer: z.string().nullable().optional(),
});
export type AgentQuestion = z.infer<typeof AgentQuestion>;

/** What a parked job had done. `work` holds the files that it had changed, on top of `at`. */
export const Carry = z.object({
  summary: z.string(),
  work: Commit.nullable(),
  /** It was not rate limited, but had spent its share of the budget. */
  share_spent: z.boolean().optional(),
  /** It was not rate limited, but waits for an answer. */
  question: AgentQuestion.optional(),
  /** It was not rate limited, but its provider stopped answering. */
  outage: z.boolean().optional(),
  /** How many times in a row it was parked before its agent had got anything done. */
  idle_parks: z.int().optional(),
  /** Why waiting does not help. The run pauses with this reason, and the job goes on when it is resumed. */
  needs_person: z.string().optional(),
});
export type Carry = z.infer<typeof Carry>;

export const FailureCause = z.enum([
  /** The agent crashed, gave up or ran out of corrections. Tried again, `agent_retries` times. */
  'agent',
  'timeout',
  /** A fault that may pass, such as a network error. Tried again after a wait, and no agent retry is spent. */
  'transient',
  /**
   * Needs a person, and the message says what for: a refused key, a failed set-up, edits in the way. Pauses at once.
   */
  'needs_person',
  'budget',
  /** The run cannot work with what it was given. */
  'bad_input',
  /** The bundle of the commit `lost` is gone. */
  'lost_work',
]);
export type FailureCause = z.infer<typeof FailureCause>;

export const Outcome = z.discriminatedUnion('type', [
  z.object({ type: z.literal('done'), output: z.unknown() }),
  z.object({ type: z.literal('failed'), cause: FailureCause, message: z.string(), lost: Sha.optional() }),
  z.object({ type: z.literal('parked'), resume_at: Instant, carry: Carry }),
]);
export type Outcome = z.infer<typeof Outcome>;

export const JobReport = z.object({ outcome: Outcome, usage: Usage, gates: z.array(GateReport) });
export type JobReport = z.infer<typeof JobReport>;

/**
 * Thrown anywhere in a handler, it ends the job with that cause. Any other error counts as `transient`, and BadInput
 * as `bad_input`.
 */
export class JobFailed extends Error {
  override readonly name: string = 'JobFailed';

  constructor(
    readonly failure: FailureCause,
    message: string,
    readonly details: { lost?: string; cause?: unknown } = {},
  ) {
    super(message, { cause: details.cause });
  }
}

/** Thrown in a handler, it gives the worker back and has the job issued again at `resumeAt`. */
export class JobParked extends Error {
  override readonly name: string = 'JobParked';

  constructor(
    readonly resumeAt: Date,
    readonly carry: Carry,
  ) {
    super(`Parked until ${resumeAt.toISOString()}.`);
  }
}
