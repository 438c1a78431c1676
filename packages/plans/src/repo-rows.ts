import { graphFaults } from '@slipway/contracts';
import { NONE } from './fields';
import { shortRepoName } from './repo-mentions';
import { withoutEmphasis, type MarkdownSource } from './source';
import type { Cells, RepoTable } from './repo-table';

/** A repository in a master plan's table. */
export interface RepoRow {
  /** Its Repo cell. */
  label: string;
  /** Counted from 0. */
  line: number;
  /** Paths and URLs, in the order in which to try them. */
  locations: string[];
  subPlan: string;
  baseSha: string | null;
  batch: number | null;
  /** The labels of other rows. */
  dependsOn: string[];
}

const COLUMNS = {
  repo: /^(repo(sitory|s)?( name)?|name)$/,
  location: /\b(path|url|location|folder|directory|remote)\b/,
  subPlan: /\bsub ?plans?\b|^plan( file| path)?$/,
  batch: /^(batch|wave)\b/,
  depends: /^(depends?( on)?|dependenc(y|ies)|deps|blocked by)$/,
  base: /^base( sha| commit)?$/,
};
type Column = keyof typeof COLUMNS;

const LINK = /\[([^[\]]*)\]\(<?([^()<>]*?)>?(?: "[^"]*")?\)/g;
const isNone = (text: string): boolean => text === '' || (NONE.test(text) && !/^\w+[.-]\w/.test(text));
const words = (cell: string): string =>
  withoutEmphasis(cell.replace(LINK, '$1').replace(/\\(?=[_|])/g, '')).replaceAll('`', '');
const withoutRemarks = (text: string): string => text.replace(/\s[(（][^()（）]*[)）]/g, '').trim();

function columnOf(title: string): Column | undefined {
  const name = withoutRemarks(words(title))
    .toLowerCase()
    .replace(/\P{L}+/gu, ' ')
    .trim();
  return (['subPlan', 'repo', 'location', 'batch', 'depends', 'base'] as const).find((column) =>
    COLUMNS[column].test(name),
  );
}

export const hasSubPlans = ({ head }: RepoTable): boolean => head.cells.some((title) => columnOf(title) === 'subPlan');

/** The path or URL in a cell: a link's target, else what is in backticks, else all but a remark. */
function addressIn(cell: string): string {
  const target = [...cell.matchAll(LINK)][0]?.[2]?.replace(/#.*/, '').replaceAll('%20', ' ');
  const address = target ?? /`([^`]+)`/.exec(cell)?.[1] ?? withoutRemarks(words(cell)).replace(/^<(.*)>$/, '$1');
  return isNone(address.trim()) ? '' : address.trim().replaceAll('\\', '/');
}

export const namesSubPlans = ({ head, rows }: RepoTable): boolean =>
  rows.some(({ cells }) =>
    cells.some((cell, index) => columnOf(head.cells[index] ?? '') === 'subPlan' && addressIn(cell) !== ''),
  );

function rowOf(
  source: MarkdownSource,
  columns: (Column | undefined)[],
  { line, cells }: Cells,
): RepoRow & { stated: string } {
  const all = (column: Column): string[] => cells.filter((_, index) => columns[index] === column);
  const cell = (column: Column): string => all(column)[0] ?? '';
  const given = all('location').map(addressIn).filter(Boolean);
  const label = withoutRemarks(words(cell('repo'))) || given[0];
  if (!label) source.refuse(line, 'this row names no repository; fill in its Repo cell, or remove it');
  const refuse = (problem: string): never => source.refuse(line, `the row ${label} ${problem}`);
  if (cells.slice(columns.length).some(Boolean))
    refuse('has more cells than the table has columns; write a | in a cell as \\|');

  const subPlan = addressIn(cell('subPlan')) || refuse('names no sub-plan; give the file in its Sub-plan cell');
  const batch = words(cell('batch'));
  const number = /\d+/.exec(batch)?.[0] ?? /^(?:batch |wave )?([a-z])$/i.exec(batch)?.[1]?.toUpperCase().charCodeAt(0);
  if (number === undefined && !isNone(batch)) refuse(`has the batch "${batch}"; write a number, such as 1`);
  const baseSha = /\b[\da-f]{7,64}\b/i.exec(words(cell('base')))?.[0].toLowerCase() ?? null;
  if (!baseSha && !isNone(words(cell('base'))))
    source.warn(line, `the Base SHA of ${label} is not a commit id, so it is ignored`);
  return {
    ...{ label, line, subPlan, baseSha, dependsOn: [] },
    locations: given.length > 0 ? given : [addressIn(cell('repo'))],
    batch: number === undefined ? null : Number(number),
    stated: words(cell('depends')),
  };
}

/** The rows that one name in a Depends On cell stands for. */
function rowsNamed(written: string, rows: RepoRow[]): RepoRow[] {
  const batch = /^(?:batch|wave) ?(\d+)$/i.exec(written)?.[1];
  const name = written.toLowerCase();
  const ways = [
    (row: RepoRow) => row.label.toLowerCase() === name,
    (row: RepoRow) => batch !== undefined && row.batch === Number(batch),
    (row: RepoRow) => [row.label, ...row.locations].some((other) => shortRepoName(other) === shortRepoName(name)),
  ];
  return ways.map((matches) => rows.filter(matches)).find((found) => found.length > 0) ?? [];
}

function dependenciesOf(source: MarkdownSource, row: RepoRow & { stated: string }, rows: RepoRow[]): RepoRow[] {
  if (isNone(row.stated)) return rows.filter(({ batch }) => batch !== null && row.batch !== null && batch < row.batch);
  const whole = rows.filter(({ label }) => label.toLowerCase() === row.stated.toLowerCase());
  if (whole.length > 0) return whole;
  return row.stated
    .replace(/[(（][^()（）]*[)）]/g, '')
    .split(/[,;，、]|<br ?\/?>|\s(?:and|[&+/])\s/i)
    .map((part) => (part.split(/\s[—–-]+\s|:\s/)[0] ?? '').trim().replace(/^and\s|\.$/g, ''))
    .filter(Boolean)
    .flatMap((name) => {
      const found = rowsNamed(name, rows);
      if (found.length > 0) return found;
      const known = rows.map(({ label }) => label).join(', ');
      return source.refuse(
        row.line,
        `the row ${row.label} depends on ${name}, which is not in the table; name one of ${known}`,
      );
    });
}

export function rowsOf(source: MarkdownSource, { head, rows: lines }: RepoTable): RepoRow[] {
  const columns = head.cells.map(columnOf);
  head.cells.forEach((title, index) => {
    if (title && !columns[index]) source.warn(head.line, `the column "${words(title)}" is not one that is read`);
  });
  const read = lines.map((cells) => rowOf(source, columns, cells));
  for (const { label, line } of read) {
    const first = read.find((other) => other.label.toLowerCase() === label.toLowerCase());
    if (first && first.line !== line)
      source.refuse(
        line,
        `the row ${label} is there twice, first on line ${first.line + 1}; give each repository one row`,
      );
  }
  const rows = read.map((row): RepoRow => {
    const { label, line, locations, subPlan, baseSha, batch } = row;
    const dependsOn = [...new Set(dependenciesOf(source, row, read).map((other) => other.label))];
    return { label, line, locations, subPlan, baseSha, batch, dependsOn };
  });
  const [problem] = graphFaults(
    rows.map(({ label, dependsOn }) => ({ id: label, depends_on: dependsOn })),
    'repository',
  );
  if (problem) {
    const remedy = 'correct Depends On (a row without it follows the earlier batches)';
    source.refuse(rows[problem.index]?.line ?? head.line, `${problem.message}; ${remedy}`);
  }
  return rows;
}
