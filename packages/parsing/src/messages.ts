import { clip, oneLine } from '@slipway/contracts';
import { distance } from 'fastest-levenshtein';

export const quoted = (text: string): string => `"${clip(oneLine(text), 80)}"`;

/** The end of a message about an unknown word: the known word that it is probably a typo of, or else all of them. */
export function suggest(typed: string, known: readonly string[]): string {
  const distanceTo = (word: string): number => distance(typed.toLowerCase().slice(0, 100), word);
  const nearest = [...known].sort((first, second) => distanceTo(first) - distanceTo(second))[0];
  // A typo keeps some of its word: "on" is none of "off".
  if (nearest !== undefined && distanceTo(nearest) <= Math.min(typed.length - 1, Math.max(2, nearest.length / 3)))
    return `did you mean "${nearest}"?`;
  return `use one of ${known.join(', ')}.`;
}
