// A copy of what set-up has left: a tar archive for each folder. Unpacked files share nothing with the store or with a
// package cache, as hard links would, so no job can write through them.
import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { lstat, readFile, readlink, realpath, rm, symlink, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { nullIfMissing } from '@slipway/git';
import { execa } from 'execa';
import * as z from 'zod';
import type { Leftovers } from './leftovers';
import { POETRY_ENVIRONMENT, poetryHash, relocator } from './relocate';
import { Places, placesOf, Root, rootsOf, type Site } from './site';

const Archive = z.object({
  root: Root,
  sha256: z.string(),
  added: z.array(z.string()),
  naming: z.array(z.string()),
  poetry_environments: z.array(z.string()),
});
type Archive = z.infer<typeof Archive>;

export const Copy = z.object({ places: Places, archives: z.array(Archive) });
export type Copy = z.infer<typeof Copy>;

const READ_BYTES = 4 * 1024 * 1024;

export const fileOf = ({ root }: Pick<Archive, 'root'>): string => `${root}.tar`;

async function digestOf(file: string): Promise<string> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(file, { highWaterMark: READ_BYTES }), hash);
  return hash.digest('hex');
}

/** Writes the archive into `folder`. */
export async function pack(site: Site, root: Root, leftovers: Leftovers, folder: string): Promise<Archive> {
  const file = join(folder, fileOf({ root }));
  const paths = [...leftovers.paths.keys()];
  await execa('tar', ['-cf', file, '-C', rootsOf(site)[root], '--no-recursion', '--null', '-T', '-'], {
    input: paths.map((path) => `./${path}\0`).join(''),
    cancelSignal: site.context.signal,
  });
  const poetry_environments = paths.filter((path) => POETRY_ENVIRONMENT.test(path));
  return { root, sha256: await digestOf(file), added: leftovers.added, naming: leftovers.naming, poetry_environments };
}

/** Whether the archives in `folder` are those that were packed. */
export async function isIntact({ archives }: Copy, folder: string): Promise<boolean> {
  const digests = await Promise.all(archives.map((one) => nullIfMissing(digestOf(join(folder, fileOf(one))))));
  return archives.every(({ sha256 }, index) => sha256 === digests[index]);
}

/**
 * A path of the copy that the checkout has no room for. tar runs outside the sandbox, and must neither replace a file
 * of the change nor follow one of its links.
 */
export async function clashOf(site: Site, { archives }: Copy): Promise<string | undefined> {
  for (const { root, added } of archives) {
    const dir = await realpath(rootsOf(site)[root]);
    for (const path of added) {
      const parent = dirname(join(dir, path));
      const isFolder = (await nullIfMissing(realpath(`${parent}/`), ['ELOOP'])) === parent;
      if (!isFolder || (await nullIfMissing(lstat(join(dir, path)))) !== null) return path;
    }
  }
  return undefined;
}

export async function unpack(site: Site, { places, archives }: Copy, folder: string): Promise<void> {
  const relocate = relocator(places, placesOf(site));
  for (const archive of archives) {
    const dir = rootsOf(site)[archive.root];
    await execa('tar', ['-xpf', join(folder, fileOf(archive)), '-C', dir, '--no-same-owner'], {
      cancelSignal: site.context.signal,
    });
    for (const path of archive.naming) await rewrite(join(dir, path), relocate);
    for (const path of archive.poetry_environments) {
      const wanted = path.replace(POETRY_ENVIRONMENT, `$1${poetryHash(site.workspace.dir)}$3`);
      await symlink(basename(path), join(dir, wanted));
    }
  }
}

async function rewrite(path: string, relocate: (text: string) => string): Promise<void> {
  const stats = await lstat(path);
  const text = relocate(await (stats.isSymbolicLink() ? readlink(path, 'latin1') : readFile(path, 'latin1')));
  // The file may be read-only, or a hard link to another that is still to be rewritten.
  await rm(path);
  if (stats.isSymbolicLink()) await symlink(Buffer.from(text, 'latin1'), path);
  else await writeFile(path, text, { encoding: 'latin1', mode: stats.mode });
}
