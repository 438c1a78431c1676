import type { Nodes } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';

/** A node of a Markdown text, and where in the text it is. */
export interface Span {
  node: Nodes;
  start: number;
  end: number;
}

// Emphasis changes nothing about what is code or hidden, and a long run of its marks takes quadratic time.
const WITHOUT_EMPHASIS = { extensions: [{ disable: { null: ['attention'] } }] };

/** Every node, in the order of the text. */
export function spansOf(text: string): Span[] {
  const spans: Span[] = [];
  // The parser skips a byte order mark, and does not count it.
  const skipped = text.startsWith('\ufeff') ? 1 : 0;
  // Quotes can be nested deeper than the call stack.
  const left: Nodes[] = [fromMarkdown(text, WITHOUT_EMPHASIS)];
  for (let node = left.pop(); node; node = left.pop()) {
    const { start, end } = node.position ?? {};
    spans.push({ node, start: (start?.offset ?? 0) + skipped, end: (end?.offset ?? 0) + skipped });
    if ('children' in node) for (const child of node.children.toReversed()) left.push(child);
  }
  return spans;
}

export function isCode({ node }: Span): boolean {
  return node.type === 'code' || node.type === 'inlineCode';
}

export function spanAt(spans: readonly Span[], index: number): Span | undefined {
  return spans.find(({ start, end }) => start <= index && index < end);
}
