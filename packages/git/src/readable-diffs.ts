// Git's diff hides a file that has one NUL byte, and shows only the pointer of one in LFS. Either may still run.
import { isUtf8 } from 'node:buffer';
import { readFile, stat } from 'node:fs/promises';
import type { OpaqueFile } from '@slipway/contracts';
import type { ReadableDiff } from './types';
import { type BlobDiff, fileDiffs } from './diffs';
import { lfsObjectFile, lfsPointerIn } from './lfs';
import type { Store } from './store';
import { SUBMODULE_MODE } from './trees';

/** Larger ones are data, and every lens would be paid to read them. */
const MAX_REVEALED_BYTES = 256 * 1024;
const MAX_POINTER_BYTES = 1024;
const BINARY_NOTICE = /^Binary files .* differ\n/gm;
const NO_BLOB = '0'.repeat(40);
const CONTROL_CHARACTER = /[^\P{Cc}\s]/gu;
const MAX_CONTROL_SHARE = 0.3;
/** Every LFS pointer has such a line, and an edit of a pointer changes it or one beside it. */
const POINTER_LINE = /^[+ ]oid sha256:/m;

/** Each changed file with its part of the patch, in which text is shown as text wherever git keeps it. */
export async function readableDiffs(store: Store, from: string, to: string, contextLines = 3): Promise<ReadableDiff[]> {
  const diffs: ReadableDiff[] = [];
  for (const diff of await fileDiffs(store.git, from, to, contextLines)) {
    const { path, status, old_path, binary } = diff;
    const { patch, opaque } = await reveal(store, diff, contextLines);
    diffs.push({ path, status, old_path, binary, patch, patch_bytes: Buffer.byteLength(patch), opaque });
  }
  return diffs;
}

async function reveal(
  store: Store,
  diff: BlobDiff,
  contextLines: number,
): Promise<Pick<ReadableDiff, 'patch' | 'opaque'>> {
  const { path, patch, binary, before, after } = diff;
  const unreadable = (kind: OpaqueFile['kind']): Pick<ReadableDiff, 'patch' | 'opaque'> => ({
    patch,
    opaque: { path, kind, readable: false },
  });
  if (after.id === NO_BLOB || after.id === before.id) return { patch, opaque: null };
  if (after.mode === SUBMODULE_MODE) return unreadable('submodule');
  if (!binary && !POINTER_LINE.test(patch)) return { patch, opaque: null };

  const blob = await readBlob(store, after.id);
  const oid = blob && !blob.includes(0) ? lfsPointerIn(blob.toString('utf8', 0, MAX_POINTER_BYTES)) : null;
  if (oid === null && !binary) return { patch, opaque: null };
  const kind = oid === null ? 'binary' : 'lfs';
  const text = asText(oid === null ? blob : await readLfsObject(store, oid));
  if (text === null) return unreadable(kind);

  // An earlier LFS file stays a pointer: only some workers have it, and all must cut the same patch into slices.
  const isBlob = before.id !== NO_BLOB && before.mode !== SUBMODULE_MODE;
  const earlier = (isBlob ? asText(await readBlob(store, before.id)) : null) ?? '';
  const hunks = await hunksBetween(store, [earlier, text], contextLines);
  const header =
    kind === 'lfs' ? `${patch}The pointer above stands for this content:\n` : patch.replace(BINARY_NOTICE, '');
  const isPlain = kind === 'binary' && !blob?.includes(0);
  return { patch: header + hunks, opaque: isPlain ? null : { path, kind, readable: true } };
}

/** Null if it is too large. */
async function readBlob({ git }: Store, id: string): Promise<Buffer | null> {
  const size = Number((await git.run(['cat-file', '-s', id])).toString());
  return size <= MAX_REVEALED_BYTES ? git.run(['cat-file', 'blob', id]) : null;
}

/** Null if it is too large, or not here. */
async function readLfsObject(store: Store, oid: string): Promise<Buffer | null> {
  const file = lfsObjectFile(store, oid);
  const stats = await stat(file).catch(() => null);
  return stats && stats.size <= MAX_REVEALED_BYTES ? readFile(file) : null;
}

/** With a visible sign for each NUL. Null for content that nobody could read. */
function asText(content: Buffer | null): string | null {
  if (content === null || !isUtf8(content)) return null;
  const text = content.toString();
  const controls = text.match(CONTROL_CHARACTER)?.length ?? 0;
  return controls > text.length * MAX_CONTROL_SHARE ? null : text.replaceAll('\0', '␀');
}

async function hunksBetween({ git }: Store, texts: readonly [string, string], contextLines: number): Promise<string> {
  const write = async (text: string): Promise<string> => await git.text(['hash-object', '-w', '--stdin'], text);
  const ids = await Promise.all(texts.map(write));
  const patch = (await git.run(['diff', `--unified=${contextLines}`, ...ids])).toString();
  return /^@@ [^]*/m.exec(patch)?.[0] ?? '';
}
