import { BadInput, type Repo } from '@slipway/contracts';
import { openForge, parseIssueUrl } from '@slipway/forges';
import { readConfig } from '@slipway/formats';
import { locateRepo, NoRepository } from '@slipway/workspace';
import { namedConfig, remoteAddress } from '../client/server';
import type { RunFlags } from '../options';
import { stackHome } from '../stack/index';

/** `--repo`, else the current repository, else that of the issue that is the input. */
export async function chooseRepo(argument: string, flags: RunFlags): Promise<Repo> {
  const [location, second] = flags.repo ?? [];
  if (second !== undefined) throw new BadInput('A run takes one repository; give --repo once, and start a run for each of them.');
  const { env } = process;
  try {
    return await locateRepo(location ?? '.', process.cwd(), env);
  } catch (error) {
    const issue = error instanceof NoRepository && location === undefined && !flags.as ? parseIssueUrl(argument) : null;
    if (issue === null) throw error;
    if (!remoteAddress()) await assertOnForge(issue.url, flags);
    return locateRepo(issue.repository, process.cwd(), env);
  }
}

async function assertOnForge(url: string, flags: RunFlags): Promise<void> {
  const { env } = process;
  const { forges } = await readConfig({ file: namedConfig(flags), env, home: stackHome(env) });
  if (!openForge({ url, forges, env })) {
    throw new BadInput(`${url} is on no configured forge; add its host under forges in the configuration.`);
  }
}

export function assertDeliverable(repo: Repo, { push, worktree, mode }: RunFlags): void {
  if (push && repo.checkout && repo.remote === null) {
    throw new BadInput(`${repo.location} has no remote to push to; add one, or leave out --push.`);
  }
  if (worktree && !repo.checkout) {
    throw new BadInput(
      `A worktree is made beside a checkout, and ${repo.location} is none; run this in a clone, or leave out --worktree.`,
    );
  }
  if (worktree && mode === 'lite') {
    throw new BadInput(
      'Lite mode delivers in the checkout itself, so it makes no worktree; use --mode full, or leave out --worktree.',
    );
  }
}
