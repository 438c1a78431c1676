// Rust keeps most tests in the file of their code, in items that are only compiled for tests.
import { groupBy } from '@slipway/contracts';
import {
  ancestors,
  descendants,
  fieldOf,
  parse,
  type SourceFile,
  type SyntaxNode,
  testOnlyNodes,
  tokensOf,
} from '@slipway/syntax';

/** The modules and `impl` blocks that have `node` in their body, which are known by what precedes that body. */
function scopeOf(node: SyntaxNode): string {
  return [node, ...ancestors(node)]
    .flatMap((body) => (body.field === 'body' && body.parent ? [tokensOf(body.parent, [body])] : []))
    .join('\n');
}

/** Only items can stand anywhere in their scope. A field or a statement for tests is part of the code round it. */
function isItem({ parent }: SyntaxNode): boolean {
  return parent === null || /^(source_file|declaration_list)$/.test(parent.type);
}

export function testItemsOf(file: SourceFile): SyntaxNode[] {
  return testOnlyNodes(file).filter(isItem);
}

async function read(text: string): Promise<{ root: SyntaxNode; items: SyntaxNode[] } | null> {
  const file = await parse('tests.rs', text);
  return file && { root: file.root, items: testItemsOf(file) };
}

/** `source` with the test items of `reference` in place of its own. Null if it has those already. */
export async function withTestModulesOf(source: string, reference: string): Promise<string | null> {
  const [own, wanted] = [await read(source), await read(reference)];
  const textOf = (items: readonly SyntaxNode[]): string => items.map(({ text }) => text).join('\n\n');
  if (!own || !wanted || textOf(own.items) === textOf(wanted.items)) return null;
  if (wanted.items.includes(wanted.root)) return reference;

  // A module that is only for tests may be all of a body, and then that body is the item.
  const placeOf = (item: SyntaxNode): string => (item.field === 'body' ? `all of ${scopeOf(item)}` : scopeOf(item));
  const left = groupBy(wanted.items, placeOf);
  const edits = own.items.map((item) => {
    const isLast = own.items.findLast((other) => placeOf(other) === placeOf(item)) === item;
    const items = left.get(placeOf(item)) ?? [];
    const text = textOf(items.splice(0, isLast ? items.length : 1)) || (item.field === 'body' ? '{}' : '');
    return { start: item.start, end: item.end, text };
  });
  const bodies = descendants(own.root)
    .flatMap((node) => fieldOf(node, 'body') ?? [])
    .filter(({ type }) => type === 'declaration_list');
  for (const [place, items] of left) {
    // Tests whose module is gone have no place.
    const end = place === '' ? source.length : (bodies.find((body) => scopeOf(body) === place)?.end ?? 0) - 1;
    if (items.length > 0 && end >= 0) edits.push({ start: end, end, text: `\n${textOf(items)}\n` });
  }
  return edits
    .sort((first, second) => first.start - second.start)
    .reduceRight((text, edit) => text.slice(0, edit.start) + edit.text + text.slice(edit.end), source);
}
