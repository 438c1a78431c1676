import type { Tree } from './types';
import type { GitMirror } from './mirror';
import { ABSENT_MODE, type Entry } from './entries';
import { withEntries } from './trees';

export interface TreeEdits {
  /** New texts, by path. */
  write: ReadonlyMap<string, string>;
  /** New names of folders, by their old ones. */
  move: ReadonlyMap<string, string>;
}

/** Edits with no checkout, so no link in the repository can lead a write anywhere else. */
export async function editTree({ store }: GitMirror, revision: string, { write, move }: TreeEdits): Promise<Tree> {
  const raw = (path: string): string => Buffer.from(path).toString('latin1');
  const entries = await store.trees.list(revision);
  const edits: Entry[] = [...move].flatMap(([from, to]) => {
    const moving = entries.filter(({ rawPath }) => rawPath.startsWith(`${raw(from)}/`));
    return [
      ...moving.map((entry) => ({ ...entry, mode: ABSENT_MODE })),
      ...moving.map((entry) => ({ ...entry, rawPath: raw(to) + entry.rawPath.slice(raw(from).length) })),
    ];
  });
  for (const [path, text] of write) {
    const id = await store.git.text(['hash-object', '-w', '--stdin'], text);
    edits.push({ mode: '100644', id, rawPath: raw(path) });
  }
  return withEntries(store, revision, edits);
}
