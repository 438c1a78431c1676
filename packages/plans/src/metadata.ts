// What a plan states apart from its tasks: its title, criteria, scope changes, base commit and problem id.
import { posix } from 'node:path';
import type { Criterion, ScopeChange } from '@slipway/contracts';
import { entriesOf, type Entry, type Field, type Label, NONE, outermost } from './fields';
import type { Outline } from './outline';
import { type Span, within } from './source';

function listed(outline: Outline, fields: Field[], label: Label): Entry[] {
  return outermost(fields, label)
    .flatMap((field) => entriesOf(outline, field))
    .filter(({ text }) => !NONE.test(text));
}

export function criteriaOf(outline: Outline, fields: Field[]): (Criterion & { line: number })[] {
  return listed(outline, fields, 'acceptance').map(({ line, text }, index) => ({
    id: `vc-${index + 1}`,
    description: text,
    line,
  }));
}

export function scopeChangesOf(outline: Outline, fields: Field[]): ScopeChange[] {
  return listed(outline, fields, 'scope').map(({ text }, index) => {
    const [, id, rest] =
      /^(?:id: *)?[[`]?([a-z]+(?:-[a-z]+)*-\d+|[a-z]{1,3}\d+)(?:[\]`]:?|\s*[:|—–]|\s-)\s+(.+)/i.exec(text) ?? [];
    return { id: id ?? `scope-${index + 1}`, text: rest ?? text, by: 'plan' };
  });
}

export function titleOf({ source, sections }: Outline, taskSpans: Span[]): string {
  const [first] = sections;
  const isTitle =
    first && first.start < (taskSpans[0]?.start ?? 0) && !/^(\d+\.|phase \d|(tasks?|todo)$)/i.test(first.title);
  const heading =
    isTitle && (first.depth === 1 || taskSpans.every(({ start }) => within(first, start))) ? first.title : '';
  const { dir, name } = posix.parse(source.fileName.replaceAll('\\', '/'));
  const folder = posix.basename(dir).replace(/^\.+$/, '');
  return heading || (/^(tasks|plan|todo|readme|index)$/i.test(name) && folder) || name;
}

export function baseShaOf({ source }: Outline, fields: Field[]): string | null {
  const field = fields.find(({ label }) => label === 'base');
  if (!field || NONE.test(field.value)) return null;
  const sha = /\b[\da-f]{7,64}\b/i.exec(field.value || source.at(field.end - 1))?.[0];
  if (!sha) source.warn(field.start, 'BASE_SHA is not a commit id, so it is ignored');
  return sha?.toLowerCase() ?? null;
}

export function problemIdOf(fields: Field[]): string | null {
  return fields.find(({ label }) => label === 'problem')?.value.replace(/^`(.*)`$/, '$1') || null;
}
