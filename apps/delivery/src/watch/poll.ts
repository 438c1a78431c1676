import type { JobInput, JobOutput } from '@slipway/contracts';
import { requireFollowing, upstreamOf } from '../forge';
import { type DeliveryContext, openJobMirror } from '../job';

export async function poll(job: JobInput<'poll'>, context: DeliveryContext): Promise<JobOutput<'poll'>> {
  const following = requireFollowing(job, context);
  return {
    changed: await following.changedSince(job.since, job.issues),
    labelled: job.intake_label === null ? [] : await following.labelled(job.intake_label),
    tips: job.branches.length === 0 ? [] : await tipsOf(job, context),
  };
}

async function tipsOf(job: JobInput<'poll'>, context: DeliveryContext): Promise<JobOutput<'poll'>['tips']> {
  const { repository } = await openJobMirror(job, context);
  const { branches } = await repository.refs(upstreamOf(job.repo));
  return job.branches.flatMap((branch) => {
    const sha = branches.get(branch);
    return sha === undefined ? [] : [{ branch, sha }];
  });
}
