import type { Tree } from './types';
import type { GitMirror } from './mirror';
import { ABSENT_MODE, listEntries, setEntries } from './trees';

export interface TreeEdits {
  /** New texts, by path. */
  write: ReadonlyMap<string, string>;
  /** New names of folders, by their old ones. */
  move: ReadonlyMap<string, string>;
}

/** Edits with no checkout, so no link in the repository can lead a write anywhere else. */
export function editTree({ store }: GitMirror, revision: string, { write, move }: TreeEdits): Promise<Tree> {
  const raw = (path: string): string => Buffer.from(path).toString('latin1');
  return store.withScratch(async ({ git }) => {
    await git.run(['read-tree', revision]);
    const entries = await listEntries(git, revision);
    for (const [from, to] of move) {
      const moving = entries.filter(({ rawPath }) => rawPath.startsWith(`${raw(from)}/`));
      const gone = moving.map((entry) => ({ ...entry, mode: ABSENT_MODE }));
      await setEntries(git, [
        ...gone,
        ...moving.map((entry) => ({ ...entry, rawPath: raw(to) + entry.rawPath.slice(raw(from).length) })),
      ]);
    }
    for (const [path, text] of write) {
      const id = await git.text(['hash-object', '-w', '--stdin'], text);
      await setEntries(git, [{ mode: '100644', id, rawPath: raw(path) }]);
    }
    return git.text(['write-tree']);
  });
}
