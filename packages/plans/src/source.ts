import { stripVTControlCharacters } from 'node:util';
import { BadInput, MAX_INPUT_BYTES } from '@slipway/contracts';

export interface PlanWarning {
  /** Counted from 1, as an editor does. */
  line: number;
  message: string;
}

/** Lines from `start` up to, but without, `end`. Counted from 0. */
export interface Span {
  start: number;
  end: number;
}

// Only the start of a line decides its structure. Reading no further than this bounds the cost of every pattern.
const READ_CHARACTERS = 2000;
const FENCE = /^([ \t]*(?:(?:[-*+]|\d+[.)]) +)?)(`{3,}(?!.*`)|~{3,})(.*)$/;

export const within = (span: Span, line: number): boolean => line >= span.start && line < span.end;

export const linesOf = ({ start, end }: Span): number[] =>
  Array.from({ length: end - start }, (_, offset) => start + offset);

export const indentOf = (line: string): number =>
  line.slice(0, line.length - line.trimStart().length).replaceAll('\t', '    ').length;

/** Without emphasis, which changes nothing in what a line means. */
export function withoutEmphasis(text: string): string {
  return text
    .replace(/(`[^`]*`)|(?<![/*])\*\*(?![/*])|\*\*\*/g, '$1')
    .replace(/^(_{1,2}|\*)(?=\S)([^_*]+)\1(?=[\s:：]|$)/, '$2')
    .trim();
}

/** A Markdown file's lines, with code fences and comments told apart from the prose. */
export class MarkdownSource {
  readonly lines: string[];
  /** Each line as it is matched against patterns. It is empty inside a fence or a comment. */
  readonly prose: string[];
  /** The fences, by their first line. */
  readonly fences = new Map<number, Span>();
  readonly warnings: PlanWarning[] = [];
  private fencesNest = true;

  constructor(
    text: string,
    readonly fileName: string,
  ) {
    if (Buffer.byteLength(text) > MAX_INPUT_BYTES) {
      throw new BadInput(`${fileName} is larger than the limit of ${MAX_INPUT_BYTES / 1_000_000} MB; split the plan.`);
    }
    this.lines = text.replace(/^\ufeff/, '').split(/\r\n?|\n/);
    this.prose = this.lines.map((line) =>
      stripVTControlCharacters(line.slice(0, READ_CHARACTERS))
        .replace(/[\u00a0\u202f\u3000]/g, ' ')
        .trimEnd()
        .replace(/(?<=\S)[ \t]{5,}/g, ' '),
    );
    this.hideCode();
  }

  at(line: number): string {
    return this.prose[line] ?? '';
  }

  text(lines: number[]): string {
    return lines
      .map((line) => this.lines[line])
      .join('\n')
      .replace(/^\s*\n/, '')
      .trimEnd();
  }

  warn(line: number, message: string): void {
    this.warnings.push({ line: line + 1, message });
  }

  refuse(line: number, message: string): never {
    throw new BadInput(`${this.fileName}:${line + 1}: ${message}.`);
  }

  private hideCode(): void {
    const lastCommentEnd = this.lines.findLastIndex((line) => line.includes('-->'));
    for (let start = 0, end = 1; start < this.lines.length; start = end++) {
      if (FENCE.test(this.at(start))) {
        end = this.fenceEnd(start);
        this.fences.set(start, { start, end });
        this.prose.fill('', start, end);
      } else if (start <= lastCommentEnd && /^\s*<!--/.test(this.at(start))) {
        while (!this.lines[end - 1]?.includes('-->')) end++;
        this.prose.fill('', start, end);
      }
    }
  }

  /**
   * Markdown ends a fence at the first closing line. But an author who quotes a document that has its own fences means
   * them to nest, so they do here.
   */
  private fenceEnd(start: number): number {
    const [, lead = '', marks = '', language = ''] = FENCE.exec(this.at(start)) ?? [];
    const quotesMarkdown = /^\s*(markdown|mdx?)\b/i.test(language);
    let depth = 1;
    let inner: number | undefined;
    for (let line = start + 1; line < this.lines.length; line++) {
      const [, indent = '', found = '', info] = FENCE.exec(this.at(line)) ?? [];
      if (!found.startsWith(marks) || indent.trim() || indent.length > lead.length + 3) continue;
      const introduced =
        quotesMarkdown && depth === 1 && this.at(line + 1) && (this.at(line - 1) || this.at(line - 2)).endsWith(':');
      if (this.fencesNest && found === marks && (info || introduced)) {
        inner ??= line;
        depth++;
      } else if (!info && (--depth === 0 || found !== marks)) return line + 1;
    }
    if (inner === undefined) {
      this.warn(start, 'this code fence is never closed, so nothing after it counts');
      return this.lines.length;
    }
    this.warn(
      start,
      `this code fence is still open where line ${inner + 1} opens another, so what lies between does not count`,
    );
    this.fencesNest = false;
    return this.fenceEnd(start);
  }
}
