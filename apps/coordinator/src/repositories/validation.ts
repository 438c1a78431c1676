import { existsSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { BadInput, clip, type Config, oneLine, type Repo } from '@slipway/contracts';
import { parseIssueUrl, parsePullUrl } from '@slipway/forges';
import { repoEntries } from '@slipway/workflow';
import { isRemote } from './address';
import { sameAddress, sameRepo, upstreamOf } from './identity';

const HOST = String.raw`(?:\w[\w.-]*@)?(?:\w[\w.-]*|\[[\da-f:]+\])`;
const PLAIN_START = new RegExp(String.raw`^(?:(?:https?|ssh|git)://${HOST}(?::\d+)?/|${HOST}:(?!//)/?)`, 'i');
/** Of the escapes, only a space and what is beyond ASCII. */
const PLAIN_SEGMENT = /^(?!(?:\.|%20)+$|\.{2,}git$)(?:[\p{L}\p{M}\p{N}_.~+=,()-]|%20|%[89a-f][\da-f])+$/iu;

/** Whether git, a proxy and a forge all read the URL as the allow-list does: no `..`, escape, query or second host. */
function isPlain(location: string): boolean {
  const start = PLAIN_START.exec(location)?.[0];
  const segments = location.slice(start?.length).replace(/\/$/, '').split('/');
  return start !== undefined && segments.every((segment) => PLAIN_SEGMENT.test(segment));
}

function shown(location: string): string {
  return `"${clip(oneLine(location), 200)}"`;
}

function hasCredentials(location: string): boolean {
  const userInfo = /^[a-z+]+:\/\/([^/]*)@/i.exec(location)?.[1];
  // SSH needs a user's name. Over HTTP, what stands in its place is usually a token.
  return userInfo !== undefined && (userInfo.includes(':') || !/^ssh:/i.test(location));
}

function fromLocation(location: string): Repo {
  const name = location.replace(/\/*(\.git)?\/*$/, '').replace(/^.*[/:]/, '');
  const checkout = isAbsolute(location) && existsSync(join(location, '.git'));
  return { name, location, checkout, remote: null };
}

export function admitRepo(given: string | Repo, local: boolean): Repo {
  const location = typeof given === 'string' ? given : given.location;
  const remote = typeof given === 'string' ? null : given.remote;
  if (hasCredentials(location) || hasCredentials(remote ?? ''))
    throw new BadInput(
      "The repository's URL holds credentials; remove them, and name the token under forges in the configuration.",
    );
  if (location.length > 2000 || /\p{Cc}/u.test(location))
    throw new BadInput(`${shown(location)} cannot be a repository's address; give its URL or its path.`);
  if (local) {
    if (!isRemote(location) && !isAbsolute(location) && !location.startsWith('file://'))
      throw new BadInput(`The repository ${shown(location)} is neither a URL nor an absolute path; give one of those.`);
    return typeof given === 'string' ? fromLocation(location) : given;
  }
  if (!isRemote(location))
    throw new BadInput(`This server cannot reach the path ${shown(location)}; give the repository's https or ssh URL.`);
  if (!isPlain(location))
    throw new BadInput(
      `The repository's URL ${shown(location)} is not in its plain form; give it as the forge shows it.`,
    );
  const folder = typeof given === 'string' ? undefined : given.folder;
  return { ...fromLocation(location), ...(folder && { folder }) };
}

export function notListed(location: string): BadInput {
  return new BadInput(`This server does not take ${shown(location)}; ask its operator to add an entry under repos.`);
}

export function assertListed(config: Config, repo: Repo): void {
  if (repoEntries(config, repo).length === 0) throw notListed(repo.location);
}

/**
 * The forge's token may read more than this server allows, so the repository of an issue or a pull request must be the
 * run's or listed.
 */
export function assertItemListed(config: Config, url: string, repos: Repo[]): void {
  const holder = (parseIssueUrl(url) ?? parsePullUrl(url))?.repository ?? url;
  const itemsRepo = admitRepo(holder, false);
  const holds = ({ location }: Repo): boolean =>
    sameAddress(location, holder) &&
    (!/^https?:/i.test(location) || new URL(location).origin === new URL(holder).origin);
  if (!repos.some(holds)) assertListed(config, itemsRepo);
}

/** Whether a repository can be given a folder of this name beside the others. */
const namesFolder = (name: string): boolean =>
  /^(?!-|\.+$|\.git$)[^/\\\p{Cc}]+$/iu.test(name) && Buffer.byteLength(name) < 200;

/** Why `repo` cannot be in one run with `others`, if it cannot. */
export function clashOf(repo: Repo, others: Repo[]): string | undefined {
  const remedy = 'give each a name of its own in the Repo column of a master plan';
  if (!namesFolder(repo.name))
    return `${shown(repo.name)} cannot be a folder's name for ${shown(repo.location)}; ${remedy}.`;
  for (const other of others) {
    const both = `${shown(other.location)} and ${shown(repo.location)}`;
    if (sameRepo(repo, other) || sameAddress(upstreamOf(repo), upstreamOf(other)))
      return `${both} are the same repository, which can take the branch only once; leave one out.`;
    if (other.name.toLowerCase() === repo.name.toLowerCase()) return `${both} are both called ${repo.name}; ${remedy}.`;
  }
  return undefined;
}
