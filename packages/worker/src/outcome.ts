import {
  BadInput,
  JobFailed,
  JobKind,
  type JobMessage,
  JobParked,
  JOBS,
  messageOf,
  type Outcome,
} from '@slipway/contracts';
import * as z from 'zod';

function failure(error: unknown): Outcome {
  if (error instanceof JobParked)
    return { type: 'parked', resume_at: error.resumeAt.toISOString(), carry: error.carry };
  if (error instanceof JobFailed)
    return { type: 'failed', cause: error.failure, message: error.message, lost: error.details.lost };
  return { type: 'failed', cause: error instanceof BadInput ? 'bad_input' : 'transient', message: messageOf(error) };
}

function schemaFailure(what: string, error: z.ZodError): JobFailed {
  const problems = error.issues
    .slice(0, 3)
    .map((issue) => `${z.core.toDotPath(issue.path) || 'the whole'}: ${issue.message}`);
  const remedy = 'run the same version of every service, then resume';
  return new JobFailed('needs_person', `${what} does not fit its schema (${problems.join('; ')}); ${remedy}.`);
}

/** Runs a job's handler between the schemas of its kind. Never rejects: whatever goes wrong is the outcome. */
export async function outcomeOf(job: JobMessage, handle: (input: unknown) => Promise<unknown>): Promise<Outcome> {
  try {
    const kind = JobKind.safeParse(job.kind);
    if (!kind.success) throw schemaFailure(`The kind of job "${job.kind}"`, kind.error);
    const input = JOBS[kind.data].input.safeParse(job.input);
    if (!input.success) throw schemaFailure(`The input of this ${kind.data} job`, input.error);
    const output = JOBS[kind.data].output.safeParse(await handle(input.data));
    if (!output.success) throw schemaFailure(`The output of this ${kind.data} job`, output.error);
    return { type: 'done', output: output.data };
  } catch (error) {
    return failure(error);
  }
}
