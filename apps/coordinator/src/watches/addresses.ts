import type { Config, IntakeEntry, Repo } from '@slipway/contracts';
import { BadInput } from '@slipway/contracts';
import { resolveWorkflow } from '@slipway/config';
import { webAddress } from '@slipway/forges';
import { shortHash } from '../common/text';
import { admitRepo, assertListed } from '../repositories/validation';

/** It has the form of a run's id, as it takes that place in jobs. Forges ignore the letter case of a path. */
export function watchIdOf(webUrl: string): string {
  return shortHash(`watch ${webUrl.toLowerCase()}`).slice(0, 12);
}

/** The repository as a watch's jobs get it. `gitUrl` is where its branches are. */
export function watchedRepo(webUrl: string, gitUrl: string): Repo {
  const remotes = { base_url: gitUrl, push_url: gitUrl, forge_url: webUrl };
  return { name: webUrl.replace(/^.*\//, ''), location: gitUrl, checkout: false, remote: null, remotes };
}

/** An item's address under the forge's configured one, which may differ from the one that the forge gives. */
export function addressOfItem(webUrl: string, itemUrl: string): string {
  return webUrl + (/(\/-)?\/\w+\/\d+$/.exec(itemUrl)?.[0] ?? '');
}

/** By the web address of each one's repository. */
export function intakesOf({ intake, forges }: Config): [string, IntakeEntry][] {
  return intake.flatMap((entry) => {
    const url = webAddress(entry.repo, forges);
    return url === null ? [] : [[url, entry] as [string, IntakeEntry]];
  });
}

/** Throws BadInput for an intake that could start no run. */
export function checkIntake(config: Config, local: boolean): void {
  const seen = new Set<string>();
  for (const { repo, workflow } of config.intake) {
    const url = webAddress(repo, config.forges);
    if (url === null) throw new BadInput(`The intake ${repo} is on no configured forge; add its host under forges.`);
    if (seen.has(watchIdOf(url))) throw new BadInput(`The intake names ${repo} twice; leave one entry out.`);
    seen.add(watchIdOf(url));
    if (workflow !== undefined) resolveWorkflow(workflow);
    if (!local) assertListed(config, admitRepo(repo, false));
  }
}
