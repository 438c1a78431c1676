import { styleText } from 'node:util';
import { withInvocation } from './invocation';

const STYLES = {
  plain: [],
  quiet: ['dim'],
  strong: ['bold'],
  good: ['green'],
  warning: ['yellow'],
  bad: ['red'],
} as const;

/** The first character of a marker of the result block. Scripts search for those, often in both streams together. */
const MARKER = /-(?=--(?:END-)?SS-RESULT---)/g;

export type Tone = keyof typeof STYLES;

export interface Line {
  tone: Tone;
  text: string;
}

/** Text that cannot move the cursor, change the terminal's state or reorder what is shown. Tabs and line feeds stay. */
export function printable(text: string): string {
  return text.replaceAll('\r\n', '\n').replace(/(?![\t\n])[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, '\ufffd');
}

function write(stream: NodeJS.WriteStream, text: string, tone: Tone): void {
  const coloured = stream.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb' && tone !== 'plain';
  const safe = printable(text).replace(MARKER, '- ');
  stream.write(`${coloured ? styleText([...STYLES[tone]], safe, { validateStream: false }) : safe}\n`);
}

/** The one way to print the block's markers. */
export function printResultBlock(block: string): void {
  process.stdout.write(`${printable(block)}\n`);
}

/** A line of the command's answer, on stdout. */
export function print(text: string, tone: Tone = 'plain'): void {
  write(process.stdout, text, tone);
}

/** A line of progress or advice, on stderr. */
export function tell(text: string, tone: Tone = 'plain'): void {
  write(process.stderr, text, tone);
}

export function canPrompt(): boolean {
  return process.stdin.isTTY && process.stderr.isTTY;
}

export function printError(message: string): void {
  tell(`slipway: ${withInvocation(message)}`, 'bad');
}

/** One value on one line. The escapes leave the value as it is, and keep the terminal and line-splitters out of it. */
export function printJson(value: unknown): void {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  print(
    JSON.stringify(value)
      .replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, escape)
      .replace(MARKER, escape),
  );
}

/** Rows with their columns lined up. */
export function table(rows: readonly (readonly string[])[]): string[] {
  const widths = (rows[0] ?? []).map((_, column) =>
    rows.reduce((width, row) => Math.max(width, row[column]?.length ?? 0), 0),
  );
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join('  ')
      .trimEnd(),
  );
}
