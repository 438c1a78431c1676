import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { JobInput, JobOutput } from '@slipway/contracts';
import { type DeliveryContext, openMirrorAtCommit } from './job';

export async function diff(job: JobInput<'diff'>, context: DeliveryContext): Promise<JobOutput<'diff'>> {
  const mirror = await openMirrorAtCommit(job, context);
  const path = join(context.dir, 'change.patch');
  await writeFile(path, await mirror.patch(job.base, job.at.sha));
  return { patch: await context.blobs.putFile(path) };
}
