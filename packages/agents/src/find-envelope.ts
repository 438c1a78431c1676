import { messageOf } from '@slipway/contracts';

export type Found =
  { type: 'found'; value: Record<string, unknown> } | { type: 'none' } | { type: 'broken'; reason: string };

const STATUS_KEY = /"status"\s*:/;

/**
 * The last JSON object in `text` that has one of the `fields`, whatever prose, fences and log lines surround it.
 * A report that does not parse hides those before it, which may be drafts or quotations.
 */
export function findEnvelope(text: string, fields: readonly string[]): Found {
  let found: Found = { type: 'none' };
  let foundUntil = 0;
  let reason = 'an object or a string is not closed, or a quote in a string is not escaped';
  const unclosed = new Set<number>();
  const opening = /\{\s*"/g;
  for (let match = opening.exec(text); match; match = opening.exec(text)) {
    const end = unclosed.delete(match.index) ? null : objectEnd(text, match.index, unclosed);
    if (end === null) continue;
    opening.lastIndex = end;
    const source = text.slice(match.index, end);
    if (!fields.some((field) => source.includes(`"${field}"`))) continue;
    try {
      const value = JSON.parse(source) as Record<string, unknown>;
      if (!fields.some((field) => field in value)) continue;
      found = { type: 'found', value };
      foundUntil = end;
    } catch (error) {
      reason = messageOf(error);
    }
  }
  return STATUS_KEY.test(text.slice(foundUntil)) ? { type: 'broken', reason } : found;
}

/**
 * Where the object that opens at `start` ends. If it never does, the braces left open go into `unclosed`, since a scan
 * from any of them would fail at the same place. Skipping those keeps the whole search linear.
 */
function objectEnd(text: string, start: number, unclosed: Set<number>): number | null {
  const open: number[] = [];
  let inString = false;
  for (let at = start; at < text.length; at++) {
    const char = text[at];
    if (inString) {
      if (char === '\\') at++;
      else if (char === '"') {
        // A word straight after a closing quote shows that the quotes were paired wrongly.
        if (/\w/.test(text.charAt(at + 1))) break;
        inString = false;
      }
    } else if (char === '"') inString = true;
    else if (char === '\\') break;
    else if (char === '{') open.push(at);
    else if (char === '}') {
      open.pop();
      if (open.length === 0) return at + 1;
    }
  }
  for (const at of open.slice(1)) unclosed.add(at);
  return null;
}
