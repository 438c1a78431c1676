// Slipway may write under a person's account, so it knows its comments by a hidden line in them.
import { isCode, spanAt, spansOf } from '../markdown';

const PREFIX = '<!-- slipway:';
const MARKER = /^<!-- slipway:([\w-]+)(?: ([^\s>]+))?[^\n>]*-->/gm;

/**
 * `answer` names a note, and `finding` a finding's key. `resolves` says that Slipway itself resolves the thread.
 * A marker that is read may have a type of another release.
 */
export interface Marker<Type extends string = 'status' | 'answer' | 'finding' | 'resolves'> {
  type: Type;
  id?: string | undefined;
}

export function markerLine({ type, id }: Marker): string {
  return `${PREFIX}${type}${id === undefined ? '' : ` ${id}`} -->`;
}

/** Cheap, whatever the text. */
export function mayHaveMarker(body: string): boolean {
  return body.includes(PREFIX);
}

/** A marker that is quoted, or is in code, is none. */
export function markersIn(body: string): Marker<string>[] {
  if (!mayHaveMarker(body)) return [];
  const code = spansOf(body).filter(isCode);
  return [...body.matchAll(MARKER)]
    .filter(({ index }) => !spanAt(code, index))
    .map(([, type = '', id]) => ({ type, id }));
}
