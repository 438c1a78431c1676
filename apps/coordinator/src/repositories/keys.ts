// The keys under which a repository is stored.
import { resolve } from 'node:path';
import { clip, MAX_REPO_KEY_LENGTH, type Repo } from '@slipway/contracts';
import { shortHash, storableLine } from '../common/text';
import { folderOf, isOnDisk, isRemote, remoteAddress, SCP_LIKE } from './address';
import { upstreamOf } from './identity';

/** A location can be longer than an index allows. The migration that adds `repo_hash` hashes the same JSON. */
export function repoHash(location: string): string {
  return shortHash(JSON.stringify(location));
}

function keyOf(address: string): string {
  const fits = address.length <= MAX_REPO_KEY_LENGTH && !/[\p{Cc}\p{Cs}]/u.test(address);
  return fits ? address : `${clip(storableLine(address), 200)}#${shortHash(address)}`;
}

/** The key of a repository's knowledge. It has no port, since servers that sync need not know the same forges. */
export function repoKey(repo: Repo): string {
  const upstream = upstreamOf(repo);
  const address = remoteAddress(upstream);
  if (address) return keyOf(address.host + address.path);
  // Git takes addresses that are no URL.
  if (isRemote(upstream)) return keyOf(upstream);
  return keyOf(folderOf(isOnDisk(upstream) ? upstream : resolve('/', repo.location, upstream)));
}

/** Where version 1 kept the repository's knowledge: under its address much as it was written, or under its path. */
export function formerKeys({ location, remote }: Repo): string[] {
  return [location, remote ?? location].map((written) => {
    if (!isRemote(written))
      return keyOf(resolve('/', location.replace(/^file:\/\//, ''), written.replace(/^file:\/\//, '')));
    const url = URL.parse(SCP_LIKE.test(written) ? `ssh://${written.replace(':', '/')}` : written);
    return keyOf(url ? `${url.hostname}${url.pathname.replace(/(\.git)?\/*$/, '')}`.toLowerCase() : written);
  });
}
