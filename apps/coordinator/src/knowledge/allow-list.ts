// The repository allow-list, for knowledge. A key has no scheme, user, port or letter case, so patterns lose theirs.
import type { Config } from '@slipway/contracts';
import { repoEntries } from '@slipway/workflow';
import type { CoordinatorOptions } from '../options/options';

export type IsAllowed = (key: string) => boolean;

const SCHEMES = ['https', 'http', 'ssh', 'git'];

function likeKey(pattern: string): string {
  return pattern
    .replace(/[\w.*-]+@(?!\()/g, '')
    .replace(/(:\/\/[^/]*):[\d*]+(?=\/)/g, '$1')
    .replace(/\P{ASCII}+/gu, encodeURI)
    .toLowerCase();
}

function addressesOf(key: string): string[] {
  if (!/^[^/]+\//.test(key)) return [];
  return [...SCHEMES.map((scheme) => `${scheme}://${key}`), key.replace('/', ':'), key.replace('/', ':/')];
}

/** Whether an entry under `repos` matches some address of the repository with that key. */
export function listedIn(config: Config): IsAllowed {
  const loose = { ...config, repos: config.repos.map((entry) => ({ ...entry, match: likeKey(entry.match) })) };
  const matches = (address: string): boolean =>
    repoEntries(loose, { name: '', location: `${address}.git`, remote: null, checkout: false }).length > 0;
  return (key) => addressesOf(key).some(matches);
}

/** The embedded stack takes any repository. */
export async function allowListOf(server: CoordinatorOptions): Promise<IsAllowed> {
  return server.local ? () => true : listedIn(await server.loadConfig());
}
