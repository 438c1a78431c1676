// Which of a change's added lines are new, and not just moved, indented or wrapped in another way.

export interface FilePatch {
  path: string;
  /** The file's unified diff, without context lines. */
  patch: string;
}

interface Hunk {
  firstLine: number;
  added: string[];
  removed: string[];
}

/** Without its spaces. A longer line is minified code or data. */
const MAX_LINE_LENGTH = 1000;

function isWrittenCode(essence: string): boolean {
  const isComment = /^(\/\/|\/\*|#(?![\w[]))/.test(essence);
  return essence !== '' && !isComment && essence.length <= MAX_LINE_LENGTH;
}

/** What a formatter or a new comment leaves as it was. */
function essenceOf(line: string): string {
  return line
    .replace(/\s(#|\/\/)\s[^'"`]*$/, '')
    .replace(/[\s;]/g, '')
    .replaceAll("'", '"');
}

function hunksOf(patch: string): Hunk[] {
  const hunks: Hunk[] = [];
  for (const line of patch.split('\n')) {
    const firstLine = /^@@ -\S+ \+(\d+)/.exec(line)?.[1];
    if (firstLine !== undefined) hunks.push({ firstLine: Number(firstLine), added: [], removed: [] });
    else if (line.startsWith('+')) hunks.at(-1)?.added.push(essenceOf(line.slice(1)));
    else if (line.startsWith('-')) hunks.at(-1)?.removed.push(essenceOf(line.slice(1)));
  }
  return hunks;
}

function isOnlyWrapped({ added, removed }: Hunk): boolean {
  const joined = (lines: string[]): string => lines.join('').replace(/,(?=[)\]}])/g, '');
  return joined(added) === joined(removed);
}

/** The numbers of the new lines of each file. A removed line accounts for one added line, in any file. */
export function newLinesOf(files: readonly FilePatch[]): Map<string, Set<number>> {
  const edits = files.map(({ path, patch }) => ({ path, hunks: hunksOf(patch).filter((one) => !isOnlyWrapped(one)) }));
  const removed = new Map<string, number>();
  for (const line of edits.flatMap(({ hunks }) => hunks.flatMap((hunk) => hunk.removed)))
    removed.set(line, (removed.get(line) ?? 0) + 1);

  const newLines = new Map<string, Set<number>>();
  for (const { path, hunks } of edits) {
    const numbers = new Set<number>();
    for (const { firstLine, added } of hunks) {
      for (const [index, line] of added.entries()) {
        const unaccounted = removed.get(line) ?? 0;
        if (unaccounted > 0) removed.set(line, unaccounted - 1);
        else if (isWrittenCode(line)) numbers.add(firstLine + index);
      }
    }
    newLines.set(path, numbers);
  }
  return newLines;
}
