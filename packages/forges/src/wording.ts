import { clip, oneLine } from '@slipway/contracts';
import type { Dialect } from './client';
import type { PullRequestSpec } from './types';

// The least that any of the forges takes.
const TITLE_LENGTH = 255;
const BODY_LENGTH = 65_536;
const STATUS_LENGTH = 140;

/** The title and body of a new pull request, as this forge must get them. */
export function wording(dialect: Dialect, proposal: PullRequestSpec): { title: string; body: string } {
  const { draft, titleInBytes } = dialect;
  let title = oneLine(proposal.title) || proposal.branch;
  if (draft) {
    // A title that happens to start like a draft's keeps the word and loses the punctuation.
    const plain = oneLine(title.replace(draft.pattern, (marker) => marker.replace(/\W/g, ' ')));
    title = proposal.draft ? `${draft.prefix} ${plain}` : plain;
  }
  let length = TITLE_LENGTH;
  while (titleInBytes && Buffer.byteLength(clip(title, length)) > TITLE_LENGTH) length--;
  return { title: clip(title, length), body: clip(proposal.body('', disarmFor(dialect)), BODY_LENGTH) };
}

export function disarmFor({ inert }: Dialect): (text: string) => string {
  return (text) => inert?.(plainText(text)) ?? plainText(text);
}

/** As a forge may store it. PostgreSQL, which some of them run on, cannot hold a NUL. */
export function plainText(text: string): string {
  return text.replace(/\r\n?/g, '\n').replaceAll('\0', '').trim();
}

/** GitHub refuses a description with characters of four bytes, such as emoji. */
export function statusText(description: string): string {
  return clip(oneLine(description.replace(/[\u{10000}-\u{10ffff}]/gu, '')), STATUS_LENGTH);
}
