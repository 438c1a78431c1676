import { copiedVariables, forgeSecrets } from '@slipway/git';
import { createMasker, type Masker } from '@slipway/masking';
import type { Attempt } from './commands';

/** For text that does not leave the job in its report or its traces, which the worker masks itself. */
export async function maskerOf({ job, context }: Attempt): Promise<Masker> {
  const variables = { ...context.env, ...(await copiedVariables(job, context.env)) };
  return createMasker(variables, await forgeSecrets(job.forges, context.env));
}
