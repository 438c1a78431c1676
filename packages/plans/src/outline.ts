import type { Nodes } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { indentOf, withoutEmphasis, type MarkdownSource, type Span } from './source';

/** A heading and all that is under it. */
export interface Section extends Span {
  depth: number;
  title: string;
  parent: Section | undefined;
}

export interface Item extends Span {
  /** What is in its checkbox, if it has one. */
  mark: string | undefined;
  /** Its first paragraph on one line, without the bullet and the box. */
  title: string;
  parent: Item | undefined;
}

export interface Outline {
  source: MarkdownSource;
  sections: Section[];
  items: Item[];
}

interface Shape {
  line: number;
  text: string;
}

export const BULLET = /^\s*(?:[-*+•]|\d{1,9}[.)])(?:\s+|$|(?=\[.?\]))/;
export const BOX = /^\[( {0,3}| ?[^\s\]\dP] ?|\p{Emoji}\ufe0f)\](?![(:[])(?:\\?\*(?=\s))?\s*/u;
export const RULE = /^\s*(?:(?:[-*_] ?){3,}|={3,})$/;

// The Markdown parser takes minutes on 2 MB, and more than linear time on a long list. So it is given only each line's
// shape (its indent and marker, with "x" for the text), a few hundred lines at a time.
const MAX_SHAPE_CHARACTERS = 200_000;
const PIECE_LINES = 200;
const MAX_PIECE_LINES = 3000;

function shapeOf(source: MarkdownSource, line: number): string {
  const fenced = source.fences.has(line);
  const text = fenced ? (source.lines[line] ?? '').slice(0, 80) : source.at(line);
  if (text === '') return '';
  const indent = ' '.repeat(Math.min(indentOf(text), 40));
  const bullet = BULLET.exec(text)?.[0].trim().replace('•', '-');
  if (fenced) return `${indent}${bullet ? `${bullet} ` : ''}___`;
  if (RULE.test(text)) {
    // Dashes right under a sentence, a label or a table are meant as a horizontal rule, not as a heading's underline.
    const above = source.at(line - 1);
    const underlines = /^\s*[-=]+$/.test(text) && !source.at(line - 2) && /^[^*|]{0,120}[^.:。*|]$/.test(above);
    return indent + (underlines ? text.trim().slice(0, 3) : '___');
  }
  const marker = bullet ?? /^\s*(#{1,6}(?=\s|task\s*\d|任务|タスク)|>)/i.exec(text)?.[1];
  return `${indent}${marker ? `${marker} ` : ''}x`;
}

function pieces(source: MarkdownSource): Shape[][] {
  let piece: Shape[] = [];
  const all = [piece];
  let size = 0;
  for (let line = 0; line < source.lines.length; line++) {
    const text = shapeOf(source, line);
    if (text === piece.at(-1)?.text && /^ *(> )?x?$/.test(text)) continue;
    const standsAlone = text === 'x' ? piece.at(-1)?.text === '' : /^(___|\S+ x)$/.test(text);
    if (piece.length >= PIECE_LINES && standsAlone) all.push((piece = []));
    piece.push({ line, text });
    size += text.length + 2;
    if (size > MAX_SHAPE_CHARACTERS || piece.length > MAX_PIECE_LINES) {
      source.refuse(line, 'there are too many list items and paragraphs to read; split the plan');
    }
  }
  return all;
}

function headingTitle(line: string): string {
  return withoutEmphasis(line.replace(/^\s*#+|\s#+$/g, '')).replace(/\\(?=[.[\]_#-])/g, '');
}

/** An item's first paragraph, up to any "Label:" line in it. */
function unwrapped(source: MarkdownSource, { start, end }: Span): string {
  const lines = source.prose.slice(start, Math.min(end, start + 20)).map((line) => line.trim());
  const label = lines.findIndex((line, index) => index > 0 && /^[*_]*[A-Z][\w ]{2,20}[*_]*:/.test(line));
  return lines
    .slice(0, label < 0 ? undefined : label)
    .join(' ')
    .replace(BULLET, '');
}

/** The headings and list items, in the order of the file. Those in a quotation are left out. */
export function outlineOf(source: MarkdownSource): Outline {
  const sections: Section[] = [];
  const items: Item[] = [];
  const all = pieces(source);
  for (const [index, piece] of all.entries()) {
    const spanOf = ({ position }: Nodes): Span => ({
      start: piece[(position?.start.line ?? 1) - 1]?.line ?? 0,
      end: piece[position?.end.line ?? 1]?.line ?? all[index + 1]?.[0]?.line ?? source.lines.length,
    });
    const visit = (node: Nodes, parent: Item | undefined): void => {
      const { start, end } = spanOf(node);
      if (node.type === 'heading') {
        let above = sections.at(-1);
        for (; above && above.depth >= node.depth; above = above.parent) above.end = start;
        sections.push({
          start,
          end: source.lines.length,
          depth: node.depth,
          title: headingTitle(source.at(start)),
          parent: above,
        });
      } else if (node.type === 'listItem') {
        const first = node.children[0];
        const text = unwrapped(source, { start, end: first?.type === 'paragraph' ? spanOf(first).end : start + 1 });
        const item = {
          start,
          end,
          mark: BOX.exec(text)?.[1]?.trim(),
          title: withoutEmphasis(text.replace(BOX, '')),
          parent,
        };
        items.push(item);
        for (const child of node.children) visit(child, item);
      } else if (node.type === 'root' || node.type === 'list') {
        for (const child of node.children) visit(child, parent);
      }
    };
    visit(fromMarkdown(piece.map(({ text }) => text).join('\n')), undefined);
  }
  return { source, sections, items };
}

export const isTicked = ({ mark }: Item): boolean => mark === 'x' || mark === 'X';
