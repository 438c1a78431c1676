import { BadInput, type FolderMove, FolderRecord } from '@slipway/contracts';
import { stringify } from 'yaml';
import { parseYaml } from '@slipway/parsing';
import { type Folder, markdown, pathIn, rowsOf, tableOf, unixText } from './files';

export interface HistoryRow {
  state: string;
  phase: string;
  reason: string;
  time: string;
}

export interface StateFile {
  record: FolderRecord;
  history: HistoryRow[];
  /** Whatever else a person has written under the front matter. */
  notes: string;
}

const COLUMNS = ['state', 'phase', 'reason', 'time'] as const;
const OWN_HEADING = /^#+\s*(task state|history)\s*$/i;

export const rowOf = ({ to, phase, reason, time }: FolderMove): HistoryRow => ({ state: to, phase, reason, time });

function bodyOf(lines: string[]): Omit<StateFile, 'record'> {
  const start = lines.findIndex((line) => rowsOf(line)[0]?.some((cell) => /^state$/i.test(cell)));
  const after = lines.findIndex((line, index) => index > start && !/^\s*(\||$)/.test(line));
  const end = start < 0 ? start : after < 0 ? lines.length : after;
  const [head = [], ...rows] = rowsOf(lines.slice(start, end).join('\n'));
  const cell = (row: string[], column: string): string =>
    row[head.findIndex((name) => name.toLowerCase().startsWith(column))] ?? '';
  const others = lines.filter((line, index) => (index < start || index >= end) && !OWN_HEADING.test(line));
  return {
    history: rows.map((row) => ({
      state: cell(row, 'state').toUpperCase(),
      phase: cell(row, 'phase'),
      reason: cell(row, 'reason'),
      time: cell(row, 'time'),
    })),
    notes: others.join('\n').trim(),
  };
}

/** A folder with no state.md is a DRAFT. Throws BadInput, with the line, for one that is damaged. */
export function readState(folder: Folder): StateFile {
  const text = folder.texts['state.md'];
  if (text === undefined) return { record: FolderRecord.parse({ state: 'DRAFT' }), history: [], notes: '' };
  const name = pathIn(folder, 'state.md');
  const lines = unixText(text).split('\n');
  const refuse = (line: number, problem: string): never => {
    throw new BadInput(`${name}, line ${line + 1}: ${problem}.`);
  };
  const conflict = lines.findIndex((line) => /^(<{7}|>{7}) /.test(line));
  if (conflict >= 0) refuse(conflict, 'it has the marks of a merge conflict; keep one side');
  const open = lines.findIndex((line) => !/^\s*(#|$)/.test(line));
  if (lines[open]?.trim() !== '---') {
    refuse(
      Math.max(open, 0),
      'it must begin with front matter: "---", a line such as "state: DRAFT", and "---"; restore it',
    );
  }
  const close = lines.findIndex((line, index) => index > open && line.trim() === '---');
  if (close < 0) refuse(open, 'the front matter that begins here is never closed; add a line "---" under it');
  // Empty lines in place of what comes before keep the line numbers true.
  const frontMatter = lines.slice(0, close).map((line, index) => (index > open ? line : ''));
  return {
    record: parseYaml(FolderRecord, frontMatter.join('\n'), name),
    ...bodyOf([...lines.slice(0, open), ...lines.slice(close + 1)]),
  };
}

export function formatState({ record, history, notes }: StateFile): string {
  // Parsing puts the keys in the schema's order.
  const fields = Object.entries(FolderRecord.parse(record)).filter(
    ([key, value]) => key === 'pending_checks' || !Array.isArray(value) || value.length > 0,
  );
  const rows = history.map((row) => COLUMNS.map((column) => row[column]));
  return markdown(
    `---\n${stringify(Object.fromEntries(fields))}---`,
    '# Task state',
    '## History',
    tableOf(['State', 'Phase', 'Reason', 'Time'], rows),
    notes,
  );
}
