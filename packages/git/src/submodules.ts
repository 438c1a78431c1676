// A submodule's files belong to another repository. No snapshot holds them, so edits there are found separately.
import { readdir, realpath } from 'node:fs/promises';
import { join } from 'node:path';
import { nullIfMissing } from './files';

/** Those of `paths` that are folders in `dir`, with no link on the way. */
export async function realFolders(dir: string, paths: readonly string[]): Promise<string[]> {
  const top = await realpath(dir);
  const real = await Promise.all(
    paths.map((path) => nullIfMissing(realpath(`${join(top, path)}/`), ['ELOOP', 'EACCES'])),
  );
  return paths.filter((path, index) => real[index] === join(top, path));
}

/** What was put in the folder of a submodule that is not checked out. */
export async function filesInEmptySubmodule(dir: string): Promise<Map<string, string>> {
  const names = await readdir(dir);
  return new Map(names.filter((name) => name !== '.git').map((name) => [name, 'new']));
}
