// People may edit a pull request's body. Each run writes one marked part of it, and rewrites that part only while
// nobody has edited it.
import { createHash } from 'node:crypto';
import { matchesOutsideFences, withFenceClosed } from './code-fences';

/** A marker counts only as a whole line, and escaping keeps an agent's text from ever being one. */
const START = /^<!-- slipway:part run=(\S+) sum=(\w+)( first)? -->[ \t]*$/gm;
const END = '<!-- /slipway:part -->';
const UP_TO_END = new RegExp(`^([^]*?)^${END}(?=[ \\t]*$)`, 'm');

export interface PartContent {
  run: string;
  /** Whether the body began with this part, which then has the repository's template. */
  first: boolean;
  text: string;
}

export interface Part extends Omit<PartContent, 'text'> {
  /** The checksum of the text that Slipway wrote. */
  sum: string;
  /** Null once somebody has edited the part, or has removed its end. */
  intact: { text: string; start: number; end: number } | null;
}

/** White space does not count: web forms and forges change line ends and indents. */
function checksumOf(text: string): string {
  return createHash('sha256')
    .update(text.replace(/[\s\0]/g, ''))
    .digest('hex')
    .slice(0, 12);
}

export function partsOf(body: string): Part[] {
  return matchesOutsideFences(body, START).map(({ 0: marker, 1: run = '', 2: sum = '', 3: first, index: start }) => {
    const from = start + marker.length;
    const [rest, text] = UP_TO_END.exec(body.slice(from)) ?? [];
    const isIntact = rest !== undefined && text !== undefined && checksumOf(text) === sum;
    return { run, sum, first: first !== undefined, intact: isIntact ? { text, start, end: from + rest.length } : null };
  });
}

/**
 * `body` with the run's part saying `text`, and every other character as it was. A part that people have edited stays,
 * and a new one is added at the end. `escapeForForge` is applied to what is added.
 */
export function withPart(
  body: string,
  { run, first, text }: PartContent,
  escapeForForge = (part: string): string => part,
): string {
  const sum = checksumOf(text);
  const latest = partsOf(body).findLast((part) => part.run === run);
  if (latest?.sum === sum) return body;
  const marked = escapeForForge(
    `<!-- slipway:part run=${run} sum=${sum}${first ? ' first' : ''} -->\n\n${text}\n\n${END}`,
  );
  if (latest?.intact) return body.slice(0, latest.intact.start) + marked + body.slice(latest.intact.end);
  return body.trim() === '' ? marked : `${withFenceClosed(body)}\n\n${marked}`;
}

/** For a template that was copied from a pull request of Slipway's. */
export function withoutMarkers(text: string): string {
  return text.replace(/^<!-- \/?slipway:.*-->[ \t]*$/gm, '');
}
