// The part of a pull request that lists the other repositories of its change.
import type { Sibling } from '@slipway/contracts';
import { codeSpan } from './escaping';
import { matchesOutsideFences } from './code-fences';

const START = '<!-- slipway:siblings -->';
const END = '<!-- /slipway:siblings -->';
/**
 * Markers count only as whole lines. If a start marker has lost its end, it matches nothing, so no text of a person's
 * is replaced.
 */
const SECTION = new RegExp(`^${START}[ \\t]*$(?:(?!^${START})[^])*?^${END}(?=[ \\t]*$)`, 'gm');

const LINK_BYTES = 300;

/** `body` with the list as it now is for the repository `own`, and all else as it was. */
export function withSiblings(body: string, siblings: readonly Sibling[], repoName: string): string {
  if (siblings.length === 0) return body;
  const section = [START, ...describe(siblings, repoName), END].join('\n\n');
  const [found] = matchesOutsideFences(body, SECTION);
  if (found === undefined) return `${section}\n\n${body}`;
  // A browser saves the whole text with CRLF.
  if (found[0].replaceAll('\r\n', '\n') === section) return body;
  return body.slice(0, found.index) + section + body.slice(found.index + found[0].length);
}

/** What the list may grow by when the missing links are added. */
export function reservedLinkBytes(siblings: readonly Sibling[]): number {
  return siblings.filter(({ pull_request, left_out }) => pull_request === null && !left_out).length * LINK_BYTES;
}

/** Whether merging the pull request of `own` finishes the whole change. */
export function isLastToMerge(siblings: readonly Sibling[], repoName: string): boolean {
  return siblings.length === 0 || (siblings.at(-1)?.name === repoName && !siblings.some(({ left_out }) => left_out));
}

function describe(siblings: readonly Sibling[], repoName: string): string[] {
  const line = ({ name, pull_request }: Sibling): string => {
    if (name === repoName) return `${codeSpan(name, 100)}: **this pull request**`;
    // Without a word between them, a repository called "fix" would close the pull request that follows its name.
    const link = pull_request === null ? 'no pull request to link' : `see ${asLink(pull_request)}`;
    return `${codeSpan(name, 100)}: ${link}`;
  };
  const delivered = siblings.filter(({ left_out }) => !left_out);
  const leftOut = siblings.filter(({ left_out }) => left_out).map(({ name }) => codeSpan(name, 100));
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
