import type { JobInput, JobOutput } from '@slipway/contracts';
import { type Context, mirrorAt } from './job';

export async function survey(job: JobInput<'survey'>, context: Context): Promise<JobOutput<'survey'>> {
  const mirror = await mirrorAt(job, context);
  return { commit: job.at, change: await mirror.describe(job.base, job.at.sha) };
}
