import { type ChangedFile, changedPaths } from '@slipway/contracts';
import type { RepoFiles } from '@slipway/detection';
import type { ReadFile } from './definition';

/** A repository before and after a change. */
export interface Versions {
  changes: readonly Pick<ChangedFile, 'path' | 'old_path' | 'status'>[];
  /** Every file that there was before. */
  filesBefore: readonly string[];
  readBefore: ReadFile;
  readAfter: ReadFile;
}

export interface Sides {
  before: RepoFiles;
  after: RepoFiles;
  changed: readonly string[];
}

/** Without a byte order mark, and with LF line endings. */
export function plainText(text: string): string {
  return text.replace(/^\ufeff/, '').replaceAll('\r\n', '\n');
}

/** Reads each file once. */
function side(files: ReadonlySet<string>, read: ReadFile): RepoFiles {
  const texts = new Map<string, Promise<string | null>>();
  return {
    files: [...files],
    async read(path) {
      if (files.has(path) && !texts.has(path)) texts.set(path, read(path));
      const text = (await texts.get(path)) ?? null;
      return text && plainText(text);
    },
  };
}

export function sidesOf({ changes, filesBefore, readBefore, readAfter }: Versions): Sides {
  const changed = new Set(changedPaths(changes));
  const kept = filesBefore.filter((path) => !changed.has(path));
  const written = changes.filter(({ status }) => status !== 'deleted').map(({ path }) => path);
  const before = side(new Set(filesBefore), readBefore);
  const after = side(new Set([...kept, ...written]), (path) =>
    changed.has(path) ? readAfter(path) : before.read(path),
  );
  return { before, after, changed: [...changed] };
}
