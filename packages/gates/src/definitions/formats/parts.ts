// Files in which settings are stretches of the text, which are put back one by one.
import type { Format } from '../definition';

export interface Part {
  /** What it is known by in another version of the file. */
  key: string;
  start: number;
  end: number;
  settings: string[];
}

/** `placeFor` says where in `text` a part goes that it lacks; null if there is no place for it. */
export function inParts(
  partsOf: (text: string) => Part[],
  placeFor: (key: string, text: string) => number | null = (_key, text) => text.length,
): Format {
  return {
    settings: (text) => partsOf(text).flatMap(({ settings }) => settings),
    restore(text, old) {
      const wanted = partsOf(old);
      const textOf = (part: Part | undefined): string => (part ? old.slice(part.start, part.end) : '');
      const edits = partsOf(text).map(({ key, start, end }) => {
        const index = wanted.findIndex((part) => part.key === key);
        return { start, end, text: textOf(index < 0 ? undefined : wanted.splice(index, 1)[0]) };
      });
      for (const part of wanted) {
        const start = placeFor(part.key, text);
        if (start === null) return null;
        edits.push({ start, end: start, text: `\n${textOf(part)}\n` });
      }
      return edits
        .sort((first, second) => first.start - second.start)
        .reduceRight((rest, edit) => rest.slice(0, edit.start) + edit.text + rest.slice(edit.end), text);
    },
  };
}

/** Each match of `pattern` is a part, if `read` gives its key and settings. */
export function matchedParts(
  text: string,
  pattern: RegExp,
  read: (found: string) => Omit<Part, 'start' | 'end'> | null,
): Part[] {
  return [...text.matchAll(pattern)].flatMap(({ 0: found, index }) => {
    const part = read(found);
    return part ? [{ ...part, start: index, end: index + found.length }] : [];
  });
}
