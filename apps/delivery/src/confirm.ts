import type { JobInput, JobOutput } from '@slipway/contracts';
import { listRefs } from './branches';
import { readIssue, requireForge } from './forge';
import { type DeliveryContext, openJobMirror } from './job';

export async function confirm(job: JobInput<'confirm'>, context: DeliveryContext): Promise<JobOutput<'confirm'>> {
  const issue = job.issue_url === null ? null : await readIssue(job.issue_url, job, context);
  return { stands: await isStillDelivered(job, context), issue };
}

async function isStillDelivered(job: JobInput<'confirm'>, context: DeliveryContext): Promise<boolean> {
  const { branch, commit, pushed, pull_request } = job.delivery;
  if (pull_request !== null) {
    const now = await requireForge(job, context).pullRequest(pull_request.number);
    return now?.head === commit && now.state !== 'closed';
  }
  const { own, remote } = await listRefs(await openJobMirror(job, context), pushed);
  return [own, remote ?? own].every((refs) => refs.branches.get(branch) === commit);
}
