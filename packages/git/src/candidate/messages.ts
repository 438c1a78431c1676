// A message describes its commit as it first was. It must not quote anything that the candidate leaves out.
import { clip, oneLine } from '@slipway/contracts';

const WORD = /[\p{L}\p{N}_]{4,}/gu;
const CONVENTIONAL_TYPE = /^[a-z]+(?=(\([^()]*\))?!?: )/;
const MAX_SUBJECT_LENGTH = 100;

/** The words of `message` that `text` has as a value or a name. A plain word in a comment is neither. */
export function quotedWords(message: string, text: string): string[] {
  return [...new Set(message.match(WORD))].filter((word) => {
    const isPlain = /^\p{L}\p{Ll}+$/u.test(word);
    return isPlain ? new RegExp(`["'\`=:] ?${word}(?![\\p{L}\\p{N}_])`, 'u').test(text) : text.includes(word);
  });
}

export interface Rewording {
  /** Words and file names that only the dropped work has. */
  dropped: readonly string[];
  /** The files that the commit changes now. */
  paths: readonly string[];
  /** The subjects of other tasks whose work it now holds. */
  subjects: readonly string[];
  /** The people whose work it now holds, each as `Name <address>`. */
  coAuthors: readonly string[];
}

/** For a message of Slipway's, whose last paragraph is its trailers. */
export function reword(message: string, { dropped, paths, subjects, coAuthors }: Rewording): string {
  const isClean = (text: string): boolean => !dropped.some((word) => text.includes(word));
  const [subject = '', ...body] = message.trimEnd().split('\n\n');
  const trailers = body.pop() ?? '';
  const type = CONVENTIONAL_TYPE.exec(subject)?.[0] ?? 'chore';
  const what =
    paths.length === 1 ? oneLine(paths[0] ?? '').replace(/[^\p{L}\p{N}._/-]/gu, '_') : `${paths.length} files`;
  const paragraphs = [
    isClean(subject) ? subject : clip(`${type}: change ${what}`, MAX_SUBJECT_LENGTH),
    ...body.filter(isClean),
    ...subjects.filter(isClean).map((other) => `Includes "${other}".`),
    [...new Set([...trailers.split('\n'), ...coAuthors.map((person) => `Co-authored-by: ${person}`)])].join('\n'),
  ];
  return `${paragraphs.join('\n\n')}\n`;
}
