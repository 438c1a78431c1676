import { BOX, BULLET, type Outline, RULE } from './outline';
import { indentOf, linesOf, withoutEmphasis, type Span } from './source';

const FILES_QUALIFIER = /( to \w+((\/| or | and )\w+)?| changed| touched| modified)?/.source;
const LABELS = {
  depends: /^(depends?[ _-]on|dependenc(y|ies)|deps|blocked by|依赖|依存(関係)?)$/,
  group: /^parallel[ _-]group$/,
  files: new RegExp(`^((target |affected )?files?(\\(s\\))?${FILES_QUALIFIER}|(涉及)?文件|(対象)?ファイル)$`),
  file: /^(create|modify|tests?|delete|创建|新建|修改|测试)$/,
  acceptance: /^(acceptance([ _-]criteri(a|on))?|验收标准|受け入れ(基準|条件))$/,
  scope: /^user[ -]confirmed scope adjustments?$/,
  repo: /^repo(sitory)?$/,
  repos: /^repo(s|sitories)$/,
  branch: /^unified[ _-]branch([ _-]name)?$/,
  base: /^base[ _-]sha$/,
  problem: /^problem[ _-]id$/,
  total: /^total( tasks| task count| number of tasks)?$/,
};

export type Label = keyof typeof LABELS;

/** A labelled line or section, with the list that belongs to it. */
export interface Field extends Span {
  label: Label;
  /** What follows the label on its own line. */
  value: string;
  isSection: boolean;
}

export interface Entry {
  line: number;
  text: string;
}

export const NONE =
  /^[\s(_*`]*(?:(?:none|nothing|n\/a|no dependenc\w+)(?=[\s_*`]*(?:$|[.,;:()—–-]|yet|so far))|无|なし|[-—–]+\s*$)/i;

const bare = (line: string): string =>
  withoutEmphasis(line.replace(/^\s*>/, '').replace(BULLET, '').replace(BOX, '').trim());

function labelOf(text: string): Label | undefined {
  if (text.length > 80) return undefined;
  const name = text
    .toLowerCase()
    .replace(/\(.{2,}\)|`/g, '')
    .replace(/^\P{L}+|[\s_*:]+$/gu, '')
    .replace(/\s+/g, ' ');
  return (Object.keys(LABELS) as Label[]).find((label) => LABELS[label].test(name));
}

const isLabelled = (line: string): boolean =>
  /^\s*\*\*[^*]+([:：]\*\*|\*\*[:：])/.test(line) || labelOf(bare(line).split(/[:：]/)[0] ?? '') !== undefined;

/** A label owns what is nested under it and, unless it is an item itself, the list that follows it. */
function endOf({ source }: Outline, { start, label, value }: Pick<Field, 'start' | 'label' | 'value'>): number {
  const indent = indentOf(source.at(start));
  const isItem = BULLET.test(source.at(start));
  let end = start + 1;
  let listed = false;
  for (let line = end; line < Math.min(source.lines.length, start + 600); line++) {
    const text = source.at(line);
    if (text === '') continue;
    const adjacent = line === end;
    if (RULE.test(text) || /^\s*#/.test(text) || indentOf(text) < indent) break;
    // A value continues on the next line only if it clearly does, as after a comma. Otherwise that line begins the
    // task's description.
    const wraps = /(?:,|\band|\([^()]*)$/.test(source.at(line - 1)) || /^\s*`[^`]*`(?:,|$)/.test(text);
    if (value !== '' && label !== 'acceptance' && label !== 'scope' && !BULLET.test(text) && !wraps) break;
    if (indentOf(text) > indent) {
      if (!BULLET.test(text) && isLabelled(text)) break;
    } else if (BULLET.test(text)) {
      const isStep = /^step \d/i.test(bare(text));
      const boxed = (at: number): boolean => BOX.test(source.at(at).replace(BULLET, ''));
      const startsSteps =
        boxed(line) && (value !== '' || (listed && !adjacent && !boxed(end - 1) && BULLET.test(source.at(end - 1))));
      if (isItem || isStep || startsSteps || (value !== '' && !listed && !adjacent)) break;
      listed = true;
    } else if (isItem || listed || isLabelled(text) || (!adjacent && (value !== '' || end > start + 1))) break;
    end = line + 1;
  }
  return end;
}

export function fieldsOf(outline: Outline): Field[] {
  const sections = new Map(outline.sections.map((section) => [section.start, section]));
  return outline.source.prose.flatMap((line, start): Field[] => {
    if (line === '') return [];
    const section = sections.get(start);
    // Short fields often share a line: "**Depends on:** 1 | **Parallel group:** A".
    const parts = section
      ? [section.title]
      : line.split(/(?<=[^\s*+>\].-])\.?[\s|·;]{1,4}(?=\*\*[\w ]{3,20}(?::\*\*|\*\*:))/).map(bare);
    return parts.flatMap((part, index) => {
      const [, name = '', rest] =
        /^(depends on) ((?:tasks? ?|t)\d.*)/i.exec(part) ?? /^([^:：]*)(?:[:：](.*))?$/s.exec(part) ?? [];
      const label = labelOf(name);
      if (!label || (rest === undefined && !section && BULLET.test(line) && !line.includes('**'))) return [];
      const value = (rest ?? '').trim().replace(/(?<!_)_$/, '');
      const end = section?.end ?? (index < parts.length - 1 ? start + 1 : endOf(outline, { start, label, value }));
      return [{ label, value, start, end, isSection: section !== undefined }];
    });
  });
}

/** A field's own value and its items, each on one line, with what is wrapped or nested joined to it. */
export function entriesOf({ source }: Outline, field: Field): Entry[] {
  const lines = linesOf(field).slice(1);
  const hasList = lines.some((line) => BULLET.test(source.at(line)));
  const entries: Entry[] = field.value ? [{ line: field.start, text: field.value }] : [];
  let open = entries[0];
  let itemIndent = Infinity;
  for (const line of lines) {
    const text = source.at(line);
    if (text === '') continue;
    const isItem = BULLET.test(text);
    const isRow = /^\s*\|/.test(text);
    if (
      RULE.test(text) ||
      /^\s*#/.test(text) ||
      (isRow && [text, source.at(line + 1)].some((row) => /^[\s|:-]+$/.test(row)))
    ) {
      open = undefined;
    } else if (open && !isRow && (indentOf(text) > itemIndent || (!isItem && source.at(line - 1) !== ''))) {
      open.text += `${isItem ? ' - ' : ' '}${bare(text)}`;
    } else if (isItem || isRow || !hasList) {
      entries.push((open = { line, text: isRow ? bare(text).replace(/^\| ?| ?\|$/g, '') : bare(text) }));
      itemIndent = isItem ? indentOf(text) : Infinity;
    } else open = undefined;
  }
  return entries.filter(({ text }) => text !== '');
}

/** The fields with this label, except those nested in an earlier one, so that no line is read twice. */
export function outermost(fields: Field[], label: Label): Field[] {
  let end = 0;
  return fields.filter((field) => field.label === label && field.start >= end && (end = field.end));
}
