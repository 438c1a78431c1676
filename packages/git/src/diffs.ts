import type { ChangedFile } from '@slipway/contracts';
import type { Git } from './git';
import type { Entry } from './trees';

const STATUS: Record<string, ChangedFile['status']> = { A: 'added', D: 'deleted', R: 'renamed' };

export interface BlobDiff extends Omit<ChangedFile, 'patch_bytes'> {
  patch: string;
  before: Pick<Entry, 'mode' | 'id'>;
  after: Pick<Entry, 'mode' | 'id'>;
}

/** Each changed file with its part of the patch. The mirror is bare, so no .gitattributes has a say. */
export async function fileDiffs(git: Git, from: string, to: string, contextLines = 3): Promise<BlobDiff[]> {
  const args = ['diff-tree', '-r', '-z', '-M', '--raw', '--numstat', '--patch', `--unified=${contextLines}`, from, to];
  const fields = (await git.run(args)).toString().split('\0');
  let position = 0;
  const next = (): string => fields[position++] ?? '';

  const listed = [];
  while (fields[position]?.startsWith(':')) {
    const [oldMode = '', mode = '', oldId = '', id = '', [letter = ''] = ''] = next().slice(1).split(' ');
    const sides = { before: { mode: oldMode, id: oldId }, after: { mode, id } };
    listed.push({ letter, ...sides, old_path: letter === 'R' ? next() : null, path: next() });
  }
  const counted = listed.map((file) => {
    const binary = next().startsWith('-\t');
    if (file.old_path !== null) position += 2;
    return { ...file, binary };
  });

  const sections = fields
    .slice(position + 1)
    .join('\0')
    .split(/(?<=\n)(?=diff --git )/);
  let section = 0;
  return counted.map(({ letter, ...file }) => {
    // Git shows a change of type, such as from a file to a link, as a removal and an addition.
    const patch = sections.slice(section, (section += letter === 'T' ? 2 : 1)).join('');
    return { ...file, status: STATUS[letter] ?? 'modified', patch };
  });
}

export async function patchId(git: Git, base: string, sha: string, paths: readonly string[] = []): Promise<string> {
  const patch = await git.run(['diff-tree', '-r', '--patch', '--full-index', base, sha, '--', ...paths]);
  if (patch.length === 0) return '';
  const verbatim = await git.runUnchecked(['patch-id', '--verbatim'], patch);
  // Git before 2.39 lacks --verbatim. A hash of the whole patch is stricter: at worst it costs one more review.
  const id = verbatim.exitCode === 0 ? verbatim.stdout : await git.run(['hash-object', '--stdin'], patch);
  return id.toString().slice(0, 40);
}
