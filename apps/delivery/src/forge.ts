import { JobFailed, type JobInput, type Repo } from '@slipway/contracts';
import { type Forge, type Issue, openForge, parseIssueUrl } from '@slipway/forges';
import type { DeliveryContext } from './job';

type Job = Pick<JobInput<'diff'>, 'repo' | 'forges'>;

/** Where a repository's pull requests are: a checkout's remote, or else the repository itself. */
export function upstreamOf(repo: Repo): string {
  return repo.remote ?? repo.location;
}

export function findForge({ repo, forges }: Job, { env }: DeliveryContext): Forge | null {
  return openForge({ url: upstreamOf(repo), forges, env });
}

/** For a run that has found a forge before. */
export function requireForge(job: Job, context: DeliveryContext): Forge {
  return findForge(job, context) ?? notConfigured(upstreamOf(job.repo));
}

/** No request goes to a host that is not a configured forge. */
export async function readIssue(url: string, { forges }: Job, { env }: DeliveryContext): Promise<Issue> {
  const named = parseIssueUrl(url);
  const forge = openForge({ url, forges, env });
  return named && forge ? await forge.issue(named.number) : notConfigured(url);
}

function notConfigured(url: string): never {
  throw new JobFailed(
    'needs_person',
    `${url} is on no configured forge. Add its host under forges in the configuration.`,
  );
}
