import type { JobInput, JobOutput } from '@slipway/contracts';
import { type DeliveryContext, openMirrorAtCommit } from './job';
import { refuseFiltersOfOtherTasks } from './new-filters';

export async function integrate(job: JobInput<'integrate'>, context: DeliveryContext): Promise<JobOutput<'integrate'>> {
  const { base, at, incoming } = job;
  const mirror = await openMirrorAtCommit(job, context);
  await mirror.receive(base, [incoming], context.blobs);
  // A task that changed nothing hands back the commit that it started from.
  if (await mirror.history.contains(at.sha, incoming.sha)) return { type: 'integrated', commit: at };

  const result = await mirror.history.replay([await mirror.history.show(incoming.sha)], at.sha);
  if (result.type === 'conflict') return result;
  const known = [at, incoming].find((commit) => commit.sha === result.sha);
  if (!known) await refuseFiltersOfOtherTasks(mirror, job, result.sha);
  return { type: 'integrated', commit: known ?? (await mirror.send(base, result.sha, context.blobs)) };
}
