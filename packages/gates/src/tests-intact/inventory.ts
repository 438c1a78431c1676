import { posix } from 'node:path';
import { hasTestName, isTestPath } from '../paths';
import { countAssertions } from './assertions';
import { type Block, findBlocks } from './blocks';
import { findSuppressions, type Suppression } from './suppressions';
import { languageOf, readSource, type Source } from './source';

export interface TestCase {
  path: string;
  name: string;
  /** Without its name and comments. */
  body: string;
  /** The body with strings blanked. */
  code: string;
  /** Its own, and those of the groups and the file that it is in. */
  suppressions: Suppression[];
  /** A script with no test functions, which is one test as a whole. */
  wholeFile: boolean;
}

export interface Inventory {
  path: string;
  text: string;
  tests: TestCase[];
  suppressions: Suppression[];
  /** Suppressions in helper code, where it is not known which tests they affect. */
  inHelpers: Suppression[];
}

export function mayHoldTests(path: string): boolean {
  return isTestPath(path) || languageOf(path) === 'rust';
}

const contains = (block: Block, position: number): boolean => block.start <= position && position <= block.end;

function isTopLevel(source: Source, position: number): boolean {
  const line = source.code.slice(source.code.lastIndexOf('\n', position) + 1, position + 1);
  if (source.language === 'python')
    return /^(pytestmark|pytest\.|__test__|sys\.|os\.|raise|\w+ = pytest\.import)/.test(line);
  if (source.language === 'rust') return source.code.startsWith('#!', position);
  return source.language === 'go'
    ? source.enclosingBracket(position) < 0
    : source.enclosingBracket(position) < 0 && source.language !== 'java';
}

/**
 * In Java and Rust a class or module also holds helpers and ordinary code, so only a suppression on its header applies
 * to its tests.
 */
function appliesToTests(source: Source, owner: Block, suppression: Suppression): boolean {
  if (source.language !== 'java' && source.language !== 'rust') return true;
  return (
    owner.kind === 'test' || suppression.position < owner.open || source.code.startsWith('#!', suppression.position)
  );
}

export function takeInventory(path: string, content: string | null): Inventory {
  const text = (content ?? '').replace(/^\ufeff/, '').replaceAll('\r\n', '\n');
  const language = languageOf(path);
  const script = (body: string, code: string, suppressions: Suppression[]): TestCase[] => [
    { path, name: posix.basename(path), body, code, suppressions, wholeFile: true },
  ];
  if (language === null)
    return {
      path,
      text,
      tests: hasTestName(path) && text.trim() ? script(text, '', []) : [],
      suppressions: [],
      inHelpers: [],
    };

  const source = readSource(text, language);
  const blocks = findBlocks(source);
  const suppressions = findSuppressions(source, blocks);
  const owned = suppressions.map((suppression) => ({
    suppression: suppression,
    owner: blocks.findLast((block) => contains(block, suppression.position)),
  }));
  const placed = owned.filter(({ suppression, owner }) =>
    owner ? appliesToTests(source, owner, suppression) : isTopLevel(source, suppression.position),
  );

  const tests = blocks
    .filter(({ kind }) => kind === 'test')
    .map(({ name, start, open, end }): TestCase => {
      const title =
        language === 'javascript' ? (/^\(\s*"[^"]*"/.exec(source.code.slice(open, end))?.[0].length ?? 0) : 0;
      const applied = placed
        .filter(({ owner }) => !owner || contains(owner, start))
        .map(({ suppression }) => suppression);
      const [body = '', code = ''] = [source.plain, source.code].map((form) => form.slice(open + title, end));
      return { path, name, body, code, suppressions: applied, wholeFile: false };
    });
  const isScript = tests.length === 0 && hasTestName(path) && countAssertions(source.code) > 0;
  if (isScript)
    return { path, text, tests: script(source.plain, source.code, suppressions), suppressions, inHelpers: [] };

  const applied = new Set(tests.flatMap((test) => test.suppressions));
  const isInHelper = (suppression: Suppression): boolean =>
    !applied.has(suppression) && suppression.effect !== 'guards' && isTestPath(path);
  return { path, text, tests, suppressions, inHelpers: suppressions.filter(isInHelper) };
}
