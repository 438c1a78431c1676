import { posix } from 'node:path';
import {
  ancestors,
  argumentsOf,
  contains,
  fieldOf,
  isScript,
  languageOf,
  parse,
  type SourceFile,
  type SyntaxNode,
  testOnlyNodes,
  testsIn,
  tokensOf,
} from '@slipway/syntax';
import { hasTestName, isTestPath } from '../paths';
import { assertionsIn, callsIn } from './assertions';
import { findSuppressions, type Suppression } from './suppressions';

export interface Test {
  /** A `script` has assertions and no test functions. In a `file`, no tests could be told apart. */
  kind: 'test' | 'script' | 'file';
  path: string;
  name: string;
  suites: string[];
  body: string;
  /** The tokens of its function's body alone. */
  code: string;
  assertions: number;
  calls: string[];
  /** Its own, and those of the suites and the file that it is in. */
  suppressions: Suppression[];
}

export interface Inventory {
  path: string;
  /** The file is in a language that the parser knows, but it is too long. */
  tooLong: boolean;
  tests: Test[];
  /** Those in helpers, where it is not known which tests they affect. */
  inHelpers: Suppression[];
  /** Rust's `#[cfg(test)] mod name`. The code of one that is `external` is in another file. */
  modules: { name: string; external: boolean }[];
}

const DECLARATION = /^(function|class|decorated|method|mod|impl)_(definition|declaration|item)$/;

/** The innermost test or suite around `node`, or else the file. Null if `node` belongs to a helper. */
function ownerOf(node: SyntaxNode, scopes: readonly SyntaxNode[], tests: ReadonlySet<SyntaxNode>): SyntaxNode | null {
  const owner = scopes.findLast((scope) => contains(scope, node)) ?? null;
  if (owner === null || tests.has(owner)) return owner;
  if (node.type === 'attribute_item')
    return owner.type === 'attributed_item' && owner.children.includes(node) ? owner : null;
  const declaration = ancestors(node).find(({ type }) => DECLARATION.test(type));
  if (!declaration || !contains(owner, declaration) || declaration === owner) return owner;
  // A suite with decorators or attributes has its own declaration as a child.
  return owner.parent !== null && owner.children.includes(declaration) ? owner : null;
}

function wholeFile(path: string, body: string): Test {
  return {
    kind: 'file',
    path,
    name: posix.basename(path),
    suites: [],
    body,
    code: body,
    assertions: 0,
    calls: [],
    suppressions: [],
  };
}

function readTests(file: SourceFile): Pick<Inventory, 'tests' | 'inHelpers'> {
  const { path, language, root } = file;
  const all = testsIn(file);
  const suppressions = findSuppressions(file, all);
  const measure = (node: SyntaxNode, code: SyntaxNode | null): Pick<Test, 'code' | 'assertions' | 'calls'> => ({
    code: code ? tokensOf(code) : '',
    assertions: assertionsIn(node, language).length,
    // A test with no function of its own is given one by name, or is pending.
    calls: code
      ? callsIn(code, language)
      : argumentsOf(node)
          .slice(1)
          .map(({ text }) => text),
  });
  // Go runs nothing but test functions. Other files may hold tests that a macro, a base class or a helper declares.
  if (all.length === 0 && hasTestName(path) && language !== 'go' && assertionsIn(root, language).length > 0) {
    const whole = wholeFile(path, tokensOf(root));
    const isRun = isScript(language) || language === 'python';
    return {
      tests: [isRun ? { ...whole, ...measure(root, root), kind: 'script', suppressions } : whole],
      inHelpers: [],
    };
  }

  // Go's subtests come and go as tables are reshaped, so they count as part of their test.
  const cases = all.filter(({ isSubtest }) => !isSubtest || language !== 'go');
  const scopes = [root, ...new Set(cases.flatMap(({ node, suiteNodes }) => [...suiteNodes, node]))];
  const testNodes = new Set(cases.map(({ node }) => node));
  const owned = new Map<SyntaxNode | null, Suppression[]>();
  for (const suppression of suppressions) {
    const owner = cases.length > 0 ? ownerOf(suppression.node, scopes, testNodes) : null;
    owned.set(owner, [...(owned.get(owner) ?? []), suppression]);
  }
  const tests = cases.map(({ name, suites, body, node, suiteNodes, code }): Test => {
    const applied = [root, ...suiteNodes, node].flatMap((scope) => owned.get(scope) ?? []);
    return { kind: 'test', path, name, suites, body, ...measure(node, code), suppressions: applied };
  });
  return { tests, inHelpers: isTestPath(path) ? (owned.get(null) ?? []) : [] };
}

export async function takeInventory(path: string, text: string | null): Promise<Inventory> {
  const file = text === null ? null : await parse(path, text);
  if (file === null) {
    const tests = hasTestName(path) && text?.trim() ? [wholeFile(path, text)] : [];
    return { path, tooLong: text !== null && languageOf(path) !== null, tests, inHelpers: [], modules: [] };
  }
  const modules = testOnlyNodes(file)
    .flatMap(({ children }) => children.filter(({ type }) => type === 'mod_item'))
    .map((item) => ({ name: fieldOf(item, 'name')?.text ?? '', external: !fieldOf(item, 'body') }));
  return { path, tooLong: false, ...readTests(file), modules };
}
