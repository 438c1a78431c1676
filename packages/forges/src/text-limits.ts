import { clip, oneLine } from '@slipway/contracts';
import type { ForgeAdapter } from './adapters/types';
import type { PullRequestSpec } from './types';

// The lowest limits among the forges.
const TITLE_LENGTH = 255;
export const BODY_LENGTH = 65_536;
const STATUS_LENGTH = 140;

/** The title and body of a new pull request, as this forge must get them. */
export function titleAndBody(adapter: ForgeAdapter, spec: PullRequestSpec): { title: string; body: string } {
  const { draft, titleInBytes } = adapter;
  let title = oneLine(spec.title) || spec.branch;
  if (draft) {
    // A title that happens to start like a draft's keeps the word and loses the punctuation.
    const plain = oneLine(title.replace(draft.pattern, (marker) => marker.replace(/\W/g, ' ')));
    title = spec.draft ? `${draft.prefix} ${plain}` : plain;
  }
  let length = TITLE_LENGTH;
  while (titleInBytes && Buffer.byteLength(clip(title, length)) > TITLE_LENGTH) length--;
  return { title: clip(title, length), body: clip(spec.body('', commandEscaperFor(adapter)), BODY_LENGTH) };
}

export function commandEscaperFor({ escapeCommands }: ForgeAdapter): (text: string) => string {
  return (text) => escapeCommands?.(plainText(text)) ?? plainText(text);
}

/** The text as a forge may store it. Some forges run on PostgreSQL, which cannot hold a NUL. */
export function plainText(text: string): string {
  return text.replace(/\r\n?/g, '\n').replaceAll('\0', '').trim();
}

/** GitHub refuses a description with characters of four bytes, such as emoji. */
export function statusText(description: string): string {
  return clip(oneLine(description.replace(/[\u{10000}-\u{10ffff}]/gu, '')), STATUS_LENGTH);
}
