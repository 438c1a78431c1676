import { BadInput, oneLine, RunResult } from '@slipway/contracts';

const START = '---SS-RESULT---';
const END = '---END-SS-RESULT---';
const JSON_FIELDS = [
  'input_identity',
  'test_evidence',
  'changed_files',
  'commands_run',
  'residual_risks',
  'clean_worktree',
];

// Scripts find the block by searching for its markers, and some split lines at more than LF, so no value may hold
// either.
const MARKER = /-(?=--(?:END-)?SS-RESULT---)/g;
const LINE_BREAK = /[\u007f-\u009f\u2028\u2029]/g;

const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

function formatValue(field: string, value: unknown): string {
  if (JSON_FIELDS.includes(field)) return JSON.stringify(value).replace(LINE_BREAK, escaped).replace(MARKER, escaped);
  return oneLine(String(value)).replace(MARKER, '- ');
}

/** The block, with no line break at its end. */
export function formatResultBlock(result: RunResult): string {
  const fields = RunResult.keyof().options.filter((field) => field !== 'blocker' || result.status !== 'SUCCESS');
  return [START, ...fields.map((field) => `${field}: ${formatValue(field, result[field] ?? 'none')}`), END].join('\n');
}

function parseLine(line: string): [string, unknown] {
  const [, field, value = ''] = /^(\w+):\s*(.*)$/s.exec(line) ?? [];
  if (field === undefined) throw new BadInput('The result block has a line that is not of the form "field: value".');
  try {
    return [field, JSON_FIELDS.includes(field) ? JSON.parse(value) : value];
  } catch {
    throw new BadInput(`The result block's ${field} is not JSON on one line.`);
  }
}

/**
 * Reads the one result block in a program's output. Throws BadInput if there is none, more than one, or a faulty one.
 */
export function parseResultBlock(text: string): RunResult {
  const lines = text.split('\n').map((line) => line.trim());
  const start = lines.indexOf(START);
  const end = lines.indexOf(END, start);
  if (start < 0 || end < 0) throw new BadInput(`There is no whole result block, from ${START} to ${END}.`);
  if (lines.lastIndexOf(START) !== start) throw new BadInput('There is more than one result block.');

  const entries = lines
    .slice(start + 1, end)
    .filter(Boolean)
    .map(parseLine);
  const repeated = entries.find(([field], index) => entries.findIndex(([other]) => other === field) !== index);
  if (repeated) throw new BadInput(`The result block gives ${repeated[0]} twice.`);
  const parsed = RunResult.safeParse(Object.fromEntries(entries));
  if (parsed.success) return parsed.data;
  const invalid = parsed.error.issues.map((issue) => issue.path.join('.'));
  throw new BadInput(`The result block lacks a valid ${invalid.join(', ')}.`);
}
