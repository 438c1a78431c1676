import { BadInput, MAX_REPOS, type Repo } from '@slipway/contracts';
import { parseIssueUrl, webAddress } from '@slipway/forges';
import { readConfig } from '@slipway/config';
import { locateFolder, locateRepo, NoRepository, repoPathOf } from '@slipway/git';
import { namedConfig, remoteAddress } from '../client/server';
import type { RunFlags } from '../options';
import { stackHome } from '../stack/index';

/**
 * Each `--repo`, else the current repository, else that of the issue that is the input. The error, if there is none.
 */
export async function chooseRepos(argument: string, flags: RunFlags): Promise<Repo[] | NoRepository> {
  const { env } = process;
  const locations = [...new Set(flags.repo)];
  if (locations.length > MAX_REPOS) {
    throw new BadInput(
      `A run takes at most ${MAX_REPOS} repositories, and ${locations.length} were given; split the change.`,
    );
  }
  if (locations.length > 0) return Promise.all(locations.map((location) => locateFolder(location, process.cwd(), env)));
  try {
    return [await locateFolder('.', process.cwd(), env)];
  } catch (error) {
    if (!(error instanceof NoRepository)) throw error;
    const issue = flags.as ? null : parseIssueUrl(argument);
    if (issue === null) return error;
    if (!remoteAddress()) await assertOnForge(issue.url, flags);
    return [await locateRepo(issue.repository, process.cwd(), env)];
  }
}

/** The current checkout if it is a clone of the pull request's repository, else that repository by its URL. */
export async function repoOfPull({ repository }: { repository: string }, flags: RunFlags): Promise<Repo> {
  const { env } = process;
  const here = await locateRepo('.', process.cwd(), env).catch((error: unknown) => {
    if (error instanceof BadInput) return null;
    throw error;
  });
  if (!remoteAddress()) await assertOnForge(repository, flags);
  return here?.remote && isSameRepo(here.remote, repository) ? here : locateRepo(repository, process.cwd(), env);
}

/** An ssh address has its own port and leaves out a forge's sub-path, so neither is compared. */
function isSameRepo(remote: string, webUrl: string): boolean {
  const host = URL.parse(remote)?.hostname || /^(?:[^@/]+@)?([^/:]+):/.exec(remote)?.[1];
  return host?.toLowerCase() === new URL(webUrl).hostname && repoPathOf(remote) === repoPathOf(webUrl);
}

async function assertOnForge(url: string, flags: RunFlags): Promise<void> {
  const { env } = process;
  const { forges } = await readConfig({ file: namedConfig(flags), env, home: stackHome(env) });
  if (webAddress(url, forges) === null) {
    throw new BadInput(`${url} is on no configured forge; add its host under forges in the configuration.`);
  }
}

export function assertDeliverable(repo: Repo, { push, worktree, mode }: RunFlags): void {
  if (push && repo.checkout && repo.remote === null) {
    throw new BadInput(`${repo.location} has no remote to push to; add one, or leave out --push.`);
  }
  if (worktree && !repo.checkout) {
    throw new BadInput(
      `A worktree is made beside a checkout, and ${repo.location} is none; ` +
        'run this in a clone, or leave out --worktree.',
    );
  }
  if (worktree && mode === 'lite') {
    throw new BadInput(
      'Lite mode delivers in the checkout itself, so it makes no worktree; use --mode full, or leave out --worktree.',
    );
  }
}
