// A pull request's body is people's. Each run has one marked part in it, which is Slipway's only until somebody edits it.
import { createHash } from 'node:crypto';
import { unquoted, withFenceClosed } from './quoting';

/** Only whole lines count, which no text of an agent's can be. */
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
  /** Of the text that Slipway wrote. */
  sum: string;
  /** Null once somebody has edited the part, or has removed its end. */
  intact: { text: string; start: number; end: number } | null;
}

/** White space does not count: web forms and forges change line ends and indents. */
function sumOf(text: string): string {
  return createHash('sha256')
    .update(text.replace(/[\s\0]/g, ''))
    .digest('hex')
    .slice(0, 12);
}

export function partsOf(body: string): Part[] {
  return unquoted(body, START).map(({ 0: marker, 1: run = '', 2: sum = '', 3: first, index: start }) => {
    const from = start + marker.length;
    const [rest, text] = UP_TO_END.exec(body.slice(from)) ?? [];
    const isIntact = rest !== undefined && text !== undefined && sumOf(text) === sum;
    return { run, sum, first: first !== undefined, intact: isIntact ? { text, start, end: from + rest.length } : null };
  });
}

/**
 * `body` with the run's part saying `text`, and every other character as it was. A part that people have edited stays, and
 * a new one is added at the end. `disarm` is applied to what is added.
 */
export function withPart(
  body: string,
  { run, first, text }: PartContent,
  disarm = (part: string): string => part,
): string {
  const sum = sumOf(text);
  const latest = partsOf(body).findLast((part) => part.run === run);
  if (latest?.sum === sum) return body;
  const marked = disarm(`<!-- slipway:part run=${run} sum=${sum}${first ? ' first' : ''} -->\n\n${text}\n\n${END}`);
  if (latest?.intact) return body.slice(0, latest.intact.start) + marked + body.slice(latest.intact.end);
  return body.trim() === '' ? marked : `${withFenceClosed(body)}\n\n${marked}`;
}

/** For a template that was copied from a pull request of Slipway's. */
export function withoutMarkers(text: string): string {
  return text.replace(/^<!-- \/?slipway:.*-->[ \t]*$/gm, '');
}
