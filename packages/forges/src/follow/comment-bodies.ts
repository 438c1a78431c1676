// Puts together the comments that Slipway writes.
import { clip } from '@slipway/contracts';
import type { ForgeAdapter } from '../adapters/types';
import { BODY_LENGTH, commandEscaperFor } from '../text-limits';
import { type Marker, markerLine } from './markers';

/** It leaves room for the markers. */
const TEXT_LENGTH = BODY_LENGTH - 1000;
const RULE = '\n\n---\n\n';

/** One thing to say, and the markers that show it to have been said. */
export interface Remark {
  markers: Marker[];
  text: string;
}

/** The markers come first, where neither a cut nor an open code fence can take them away. */
export function bodyOf(adapter: ForgeAdapter, remarks: readonly Remark[]): string {
  const markers = remarks.flatMap((remark) => remark.markers.map(markerLine));
  const texts = remarks.map(({ text }) => clip(commandEscaperFor(adapter)(text), TEXT_LENGTH));
  return `${markers.join('\n')}\n\n${texts.join(RULE)}`.trim();
}

/** As few comments as hold all the remarks. */
export function bodiesOf(adapter: ForgeAdapter, remarks: readonly Remark[]): string[] {
  const groups: Remark[][] = [];
  let room = 0;
  for (const remark of remarks) {
    const length = bodyOf(adapter, [remark]).length + RULE.length;
    if (length > room) {
      groups.push([]);
      room = BODY_LENGTH;
    }
    groups.at(-1)?.push(remark);
    room -= length;
  }
  return groups.map((group) => bodyOf(adapter, group));
}

/** A name or a path, as text that the forge does not act on. */
export function inCode(text: string): string {
  return `\`${clip(text.replace(/[`\p{Cc}]/gu, ' '), 300).replace(/[@#!]/g, '$&\u200b')}\``;
}
