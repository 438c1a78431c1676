import { clip, oneLine } from '@slipway/contracts';
import { distance } from 'fastest-levenshtein';

export const quoted = (text: string): string => `"${clip(oneLine(text), 80)}"`;

/** What to offer someone who typed `typed`: the known word that it is a slip for, or else all of them. */
export function offer(typed: string, known: readonly string[]): string {
  const gap = (word: string): number => distance(typed.toLowerCase().slice(0, 100), word);
  const nearest = [...known].sort((first, second) => gap(first) - gap(second))[0];
  if (nearest !== undefined && gap(nearest) <= Math.max(2, nearest.length / 3)) return `did you mean "${nearest}"?`;
  return `use one of ${known.join(', ')}.`;
}
