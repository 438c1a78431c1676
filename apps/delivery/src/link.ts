import type { JobInput, JobOutput } from '@slipway/contracts';
import { requireForge } from './forge';
import type { DeliveryContext } from './job';
import { withSiblings } from './pull-request/siblings';

export async function link(job: JobInput<'link'>, context: DeliveryContext): Promise<JobOutput<'link'>> {
  const revise = (body: string): string => withSiblings(body, job.siblings, job.repo.name);
  await requireForge(job, context).reviseBody(job.pull_request, revise, () => context.fence());
  return {};
}
