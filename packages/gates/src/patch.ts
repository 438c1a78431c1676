export interface AddedLine {
  /** In the new version of the file. */
  number: number;
  text: string;
}

/** Reads one file's unified diff. Inside a hunk, "+++" is an added line like any other. */
export function readPatch(patch: string): { added: AddedLine[]; removed: string[] } {
  const added: AddedLine[] = [];
  const removed: string[] = [];
  let number: number | null = null;
  for (const line of patch.split('\n')) {
    const hunk = /^@@ -\S+ \+(\d+)/.exec(line);
    if (hunk) number = Number(hunk[1]);
    else if (number === null || line.startsWith('diff ')) number = null;
    else if (line.startsWith('+')) added.push({ number: number++, text: line.slice(1).replace(/\r$/, '') });
    else if (line.startsWith('-')) removed.push(line.slice(1).replace(/\r$/, ''));
    else if (line.startsWith(' ')) number++;
  }
  return { added, removed };
}
