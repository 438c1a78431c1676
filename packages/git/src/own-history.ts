// A workspace usually borrows the mirror's objects, among which git can find any later commit, even with no ref to it.
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Repo } from '@slipway/contracts';
import type { CheckedOutTree } from './check-out-tree';
import type { CloneRefs } from './clone-refs';
import { isOnDisk, isUrl } from './urls';

/** Makes a folder of objects that holds only what the checkout's commit and refs reach. It goes with the checkout. */
export async function packOwnHistory({ dir, sha, store }: CheckedOutTree, refs: CloneRefs): Promise<string> {
  const objectsDir = join(dir, 'own-history');
  await mkdir(join(objectsDir, 'pack'), { recursive: true });
  const tips = [sha, ...refs.branches.values(), ...(refs.packedTags.match(/^\w{40}/gm) ?? [])];
  // Looking for new deltas would take minutes in a long history.
  const args = [
    'pack-objects',
    '--quiet',
    '--revs',
    '--window=0',
    '--delta-base-offset',
    join(objectsDir, 'pack/pack'),
  ];
  await store.git.run(args, `${tips.join('\n')}\n`);
  return objectsDir;
}

/** The places on this disk that hold a repository's whole history. */
export function foldersOf({ location, git_dir, remote }: Repo): string[] {
  const places = [location, git_dir ?? [], remote ?? []].flat().filter(isOnDisk);
  return places.map((place) => (isUrl(place) ? fileURLToPath(place) : place));
}
