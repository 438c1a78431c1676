import { changedPaths, type JobInput, type JobOutput } from '@slipway/contracts';
import { archive } from './archive';
import { type Context, mirrorAt } from './job';

/** Archiving comes before verification and review, so that it costs no second round. */
export async function survey(job: JobInput<'survey'>, context: Context): Promise<JobOutput<'survey'>> {
  const mirror = await mirrorAt(job, context);
  const change = await mirror.describe(job.base, job.at.sha);
  const archived = await archive(job, mirror, changedPaths(change.files));
  if (archived === null) return { commit: job.at, change };
  return { commit: await mirror.send(job.base, archived, context.blobs), change: await mirror.describe(job.base, archived) };
}
