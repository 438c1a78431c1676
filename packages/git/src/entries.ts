// The entries of trees and indexes, with paths kept byte for byte.
import { type Git, splitNul } from './git';

export const SUBMODULE_MODE = '160000';
export const LINK_MODE = '120000';
/** An entry with this mode removes its path from an index. */
export const ABSENT_MODE = '000000';

export interface Entry {
  mode: string;
  id: string;
  /** As latin1, since a file's name need not be UTF-8. */
  rawPath: string;
}

export function pathOf(entry: Pick<Entry, 'rawPath'>): string {
  return Buffer.from(entry.rawPath, 'latin1').toString();
}

/** Reads the trees of a mirror for one job. Revisions are object ids, so git is never asked the same thing twice. */
export class TreeReader {
  private readonly answers = new Map<string, readonly Entry[]>();

  constructor(private readonly git: Git) {}

  /** Every file of a tree or a commit. */
  list(revision: string): Promise<readonly Entry[]> {
    return this.cached(revision, async () => {
      const lines = splitNul(await this.git.run(['ls-tree', '-r', '-z', '--full-tree', revision]), 'latin1');
      return lines.map((line) => {
        const tab = line.indexOf('\t');
        const [mode = '', , id = ''] = line.slice(0, tab).split(' ');
        return { mode, id, rawPath: line.slice(tab + 1) };
      });
    });
  }

  /** The new side of each difference. A deleted file has ABSENT_MODE. */
  async diff(from: string, to: string): Promise<readonly Entry[]> {
    if (from === to) return [];
    return this.cached(`${from} ${to}`, () => rawDiff(this.git, 'diff-tree', [from, to]));
  }

  private async cached(key: string, read: () => Promise<Entry[]>): Promise<readonly Entry[]> {
    const answer = this.answers.get(key) ?? (await read());
    this.answers.set(key, answer);
    return answer;
  }
}

/** The index's side of each difference from `revision`, or with `reversed` the other side. Conflicts are left out. */
export function diffIndex(git: Git, revision: string, { reversed = false } = {}): Promise<Entry[]> {
  return rawDiff(git, 'diff-index', ['--cached', ...(reversed ? ['-R'] : []), revision]);
}

export async function updateIndex(git: Git, entries: readonly Entry[]): Promise<void> {
  if (entries.length === 0) return;
  const lines = entries.map(({ mode, id, rawPath }) => `${mode} ${id}\t${rawPath}\0`);
  await git.run(['update-index', '-z', '--index-info'], Buffer.from(lines.join(''), 'latin1'));
}

async function rawDiff(git: Git, command: string, args: readonly string[]): Promise<Entry[]> {
  const output = await git.run([command, '-r', '-z', '--raw', '--no-renames', '--diff-filter=ADMT', ...args]);
  const fields = splitNul(output, 'latin1');
  return fields.flatMap((field, index) => {
    if (index % 2 === 1) return [];
    const [, mode = '', , id = ''] = field.split(' ');
    return [{ mode, id, rawPath: fields[index + 1] ?? '' }];
  });
}
