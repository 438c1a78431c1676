import { oneLine, type Plan } from '@slipway/contracts';
import { headingsOf, MarkdownSource } from '@slipway/plans';
import { markdown, rowsOf, tableOf } from './files';

const SECTIONS = ['Goal', 'Solution Architecture', 'Interfaces and Data', 'Risks', 'Testing'] as const;
type Section = (typeof SECTIONS)[number];

const MAP = 'Criteria Coverage Map';
const UNCHOSEN = '**Chosen:** _left to the reviewer_';
const OPTION = /^[\s#*_-]*(?:\d+\.\s*)?[*_]*option (?:[a-z]|\d+)\b/gim;
const CHOSEN = /^[ \t#*_-]*chosen\b[*_]*(?::.*)?$/gim;

const normalizeHeading = (heading: string): string =>
  heading
    .toLowerCase()
    .replace('&', 'and')
    .replace(/[^a-z]/g, '');
const isMap = (heading: string): boolean => normalizeHeading(heading) === normalizeHeading(MAP);

/** A fence that is left open would swallow the sections after it. */
function withFencesClosed(text: string): string {
  const { fences, lines } = new MarkdownSource(`${text}\n`, 'The design');
  const open = [...fences.values()].find(({ end }) => end === lines.length);
  return open ? `${text}\n${/`{3,}|~{3,}/.exec(lines[open.start] ?? '')?.[0]}` : text;
}

/** A planner's design under the five headings. What it left out comes from `fallbacks`, or is N/A. */
export function designSections(design: string, fallbacks: Partial<Record<Section, string>>): string {
  const bodies = new Map<Section, string>();
  let current: Section = 'Solution Architecture';
  for (const { heading, depth, text } of headingsOf(withFencesClosed(design), 3).filter(
    (block) => !isMap(block.heading),
  )) {
    const named = SECTIONS.find((section) => normalizeHeading(section) === normalizeHeading(heading));
    current = named ?? current;
    const body = named ? text.replace(/^.*(\n[=-]+$)?/m, '') : depth > 0 ? text.replace(/^#{1,2} /, '### ') : text;
    bodies.set(current, markdown(bodies.get(current) ?? '', body.trim()).trim());
  }
  const leftOpen = (body: string): string =>
    (body.match(OPTION)?.length ?? 0) > 1 ? markdown(body.replace(CHOSEN, '').trim(), UNCHOSEN).trim() : body;
  const bodyOf = (section: Section): string => leftOpen(bodies.get(section) || fallbacks[section]?.trim() || 'N/A');
  return markdown(...SECTIONS.flatMap((section) => [`## ${section}`, bodyOf(section)])).trim();
}

export function formatDesign(sections: string, { title, tasks, criteria }: Plan): string {
  const covering = (id: string): string[] => tasks.filter((task) => task.criteria.includes(id)).map((task) => task.id);
  const rows = criteria.map(({ id, description }) => [id, description, covering(id).join(', ') || 'none']);
  return markdown(
    `# Design: ${oneLine(title)}`,
    sections,
    `## ${MAP}`,
    tableOf(['Criterion', 'Description', 'Tasks'], rows),
  );
}

/** Fills in "Chosen" from the summary of a review that approved the plan, whose tasks follow the first option. */
export function withChoice(design: string, summary: string): string {
  const choice =
    oneLine(/\bchosen[*_]*:[*_]*(.+)/i.exec(summary)?.[1] ?? '') || 'the first option, as the approved tasks have it';
  return design.replaceAll(UNCHOSEN, () => `**Chosen:** ${choice}`);
}

/** The design without its map, and the ids of the tasks that the map gives for each criterion. */
export function readDesign(text: string): { design: string; coverage: Map<string, string[]> } {
  const blocks = headingsOf(text, 3);
  const rows = blocks.filter(({ heading }) => isMap(heading)).flatMap((block) => rowsOf(block.text));
  const design = blocks.map((block) => (isMap(block.heading) ? block.text.replace(/^\s*[#|].*\n?/gm, '') : block.text));
  return {
    design: design.join('').trim(),
    coverage: new Map(rows.map((row) => [row[0]?.toLowerCase() ?? '', row.at(-1)?.split(/[\s,]+/) ?? []])),
  };
}
