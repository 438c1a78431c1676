// Git's diff hides a file that has one NUL byte, and shows only the pointer of a file in LFS. Either can still be code
// that runs, so reviewers are shown its text.
import { isUtf8 } from 'node:buffer';
import { readFile, stat } from 'node:fs/promises';
import type { ReadableDiff } from './types';
import { type BlobDiff, type DiffRange, fileDiffs, type FilePair, selectedDiffs } from './diffs';
import { SUBMODULE_MODE } from './entries';
import { nullIfMissing } from './files';
import type { Git } from './git';
import { lfsObjectFile, lfsPointerIn } from './lfs';
import type { MirrorStore } from './store';

/** Larger files are taken for data, which every reviewer would otherwise be paid to read. */
const MAX_REVEALED_BYTES = 256 * 1024;
/** So many blobs are read by one git command, and held in memory at once. */
const BLOBS_PER_BATCH = 100;
const MAX_POINTER_BYTES = 1024;
const BINARY_NOTICE = /^Binary files .* differ\n/gm;
const NO_BLOB = '0'.repeat(40);
const CONTROL_CHARACTER = /[^\P{Cc}\s]/gu;
const MAX_CONTROL_SHARE = 0.3;
/** Every LFS pointer has such a line, and an edit of a pointer changes it or one beside it. */
const POINTER_LINE = /^[+ ]oid sha256:/m;

type Readable = Pick<ReadableDiff, 'patch' | 'opaque'>;

/** Each changed file, or each of `only`, with its patch, in which text is shown as text wherever git keeps it. */
export async function readableDiffs(
  store: MirrorStore,
  range: DiffRange,
  only?: readonly FilePair[],
): Promise<ReadableDiff[]> {
  const diffs = only ? await selectedDiffs(store.git, range, only) : await fileDiffs(store.git, range);
  const hidden = diffs.filter(mayHideText);
  const revealed = new Map<BlobDiff, Readable>();
  for (let start = 0; start < hidden.length; start += BLOBS_PER_BATCH) {
    const batch = hidden.slice(start, start + BLOBS_PER_BATCH);
    const ids = batch.flatMap(({ before, after }) => (isBlob(before) ? [before.id, after.id] : [after.id]));
    const blobs = await readSmallBlobs(store.git, ids);
    for (const diff of batch) revealed.set(diff, await reveal(store, diff, blobs, range.contextLines));
  }
  return diffs.map((diff) => {
    const { path, status, old_path, binary } = diff;
    const { patch, opaque } = revealed.get(diff) ?? asGitShowsIt(diff);
    return { path, status, old_path, binary, patch, patch_bytes: Buffer.byteLength(patch), opaque };
  });
}

function isBlob({ id, mode }: FilePair['after']): boolean {
  return id !== NO_BLOB && mode !== SUBMODULE_MODE;
}

function mayHideText({ before, after, binary, patch }: BlobDiff): boolean {
  return isBlob(after) && after.id !== before.id && (binary || POINTER_LINE.test(patch));
}

function asGitShowsIt({ path, patch, before, after }: BlobDiff): Readable {
  const movesSubmodule = after.mode === SUBMODULE_MODE && after.id !== before.id;
  return { patch, opaque: movesSubmodule ? { path, kind: 'submodule', readable: false } : null };
}

/** Adds the text of a binary or an LFS file to its patch, or marks the file as unreadable. */
async function reveal(
  store: MirrorStore,
  { path, patch, binary, before, after }: BlobDiff,
  blobs: ReadonlyMap<string, Buffer>,
  contextLines = 3,
): Promise<Readable> {
  const blob = blobs.get(after.id) ?? null;
  const oid = blob && !blob.includes(0) ? lfsPointerIn(blob.toString('utf8', 0, MAX_POINTER_BYTES)) : null;
  if (oid === null && !binary) return { patch, opaque: null };
  const kind = oid === null ? 'binary' : 'lfs';
  const text = asText(oid === null ? blob : await readLfsObject(store, oid));
  if (text === null) return { patch, opaque: { path, kind, readable: false } };

  // An earlier LFS file stays a pointer: only some workers have it, and all must cut the same patch into slices.
  const earlier = asText(blobs.get(before.id) ?? null) ?? '';
  const hunks = await hunksBetween(store, [earlier, text], contextLines);
  const header =
    kind === 'lfs' ? `${patch}The pointer above stands for this content:\n` : patch.replace(BINARY_NOTICE, '');
  const isPlain = kind === 'binary' && !blob?.includes(0);
  return { patch: header + hunks, opaque: isPlain ? null : { path, kind, readable: true } };
}

/** The content of the blobs, by id. Those that are too large to show are left out. */
async function readSmallBlobs(git: Git, ids: readonly string[]): Promise<Map<string, Buffer>> {
  const lines = (texts: readonly string[]): string => texts.map((text) => `${text}\n`).join('');
  const sizes = await git.text(['cat-file', '--batch-check=%(objectname) %(objectsize)'], lines(ids));
  const small = [...sizes.matchAll(/^(\w+) (\d+)$/gm)]
    .map(([, id = '', size]) => ({ id, size: Number(size) }))
    .filter(({ size }) => size <= MAX_REVEALED_BYTES);
  // Git prints each blob between two line feeds: one ends its empty header, and one follows its content.
  const output = await git.run(['cat-file', '--batch='], lines(small.map(({ id }) => id)));
  const blobs = new Map<string, Buffer>();
  let offset = 0;
  for (const { id, size } of small) {
    blobs.set(id, output.subarray(offset + 1, offset + 1 + size));
    offset += size + 2;
  }
  return blobs;
}

/** Null if it is too large, or not here. */
async function readLfsObject(store: MirrorStore, oid: string): Promise<Buffer | null> {
  const file = lfsObjectFile(store, oid);
  const stats = await nullIfMissing(stat(file));
  return stats && stats.size <= MAX_REVEALED_BYTES ? readFile(file) : null;
}

/** With a visible sign for each NUL. Null for content that nobody could read. */
function asText(content: Buffer | null): string | null {
  if (content === null || !isUtf8(content)) return null;
  const text = content.toString();
  const controls = text.match(CONTROL_CHARACTER)?.length ?? 0;
  return controls > text.length * MAX_CONTROL_SHARE ? null : text.replaceAll('\0', '␀');
}

async function hunksBetween(
  { git }: MirrorStore,
  texts: readonly [string, string],
  contextLines: number,
): Promise<string> {
  const write = async (text: string): Promise<string> => await git.text(['hash-object', '-w', '--stdin'], text);
  const ids = await Promise.all(texts.map(write));
  const patch = (await git.run(['diff', `--unified=${contextLines}`, ...ids])).toString();
  return /^@@ [^]*/m.exec(patch)?.[0] ?? '';
}
