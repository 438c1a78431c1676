// A workspace holds what a clone would, so files are converted as .gitattributes says, on the way out and back in.
import { lstat, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { FilteredFile } from './types';
import { type Git, splitNul } from './git';
import type { Scratch, MirrorStore } from './store';
import { diffIndex, type Entry, pathOf, updateIndex } from './entries';

const REGULAR_FILE = /^100/;
/** A larger file is left as git stored it, and is not read into memory. */
const MAX_COMPARED_BYTES = 100_000_000;
/** What `check-attr` says of a file that no program has to convert, or that Slipway's own git-lfs does. */
const NO_OTHER_FILTER = ['unspecified', 'unset', 'set', '', 'lfs'];

export function isAttributesFile({ rawPath }: Pick<Entry, 'rawPath'>): boolean {
  return /(^|\/)\.gitattributes$/.test(rawPath);
}

function nulSeparated(entries: readonly Entry[]): Buffer {
  return Buffer.from(entries.map(({ rawPath }) => `${rawPath}\0`).join(''), 'latin1');
}

/** As bytes, since a file's name need not be UTF-8. */
function fileIn(dir: string, { rawPath }: Entry): Buffer {
  return Buffer.concat([Buffer.from(`${dir}/`), Buffer.from(rawPath, 'latin1')]);
}

/** Lets .gitattributes convert the files of a scratch folder, which by default it does not. */
export function applyAttributes({ dir }: Scratch): Promise<void> {
  return writeFile(join(dir, 'info/attributes'), '');
}

/**
 * `git add` normalizes a file that was committed before its attribute, even if nobody touched it. This puts such files
 * back in the index. An edited file that was committed with CRLF keeps it, so its diff stays small.
 * The index of `git` has just taken in the files, which were checked out from the tree `source`.
 */
export async function undoNormalizing(store: MirrorStore, git: Git, source: string): Promise<void> {
  const reversed = await diffIndex(git, source, { reversed: true });
  const staged = new Map((await diffIndex(git, source)).map((entry) => [entry.rawPath, entry]));
  const originals = reversed.filter(
    ({ mode, rawPath }) => REGULAR_FILE.test(mode) && REGULAR_FILE.test(staged.get(rawPath)?.mode ?? ''),
  );
  if (originals.length === 0) return;

  return store.withScratch(async (scratch) => {
    await applyAttributes(scratch);
    await scratch.git.run(['read-tree', source]);
    // The settings hold the LFS filter, where the workspace has it.
    await scratch.git
      .with({ settings: git.context.settings })
      .run(['checkout-index', '-z', '--stdin'], nulSeparated(originals));
    const kept: Entry[] = [];
    for (const original of originals) {
      const { mode } = staged.get(original.rawPath) ?? original;
      const id = await blobIdToKeep(store, original, { was: scratch.git.context.cwd, is: git.context.cwd });
      if (id !== null) kept.push({ ...original, mode, id });
    }
    await updateIndex(git, kept);
  });
}

async function blobIdToKeep(
  { git }: MirrorStore,
  original: Entry,
  dirs: { was: string; is: string },
): Promise<string | null> {
  const [was, is] = [fileIn(dirs.was, original), fileIn(dirs.is, original)];
  const sizes = await Promise.all([was, is].map(async (file) => (await lstat(file)).size));
  if (Math.max(...sizes) > MAX_COMPARED_BYTES) return null;
  const [before, now] = await Promise.all([readFile(was), readFile(is)]);
  if (before.equals(now)) return original.id;
  if (!before.includes('\r\n') || !before.equals(await git.run(['cat-file', 'blob', original.id]))) return null;
  return await git.text(['hash-object', '-w', '--stdin'], now);
}

/** The files that `to` adds or changes, and that the attributes of either side give to a filter other than LFS. */
export async function filteredFiles(store: MirrorStore, from: string, to: string): Promise<FilteredFile[]> {
  const changed = await store.trees.diff(from, to);
  const files = changed.filter(({ mode }) => REGULAR_FILE.test(mode));
  if (files.length === 0) return [];
  const attributesChanged = changed.some(isAttributesFile);
  if (!attributesChanged && !(await store.trees.list(from)).some(isAttributesFile)) return [];
  const filtersAt = (revision: string): Promise<(string | undefined)[]> =>
    store.withScratch(async ({ git }) => {
      await git.run(['read-tree', revision]);
      const fields = splitNul(
        await git.run(['check-attr', '--cached', '-z', '--stdin', 'filter'], nulSeparated(files)),
      );
      return files
        .map((_, index) => fields[index * 3 + 2])
        .map((name = '') => (NO_OTHER_FILTER.includes(name) ? undefined : name));
    });
  const sides = await Promise.all((attributesChanged ? [from, to] : [from]).map(filtersAt));
  return files.flatMap((entry, index) => {
    const filter = sides.map((filters) => filters[index]).find(Boolean);
    return filter ? [{ path: pathOf(entry), filter }] : [];
  });
}
