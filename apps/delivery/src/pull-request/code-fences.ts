// People quote Slipway's markers in code fences, where they are text like any other.
const FENCE = /^ {0,3}(`{3,}(?!.*`)|~{3,})(.*)$/gm;

/** The marks of the code fence that is still open at the end of `text`, if one is. */
export function openFence(text: string): string | null {
  let open: string | null = null;
  for (const [, marks = '', rest = ''] of text.matchAll(FENCE)) {
    if (open === null) open = marks;
    else if (marks.startsWith(open) && rest.trim() === '') open = null;
  }
  return open;
}

/** The matches of a global pattern that begin outside any code fence. */
export function matchesOutsideFences(body: string, pattern: RegExp): RegExpExecArray[] {
  return [...body.matchAll(pattern)].filter(({ index }) => openFence(body.slice(0, index)) === null);
}

/** `text`, such that whatever follows it is not taken for code. */
export function withFenceClosed(text: string): string {
  const open = openFence(text);
  return open === null ? text : `${text}\n${open}`;
}
