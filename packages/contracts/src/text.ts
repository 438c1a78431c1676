/** The start of `text`, marked where it was cut. */
export function clip(text: string, maxLength: number): string {
  return text.length <= maxLength ? text : `${text.slice(0, maxLength - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** For what a program printed, which is masked later: a secret that is cut in two would not be recognised. */
export function clipAtWord(text: string, maxLength: number): string {
  return text.length <= maxLength ? text : `${text.slice(0, maxLength - 1).replace(/(?<=^|\s)\S*$/, '')}…`;
}

/** The end of `text`, from the start of a word, for the same reason. */
export function lastWords(text: string, maxLength: number): string {
  return text.length <= maxLength ? text : `…${text.slice(1 - maxLength).replace(/^\S*/, '')}`;
}

export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}

export function shortSha(sha: string): string {
  return sha.slice(0, 10);
}

export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
}

/** "a, b and 3 more". */
export function someOf(items: readonly string[], most: number): string {
  return items.slice(0, most).join(', ') + (items.length > most ? ` and ${items.length - most} more` : '');
}

/** The value of `repos[].match` that fits this location and no other. */
export function exactMatch(location: string): string {
  return location.replace(/[*?[\]{}()!|\\]/g, '\\$&');
}

/** "a, b or c". */
export function orList(items: readonly string[]): string {
  return [items.slice(0, -1).join(', '), ...items.slice(-1)].filter(Boolean).join(' or ');
}
