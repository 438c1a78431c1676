import { JobFailed, type JobInput, type Repo } from '@slipway/contracts';
import { type Following, type Forge, openFollowing, openForge } from '@slipway/forges';
import type { DeliveryContext } from './job';

type Job = Pick<JobInput<'diff'>, 'repo' | 'forges'>;

/** Where a run's base and its pull request are: a checkout's remote, a fork's parent, or else the repository itself. */
export function upstreamOf(repo: Repo): string {
  return repo.remotes?.base_url ?? repo.remote ?? repo.location;
}

/** The server that gets a run's branch. */
export function pushUrlOf(repo: Repo): string {
  return repo.remotes?.push_url ?? upstreamOf(repo);
}

/** For a run that has found a forge before. */
export function requireForge({ repo, forges }: Job, { env }: DeliveryContext): Forge {
  const url = repo.remotes?.forge_url ?? upstreamOf(repo);
  return openForge({ url, fork: repo.remotes?.fork_url, forges, env }) ?? notConfigured(url);
}

export function requireFollowing({ repo, forges }: Job, { env, cache }: DeliveryContext): Following {
  const url = repo.remotes?.forge_url ?? upstreamOf(repo);
  return openFollowing({ url, forges, env, cache }) ?? notConfigured(url);
}

export function notConfigured(url: string): never {
  throw new JobFailed(
    'needs_person',
    `${url} is on no configured forge. Add its host under forges in the configuration.`,
  );
}
