/** The patterns one after another, as one pattern. Groups are numbered through all of them. */
export function sequence(patterns: readonly RegExp[], flags = ''): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join(''), flags);
}

/** A pattern that matches any of these. */
export function anyOf(patterns: readonly RegExp[], flags = ''): RegExp {
  return new RegExp(`(?:${patterns.map(({ source }) => source).join('|')})`, flags);
}

/** The source of a pattern that matches just this text. */
export function literal(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}
