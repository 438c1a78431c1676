import { clip, count, oneLine, shortSha, type RunReport } from '@slipway/contracts';
import { headingsOf } from '@slipway/plans';
import { breakReferences, escapeMarkdown } from './escaping';
import { partsOf, withoutMarkers, withPart } from './parts';
import { withFenceClosed } from './code-fences';
import { footerOf, issueLineOf, lookAt, sectionsOf, type SizeLimits, type Section } from './sections';
import { reservedLinkBytes, withSiblings } from './siblings';

/** GitHub takes 65,536 characters, and a forge on MySQL as many bytes. */
export const MAX_BODY_BYTES = 65_000;
const MAX_TEMPLATE_BYTES = 20_000;
const FULL_SIZE: SizeLimits = { items: 200, length: 2000 };
const SHORTENED = 'Shortened to fit: `slipway result` and `slipway events` have all of it.';
const ISSUE_LINE = /^(Closes|Part of) https?:\S+/gm;

export interface BodyInput {
  run: string;
  /** The earlier run whose part this one overwrites, because that part describes commits that have been replaced. */
  continues?: string | undefined;
  dossier: RunReport;
  template: string | null;
  /** The name of the repository that the pull request is in. */
  repo: string;
}

export function pullRequestTitle({ title }: RunReport): string {
  return breakReferences(clip(oneLine(title), 200));
}

/**
 * `currentBody`, which is empty for a new pull request, with this run's part in it. Only Slipway's own text is
 * shortened to make it fit, that of earlier runs first. Null if what people wrote leaves no room at all.
 */
export function pullRequestBody(
  content: BodyInput,
  currentBody = '',
  escapeForForge?: (text: string) => string,
): string | null {
  const { dossier, repo } = content;
  const run = content.continues ?? content.run;
  // The latest part of each run, oldest run first.
  const parts = new Map(partsOf(currentBody).map((part) => [part.run, part]));
  const first = currentBody.trim() === '' || parts.get(run)?.first === true;
  const write = (body: string, text: string): string =>
    withSiblings(withPart(body, { run, first, text }, escapeForForge), dossier.siblings, repo);
  const fits = (body: string): boolean =>
    Buffer.byteLength(body) <= MAX_BODY_BYTES - reservedLinkBytes(dossier.siblings);

  const full = textOf(content, first, FULL_SIZE);
  let around = currentBody;
  for (const part of parts.values()) {
    if (fits(write(around, full))) break;
    if (part.run === run || !part.intact) continue;
    around = withPart(around, { ...part, text: shortNote(part.run, part.intact.text.match(ISSUE_LINE) ?? []) });
  }
  for (const text of shrinkingTexts(content, first, full)) {
    const body = write(around, text);
    if (fits(body)) return body;
  }
  return null;
}

function* shrinkingTexts(content: BodyInput, first: boolean, full: string): Generator<string> {
  const { run, dossier, repo } = content;
  yield full;
  for (let limits = FULL_SIZE; limits.items > 1;) {
    limits = { items: Math.floor(limits.items * 0.6), length: Math.max(150, Math.floor(limits.length * 0.6)) };
    yield `${textOf(content, first, limits)} ${SHORTENED}`;
  }
  const outcome = `${shortSha(dossier.verification.commit)} has ${count(dossier.risks.length, 'residual risk')}.`;
  yield shortNote(run, [issueLineOf(dossier, repo) ?? [], outcome].flat());
}

/** The shortest form of a run's part, for when nothing longer fits. */
function shortNote(run: string, lines: readonly string[]): string {
  return [...lines, `Shortened to fit: \`slipway result ${run}\` has the evidence and the risks of that run.`].join(
    '\n\n',
  );
}

function textOf({ run, dossier, template, repo }: BodyInput, first: boolean, limits: SizeLimits): string {
  const form = first && template !== null && Buffer.byteLength(template) <= MAX_TEMPLATE_BYTES ? template : '';
  const heading = first ? [] : [`# Added by Slipway: ${escapeMarkdown(dossier.title, 200)}`];
  const sections = fillTemplate(withFenceClosed(withoutMarkers(form)), sectionsOf(dossier, limits, repo));
  return [...heading, lookAt(dossier, limits.length), sections, footerOf(dossier, run)].filter(Boolean).join('\n\n');
}

/** Each section goes under the template's heading for it, or else at the end. No box of the template is ticked. */
function fillTemplate(template: string, sections: readonly Section[]): string {
  const left = new Set(sections);
  const parts = headingsOf(template, 6).map(({ heading, text }) => {
    const own = [...left].filter(({ templateHeading }) => templateHeading?.test(heading));
    own.forEach((section) => left.delete(section));
    return [text.trim(), ...own.map((section) => section.text)].join('\n\n');
  });
  return [...parts, ...[...left].map(({ heading, text }) => `## ${heading}\n\n${text}`)].filter(Boolean).join('\n\n');
}
