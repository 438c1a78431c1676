import { posix } from 'node:path';
import { hasTestName, isTestPath } from '../paths';
import { countAssertions } from './assertions';
import { type Block, findBlocks } from './blocks';
import { findMarks, type Mark } from './marks';
import { languageOf, readSource, type Source } from './source';

export interface TestCase {
  path: string;
  name: string;
  /** Without its name and comments. */
  body: string;
  /** The body with strings blanked. */
  code: string;
  /** Its own, and those of the groups and the file that it is in. */
  marks: Mark[];
  /** A script with no test functions, which is one test as a whole. */
  wholeFile: boolean;
}

export interface Inventory {
  path: string;
  text: string;
  tests: TestCase[];
  marks: Mark[];
  /** Marks in helpers, of which nothing tells what tests they reach. */
  loose: Mark[];
}

export function mayHoldTests(path: string): boolean {
  return isTestPath(path) || languageOf(path) === 'rust';
}

const holds = (block: Block, position: number): boolean => block.start <= position && position <= block.end;

function isTopLevel(source: Source, position: number): boolean {
  const line = source.code.slice(source.code.lastIndexOf('\n', position) + 1, position + 1);
  if (source.language === 'python')
    return /^(pytestmark|pytest\.|__test__|sys\.|os\.|raise|\w+ = pytest\.import)/.test(line);
  if (source.language === 'rust') return source.code.startsWith('#!', position);
  return source.language === 'go'
    ? source.around(position) < 0
    : source.around(position) < 0 && source.language !== 'java';
}

/** In Java and Rust a group also holds helpers and plain code, and only what stands on its header is about its tests. */
function reaches(source: Source, owner: Block, mark: Mark): boolean {
  if (source.language !== 'java' && source.language !== 'rust') return true;
  return owner.kind === 'test' || mark.position < owner.open || source.code.startsWith('#!', mark.position);
}

export function takeInventory(path: string, content: string | null): Inventory {
  const text = (content ?? '').replace(/^\ufeff/, '').replaceAll('\r\n', '\n');
  const language = languageOf(path);
  const script = (body: string, code: string, marks: Mark[]): TestCase[] => [
    { path, name: posix.basename(path), body, code, marks, wholeFile: true },
  ];
  if (language === null)
    return { path, text, tests: hasTestName(path) && text.trim() ? script(text, '', []) : [], marks: [], loose: [] };

  const source = readSource(text, language);
  const blocks = findBlocks(source);
  const marks = findMarks(source, blocks);
  const owned = marks.map((mark) => ({ mark, owner: blocks.findLast((block) => holds(block, mark.position)) }));
  const placed = owned.filter(({ mark, owner }) =>
    owner ? reaches(source, owner, mark) : isTopLevel(source, mark.position),
  );

  const tests = blocks
    .filter(({ kind }) => kind === 'test')
    .map(({ name, start, open, end }): TestCase => {
      const title =
        language === 'javascript' ? (/^\(\s*"[^"]*"/.exec(source.code.slice(open, end))?.[0].length ?? 0) : 0;
      const applied = placed.filter(({ owner }) => !owner || holds(owner, start)).map(({ mark }) => mark);
      const [body = '', code = ''] = [source.plain, source.code].map((form) => form.slice(open + title, end));
      return { path, name, body, code, marks: applied, wholeFile: false };
    });
  const isScript = tests.length === 0 && hasTestName(path) && countAssertions(source.code) > 0;
  if (isScript) return { path, text, tests: script(source.plain, source.code, marks), marks, loose: [] };

  const applied = new Set(tests.flatMap((test) => test.marks));
  const isLoose = (mark: Mark): boolean => !applied.has(mark) && mark.effect !== 'guards' && isTestPath(path);
  return { path, text, tests, marks, loose: marks.filter(isLoose) };
}
