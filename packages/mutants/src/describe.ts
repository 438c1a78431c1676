// An edit as a person reads it: the line before, and the line after.
import { clipAtWord, type Mutant, oneLine } from '@slipway/contracts';
import type { Edit } from './edits/edit';

const MAX_LENGTH = 140;
const CONTEXT_LENGTH = 40;

/** Text is cut between words only, since half of a secret would not be masked. */
export function describe(text: string, { kind, node, to }: Edit): Pick<Mutant, 'from' | 'to'> {
  if (to === '') return { from: clipAtWord(oneLine(node.text), MAX_LENGTH), to };
  // Of a long chain, only the link that goes is worth reading.
  const dropped = node.text.startsWith(to)
    ? node.text.slice(to.length)
    : node.text.endsWith(to) && node.text.slice(0, -to.length);
  if (
    dropped &&
    /^(operand|dropped call)$/.test(kind) &&
    (node.endLine > node.line || node.text.length > MAX_LENGTH / 2)
  )
    return { from: clipAtWord(oneLine(dropped), MAX_LENGTH), to: '' };

  const lineEnd = text.indexOf('\n', node.end);
  const before = text.slice(text.lastIndexOf('\n', node.start) + 1, node.start);
  const after = text
    .slice(node.end, lineEnd < 0 ? text.length : lineEnd)
    .trimEnd()
    .replace(/[{;]$/, '');
  const [from, edited] = [oneLine(before + node.text + after), oneLine(before + to + after)];

  let same = 0;
  while (same < from.length && from[same] === edited[same]) same++;
  const isLong = Math.max(from.length, edited.length) > MAX_LENGTH;
  const cut = isLong && same > CONTEXT_LENGTH ? from.lastIndexOf(' ', same - CONTEXT_LENGTH) + 1 : 0;
  const shorten = (line: string): string => clipAtWord(cut > 0 ? `…${line.slice(cut)}` : line, MAX_LENGTH);
  return { from: shorten(from), to: shorten(edited) };
}
