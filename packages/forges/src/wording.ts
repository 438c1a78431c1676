import { clip, oneLine } from '@slipway/contracts';
import type { Dialect, Pull } from './client';
import type { Proposal } from './types';

// The least that any of the forges takes.
const TITLE_LENGTH = 255;
const BODY_LENGTH = 65_536;
const STATUS_LENGTH = 140;

/** The title and body as this forge must get them. An `existing` pull request stays the draft, or not, that people made it. */
export function wording(
  { draft, inert, titleInBytes }: Dialect,
  proposal: Proposal,
  existing?: Pull,
): { title: string; body: string } {
  let title = oneLine(proposal.title) || proposal.branch;
  if (draft) {
    const prefix = existing ? draft.pattern.exec(existing.title)?.[0] : proposal.draft && draft.prefix;
    // A title that happens to start like a draft's keeps the word and loses the punctuation.
    const plain = oneLine(title.replace(draft.pattern, (marker) => marker.replace(/\W/g, ' ')));
    title = prefix ? `${prefix} ${plain}` : plain;
  }
  let length = TITLE_LENGTH;
  while (titleInBytes && Buffer.byteLength(clip(title, length)) > TITLE_LENGTH) length--;
  const body = plainText(proposal.body);
  return { title: clip(title, length), body: clip(inert?.(body) ?? body, BODY_LENGTH) };
}

/** As a forge may store it. PostgreSQL, which some of them run on, cannot hold a NUL. */
export function plainText(text: string): string {
  return text.replace(/\r\n?/g, '\n').replaceAll('\0', '').trim();
}

/** GitHub refuses a description with characters of four bytes, such as emoji. */
export function statusText(description: string): string {
  return clip(oneLine(description.replace(/[\u{10000}-\u{10ffff}]/gu, '')), STATUS_LENGTH);
}
