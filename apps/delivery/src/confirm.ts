import type { JobInput, JobOutput } from '@slipway/contracts';
import { pushUrlOf, requireForge } from './forge';
import { readIssue } from './issue';
import { type DeliveryContext, openJobMirror } from './job';

export async function confirm(job: JobInput<'confirm'>, context: DeliveryContext): Promise<JobOutput<'confirm'>> {
  const issue = job.issue_url === null ? null : await readIssue(job.issue_url, job, context);
  return { stands: await isStillDelivered(job, context), issue };
}

async function isStillDelivered(job: JobInput<'confirm'>, context: DeliveryContext): Promise<boolean> {
  const { branch, commit, pushed, pull_request } = job.delivery;
  if (pull_request !== null) {
    const now = await requireForge(job, context).pullRequest(pull_request.number);
    return now?.state === 'merged' || (now?.state === 'open' && [commit, ...(job.tested ?? [])].includes(now.head));
  }
  const { repo } = job;
  const { repository } = await openJobMirror(job, context);
  const urls = repo.checkout ? [repo.location, ...(pushed ? [pushUrlOf(repo)] : [])] : [pushUrlOf(repo)];
  const found = await Promise.all(urls.map((url) => repository.refs(url)));
  return found.every((refs) => refs.branches.get(branch) === commit);
}
