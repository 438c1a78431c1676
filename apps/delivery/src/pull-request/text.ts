import { clip, count, oneLine, shortSha, type Dossier } from '@slipway/contracts';
import { headingsOf } from '@slipway/plans';
import { defused, inert } from './inert';
import { partsOf, withoutMarkers, withPart } from './parts';
import { withFenceClosed } from './quoting';
import { footerOf, issueLineOf, sectionsOf, type Room, type Section } from './sections';
import { bytesToCome, withSiblings } from './siblings';

/** GitHub takes 65,536 characters, and a forge on MySQL as many bytes. */
const MAX_BODY_BYTES = 65_000;
const MAX_TEMPLATE_BYTES = 20_000;
const FULL_ROOM: Room = { items: 200, length: 2000 };
const ISSUE_LINE = /^(Closes|Part of) https?:\S+/gm;

export interface PullRequestContent {
  run: string;
  /** The run whose part this one takes over, since that part tells of commits that are replaced. */
  continues?: string | undefined;
  dossier: Dossier;
  template: string | null;
  /** The name of the repository that the pull request is in. */
  repo: string;
}

export function pullRequestTitle({ title }: Dossier): string {
  return defused(clip(oneLine(title), 200));
}

/**
 * The `present` body, which is empty for a new pull request, with this run's part in it. Only Slipway's own text is
 * shortened to make it fit, that of earlier runs first. Null if what people wrote leaves no room at all.
 */
export function pullRequestBody(
  content: PullRequestContent,
  present = '',
  disarm?: (text: string) => string,
): string | null {
  const { dossier, repo } = content;
  const run = content.continues ?? content.run;
  // The latest part of each run, oldest run first.
  const parts = new Map(partsOf(present).map((part) => [part.run, part]));
  const first = present.trim() === '' || parts.get(run)?.first === true;
  const write = (body: string, text: string): string =>
    withSiblings(withPart(body, { run, first, text }, disarm), dossier.siblings, repo);
  const fits = (body: string): boolean => Buffer.byteLength(body) <= MAX_BODY_BYTES - bytesToCome(dossier.siblings);

  const full = textOf(content, first, FULL_ROOM);
  let around = present;
  for (const part of parts.values()) {
    if (fits(write(around, full))) break;
    if (part.run === run || !part.intact) continue;
    around = withPart(around, { ...part, text: noteOf(part.run, part.intact.text.match(ISSUE_LINE) ?? []) });
  }
  for (const text of shorterAndShorter(content, first, full)) {
    const body = write(around, text);
    if (fits(body)) return body;
  }
  return null;
}

function* shorterAndShorter(content: PullRequestContent, first: boolean, full: string): Generator<string> {
  const { run, dossier, repo } = content;
  yield full;
  for (let room = FULL_ROOM; room.items > 1;) {
    room = { items: Math.floor(room.items * 0.6), length: Math.max(150, Math.floor(room.length * 0.6)) };
    yield `${textOf(content, first, room)} Shortened to fit: \`slipway result\` and \`slipway events\` have all of it.`;
  }
  const outcome = `${shortSha(dossier.verification.commit)} has ${count(dossier.risks.length, 'residual risk')}.`;
  yield noteOf(run, [issueLineOf(dossier, repo) ?? [], outcome].flat());
}

/** All that is said of a run for which there is no room. */
function noteOf(run: string, lines: readonly string[]): string {
  return [...lines, `Shortened to fit: \`slipway result ${run}\` has the evidence and the risks of that run.`].join(
    '\n\n',
  );
}

function textOf({ dossier, template, repo }: PullRequestContent, first: boolean, room: Room): string {
  const form = first && template !== null && Buffer.byteLength(template) <= MAX_TEMPLATE_BYTES ? template : '';
  const heading = first ? [] : [`# Added by Slipway: ${inert(dossier.title, 200)}`];
  const sections = filledIn(withFenceClosed(withoutMarkers(form)), sectionsOf(dossier, room, repo));
  return [...heading, sections, footerOf(dossier)].join('\n\n');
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
