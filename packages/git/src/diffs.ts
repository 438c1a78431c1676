import type { ChangedFile } from '@slipway/contracts';
import { ABSENT_MODE, type Entry } from './entries';
import type { Git } from './git';

const STATUS: Record<string, ChangedFile['status']> = { A: 'added', D: 'deleted', R: 'renamed' };
const DIFF_TREE = ['diff-tree', '-r', '-z', '-M', '--raw'];
/** Many more object ids would not fit on a command line. */
const MAX_SELECTED_FILES = 5000;

/** A changed file, renames found, with the blobs on either side. */
export interface FilePair extends Pick<ChangedFile, 'path' | 'old_path' | 'status'> {
  before: Pick<Entry, 'mode' | 'id'>;
  after: Pick<Entry, 'mode' | 'id'>;
  /** Such as from a file to a link. */
  typeChanged: boolean;
}

export interface BlobDiff extends FilePair {
  binary: boolean;
  patch: string;
}

export interface DiffRange {
  from: string;
  to: string;
  contextLines?: number;
}

/** The changed files, with no patches. */
export async function filePairs(git: Git, { from, to }: DiffRange): Promise<FilePair[]> {
  return parsePairs((await git.run([...DIFF_TREE, from, to])).toString().split('\0')).pairs;
}

/** Each changed file with its part of the patch. The mirror is bare, so .gitattributes has no effect. */
export async function fileDiffs(git: Git, range: DiffRange, filter: readonly string[] = []): Promise<BlobDiff[]> {
  const { from, to, contextLines = 3 } = range;
  const args = [...DIFF_TREE, '--numstat', '--patch', `--unified=${contextLines}`, ...filter, from, to];
  const fields = (await git.run(args)).toString().split('\0');
  const { pairs, end } = parsePairs(fields);

  let position = end;
  const counted = pairs.map((pair) => {
    const binary = fields[position]?.startsWith('-\t') ?? false;
    position += pair.old_path === null ? 1 : 3;
    return { ...pair, binary };
  });

  const patch = fields.slice(position + 1).join('\0');
  const sections = patch.split(/(?<=\n)(?=diff --git )/);
  // Git shows a change of type as a removal and an addition.
  let section = 0;
  return counted.map((file) => ({
    ...file,
    patch: sections.slice(section, (section += file.typeChanged ? 2 : 1)).join(''),
  }));
}

/**
 * The diffs of only the `wanted` files, exactly as the whole diff has them. They are selected by their blobs, which git
 * does after it has found renames. A pathspec would apply before that, and could not name a file that is not in UTF-8.
 */
export async function selectedDiffs(git: Git, range: DiffRange, wanted: readonly FilePair[]): Promise<BlobDiff[]> {
  if (wanted.length === 0) return [];
  const paths = new Set(wanted.map(({ path }) => path));
  const load = async (filter: readonly string[]): Promise<BlobDiff[]> =>
    (await fileDiffs(git, range, filter)).filter(({ path }) => paths.has(path));
  if (wanted.length > MAX_SELECTED_FILES) return load([]);

  const ids = wanted.map(({ before, after }) => (after.mode === ABSENT_MODE ? before.id : after.id));
  const diffs = await load(ids.map((id) => `--find-object=${id}`));
  // That option has git count folders towards its limit on renames, so a change near the limit can lose a rename.
  const isSame = ({ path, old_path }: FilePair, index: number): boolean =>
    diffs[index]?.path === path && diffs[index].old_path === old_path;
  return diffs.length === wanted.length && wanted.every(isSame) ? diffs : load([]);
}

/** Reads the `--raw` records at the start of `fields`. `end` is the index of the first field after them. */
function parsePairs(fields: readonly string[]): { pairs: FilePair[]; end: number } {
  const pairs: FilePair[] = [];
  let end = 0;
  const next = (): string => fields[end++] ?? '';
  while (fields[end]?.startsWith(':')) {
    const [oldMode = '', mode = '', oldId = '', id = '', [letter = ''] = ''] = next().slice(1).split(' ');
    pairs.push({
      old_path: letter === 'R' ? next() : null,
      path: next(),
      status: STATUS[letter] ?? 'modified',
      before: { mode: oldMode, id: oldId },
      after: { mode, id },
      typeChanged: letter === 'T',
    });
  }
  return { pairs, end };
}

export async function patchId(git: Git, base: string, sha: string, paths: readonly string[] = []): Promise<string> {
  const patch = await git.run(['diff-tree', '-r', '--patch', '--full-index', base, sha, '--', ...paths]);
  if (patch.length === 0) return '';
  const verbatim = await git.runUnchecked(['patch-id', '--verbatim'], patch);
  // Git before 2.39 lacks --verbatim. A hash of the whole patch is stricter: at worst it costs one more review.
  const id = verbatim.exitCode === 0 ? verbatim.stdout : await git.run(['hash-object', '--stdin'], patch);
  return id.toString().slice(0, 40);
}
