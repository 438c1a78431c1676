// The part of a pull request that lists the other repositories of its change.
import type { Sibling } from '@slipway/contracts';
import { code } from './inert';
import { unquoted } from './quoting';

const START = '<!-- slipway:siblings -->';
const END = '<!-- /slipway:siblings -->';
/** Only whole lines count, which no quoted text can be. A start that has lost its end takes in nobody's words. */
const SECTION = new RegExp(`^${START}[ \\t]*$(?:(?!^${START})[^])*?^${END}(?=[ \\t]*$)`, 'gm');

const LINK_BYTES = 300;

/** `body` with the list as it now is for the repository `own`, and all else as it was. */
export function withSiblings(body: string, siblings: readonly Sibling[], own: string): string {
  if (siblings.length === 0) return body;
  const section = [START, ...describe(siblings, own), END].join('\n\n');
  const [found] = unquoted(body, SECTION);
  if (found === undefined) return `${section}\n\n${body}`;
  // A browser saves the whole text with CRLF.
  if (found[0].replaceAll('\r\n', '\n') === section) return body;
  return body.slice(0, found.index) + section + body.slice(found.index + found[0].length);
}

/** What the list may grow by when the missing links are added. */
export function bytesToCome(siblings: readonly Sibling[]): number {
  return siblings.filter(({ pull_request, left_out }) => pull_request === null && !left_out).length * LINK_BYTES;
}

/** Whether merging the pull request of `own` finishes the whole change. */
export function completes(siblings: readonly Sibling[], own: string): boolean {
  return siblings.length === 0 || (siblings.at(-1)?.name === own && !siblings.some(({ left_out }) => left_out));
}

function describe(siblings: readonly Sibling[], own: string): string[] {
  const line = ({ name, pull_request }: Sibling): string => {
    if (name === own) return `${code(name, 100)}: **this pull request**`;
    // Without a word between them, a repository called "fix" would close the pull request that follows its name.
    return `${code(name, 100)}: ${pull_request === null ? 'no pull request to link' : `see ${asLink(pull_request)}`}`;
  };
  const delivered = siblings.filter(({ left_out }) => !left_out);
  const leftOut = siblings.filter(({ left_out }) => left_out).map(({ name }) => code(name, 100));
  return [
    '## Merge order',
    'This is part of one change in several repositories. Merge them in this order:',
    delivered.map((sibling, index) => `${index + 1}. ${line(sibling)}`).join('\n'),
    ...(leftOut.length > 0 ? [`**Left out** by a person's decision, and not delivered: ${leftOut.join(', ')}.`] : []),
  ];
}

function asLink(url: string): string {
  return url.replace(/[\s<>`\\]/g, encodeURIComponent);
}
