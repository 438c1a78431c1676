import { createHash } from 'node:crypto';
import { BadInput, clip, messageOf, oneLine } from '@slipway/contracts';
import { parseYaml } from '@slipway/parsing';
import { parseDocument } from 'yaml';
import type { z } from 'zod';

/**
 * In the order in which they are written. state.md is last, so that it never refers to a file that is not there yet.
 */
export const FOLDER_FILES = [
  'context.md',
  'evaluation.md',
  'design.md',
  'tasks.md',
  'contract.json',
  'reviews.md',
  'verifies.md',
  'verifies.json',
  'state.md',
] as const;
export type FolderFile = (typeof FOLDER_FILES)[number];

export interface Folder {
  /** As messages name it. */
  name: string;
  texts: Partial<Record<FolderFile, string>>;
}

export const pathIn = ({ name }: Folder, file: FolderFile): string => `${name}/${file}`;

export const unixText = (text: string): string => text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');

export const markdown = (...blocks: string[]): string => `${blocks.filter(Boolean).join('\n\n')}\n`;

export const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

export const hashOf = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 12);

export function tableOf(head: string[], rows: string[][]): string {
  const line = (cells: string[]): string =>
    `| ${cells.map((cell) => oneLine(cell).replaceAll('|', '\\|')).join(' | ')} |`;
  return [head, head.map(() => '---'), ...rows].map(line).join('\n');
}

/** The cells of each line that is a table's row, without the rule under its head. */
export function rowsOf(text: string): string[][] {
  return text
    .split('\n')
    .filter((line) => /^\s*\|/.test(line) && !/^[\s|:-]+$/.test(line))
    .map((line) => line.trim().replace(/^\||(?<!\\)\|$/g, ''))
    .map((line) => line.split(/(?<!\\)\|/).map((cell) => cell.trim().replaceAll('\\|', '|')));
}

/** Throws BadInput that names the file and the line. */
export function parseJson<Schema extends z.ZodType>(
  schema: Schema,
  source: string,
  fileName: string,
): z.output<Schema> {
  const text = unixText(source).replaceAll('\t', ' ');
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    // Node's message does not always give a position. JSON is also YAML, and the YAML parser gives one.
    const position = /at position (\d+)/.exec(messageOf(error))?.[1];
    const offset =
      position ?? parseDocument(text, { schema: 'json' }).errors[0]?.pos[0] ?? /,\s*[\]}]/.exec(text)?.index ?? 0;
    const line = text.slice(0, Number(offset)).split('\n').length;
    throw new BadInput(
      `${fileName}, line ${line}: this is not valid JSON (${clip(oneLine(messageOf(error)), 120)}); correct it.`,
    );
  }
  // The YAML reader forgives how a key is spelt, and finds the line of whatever else is wrong.
  return schema.safeParse(value).data ?? parseYaml(schema, text, fileName);
}
