// What is in a folder, so that what set-up has left there can be told afterwards.
import { lstat, readdir } from 'node:fs/promises';
import { join, posix } from 'node:path';

export interface Listed {
  kind: 'folder' | 'file' | 'link' | 'other';
  size: number;
  /** Differs once anything but a folder is written or replaced. */
  stamp: string;
}

/** By path from the folder, each folder before what it holds. No link is followed. */
export type Listing = Map<string, Listed>;

export async function listFolder(root: string): Promise<Listing> {
  const listing: Listing = new Map();
  const folders = ['.'];
  for (const folder of folders) {
    const paths = (await readdir(join(root, folder))).map((name) => posix.join(folder, name));
    const found = await Promise.all(paths.map(async (path) => [path, await lstat(join(root, path))] as const));
    for (const [path, stats] of found) {
      const { size, mode, ino, mtimeMs } = stats;
      if (stats.isDirectory()) {
        folders.push(path);
        listing.set(path, { kind: 'folder', size: 0, stamp: '' });
      } else {
        const kind = stats.isFile() ? 'file' : stats.isSymbolicLink() ? 'link' : 'other';
        listing.set(path, { kind, size, stamp: [size, mode, ino, mtimeMs].join() });
      }
    }
  }
  return listing;
}
