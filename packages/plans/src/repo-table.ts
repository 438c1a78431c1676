import { MAX_REPOS } from '@slipway/contracts';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmTableFromMarkdown } from 'mdast-util-gfm-table';
import { gfmTable } from 'micromark-extension-gfm-table';
import type { Field } from './fields';
import type { Outline } from './outline';
import type { MarkdownSource, Span } from './source';

/** The table under a `Repos:` label. Its span begins at the label. */
export interface RepoTable extends Span {
  head: Cells;
  rows: Cells[];
}

export interface Cells {
  line: number;
  /** As written. */
  cells: string[];
}

const isDelimiter = (line: string): boolean => /^[\s|:-]+$/.test(line) && line.includes('|') && line.includes('-');
const isEmpty = (line: string): boolean => /^[\s|:—–-]*$/.test(line);

function cellsOf(source: MarkdownSource, line: number): Cells {
  const text = source.at(line).trim();
  // The parser sees only where the cells end, so that nothing in them can slow it down.
  const shape = text.replace(/\\\||[^|]/g, (found) => 'x'.repeat(found.length));
  const [table] = fromMarkdown(`|x|\n|-|\n${shape}`, {
    extensions: [gfmTable()],
    mdastExtensions: [gfmTableFromMarkdown()],
  }).children;
  const cells = (table?.type === 'table' && table.children[1]?.children) || [];
  const written = cells.map(({ children: [content] }) =>
    content?.position ? text.slice(content.position.start.column - 1, content.position.end.column - 1).trim() : '',
  );
  return { line, cells: written };
}

function tableAfter(source: MarkdownSource, start: number): RepoTable | undefined {
  let head = start + 1;
  for (; !(source.at(head).includes('|') && isDelimiter(source.at(head + 1))); head++) {
    if (head > start + 10 || /^\s*#/.test(source.at(head))) return undefined;
  }
  const rows: Cells[] = [];
  let end = head + 2;
  for (let line = end; line < source.lines.length; line++) {
    const text = source.at(line);
    if (text === '') continue;
    // An empty line does not end the table if another row follows, since that repository would be lost.
    if (!(line === end ? text.includes('|') : /^\s*\|/.test(text))) break;
    if (line > end && isDelimiter(source.at(line + 1))) break;
    end = line + 1;
    if (isEmpty(text)) continue;
    if (rows.length === MAX_REPOS)
      source.refuse(line, `the table has more than ${MAX_REPOS} repositories; split the change`);
    rows.push(cellsOf(source, line));
  }
  return { start, end, head: cellsOf(source, head), rows };
}

export function repoTables({ source }: Outline, fields: Field[]): RepoTable[] {
  const tables = fields
    .filter(({ label }) => label === 'repos')
    .slice(0, 20)
    .flatMap(({ start }) => tableAfter(source, start) ?? []);
  // A heading and a label may stand above the same table.
  return tables.filter(({ end }, index) => end !== tables[index - 1]?.end);
}
