import { fromMarkdown } from 'mdast-util-from-markdown';

/** A heading, and the source text from it up to the next. What comes before the first has the depth 0. */
export interface Block {
  heading: string;
  depth: number;
  text: string;
}

/**
 * Cuts Markdown at each heading down to `maxDepth`. The blocks have LF line endings, and together hold all of the text.
 */
export function headingsOf(source: string, maxDepth: number): Block[] {
  const text = source.replace(/^\ufeff/, '').replaceAll('\r\n', '\n');
  const starts = fromMarkdown(text).children.flatMap((node) =>
    node.type === 'heading' && node.depth <= maxDepth
      ? [{ depth: node.depth, offset: node.position?.start.offset ?? 0 }]
      : [],
  );
  return [{ depth: 0, offset: 0 }, ...starts].map(({ depth, offset }, index) => {
    const own = text.slice(offset, starts[index]?.offset);
    return { depth, text: own, heading: depth === 0 ? '' : (own.split('\n', 1)[0] ?? '').replace(/^#+/, '').trim() };
  });
}
