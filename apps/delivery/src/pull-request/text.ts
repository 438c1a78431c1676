import { clip, oneLine, type Dossier } from '@slipway/contracts';
import { headingsOf } from '@slipway/formats';
import { defused } from './inert';
import { footerOf, sectionsOf, type Room, type Section } from './sections';
import { bytesToCome, withSiblings } from './siblings';

/** GitHub takes 65,536 characters, and a forge on MySQL as many bytes. */
const MAX_BODY_BYTES = 65_000;
const MAX_TEMPLATE_BYTES = 20_000;

/** `own` is the name of the repository that the pull request is in. */
export function pullRequestText(dossier: Dossier, template: string | null, own: string): { title: string; body: string } {
  const form = template !== null && Buffer.byteLength(template) <= MAX_TEMPLATE_BYTES ? template : '';
  const write = (room: Room): string =>
    withSiblings(`${filledIn(form, sectionsOf(dossier, room, own))}\n\n${footerOf(dossier)}`, dossier.siblings, own);
  let room = { items: 200, length: 2000 };
  let body = write(room);
  while (Buffer.byteLength(body) > MAX_BODY_BYTES - bytesToCome(dossier.siblings) && room.items > 1) {
    room = { items: Math.floor(room.items * 0.6), length: Math.max(150, Math.floor(room.length * 0.6)) };
    body = `${write(room)} Shortened to fit: \`slipway result\` and \`slipway events\` have all of it.`;
  }
  return { title: defused(clip(oneLine(dossier.title), 200)), body };
}

/** Each section goes under the template's heading for it, or else at the end. No box of the template is ticked. */
function filledIn(template: string, sections: readonly Section[]): string {
  const left = new Set(sections);
  const parts = headingsOf(template, 6).map(({ heading, text }) => {
    const own = [...left].filter(({ fits }) => fits?.test(heading));
    own.forEach((section) => left.delete(section));
    return [text.trim(), ...own.map((section) => section.text)].join('\n\n');
  });
  return [...parts, ...[...left].map(({ heading, text }) => `## ${heading}\n\n${text}`)].filter(Boolean).join('\n\n');
}
