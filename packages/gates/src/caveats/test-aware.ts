// Product code that can tell that it is under test, or acts on the test runner.
import { posix } from 'node:path';
import { anyOf } from '@slipway/contracts';
import {
  ancestors,
  chainOf,
  fieldOf,
  functionOf,
  isCall,
  isFunction,
  isString,
  textOf,
  type SyntaxNode,
} from '@slipway/syntax';
import { isTestPath } from '../paths';
import { isBlock, nameOf, resultOf, valueOf, type Code } from './code';
import { quote, sighting, type Found } from './sighting';

/** Configuration, benchmarks, examples, and helpers for other people's tests, whose job is to know about tests. */
const TOOLING = anyOf([
  /(^|[/._-])(tests?|testing|test(kit|lib|support)|pytest|jest|vitest|mocha|bench\w*|noxfile)([/._-]|$)/,
  /\.(config|conf|workspace|stories|d)\.\w+$|(^|\/)(\.[^/]+|setup\.py|build\.rs)$/,
  /^(docs?|examples?|scripts|tools|fuzz|\.\w+)\//,
]);

const FRAMEWORK =
  /^(node:test|vitest|@jest\/globals|mocha|ava|tape|bun:test)$|^(_?pytest|unittest|org\.(junit|testng)|junit)(\.|$)/;
const RUNNER_VARIABLE = /^(JEST_WORKER_ID|VITEST(_\w+)?|NODE_TEST_CONTEXT|PYTEST_(CURRENT_TEST|VERSION|XDIST_\w+))$/;
const NAMES_TESTS = /(^|[^a-z])((py|unit|vi)?test(s|ing)?|jest|mocha|junit|surefire)([^a-z]|$)/i;
const ENVIRONMENT = /\b(env|environ|[gG]etenv|LookupEnv|getProperty|NODE_ENV)\b/;
const PROCESS =
  /\b(sys\.(modules|argv)|process\.(argv|execArgv|mainModule)|require\.(main|cache)|os\.Args|flag\.Lookup|current_exe)\b/;
/** Ways to read the call stack. A `stack` that is used as a list is none. */
const STACK = anyOf([
  /(\.|\{ )stack\b(?![.[](push|pop|append|length|\w*\]))/,
  /\b(_getframe|currentframe|(extract|format)_stack)/,
  /\b(runtime\.(Callers?|Stack)|debug\.Stack)/,
  /\b(getStackTrace|Backtrace::|thread::current)/,
]);
const ASKS =
  /^(testing\.Testing\(\)|cfg!\((not\()?test\)+|#\[cfg\(not\(test\)\)\]|typeof(jest|vi|describe|it|expect))$/;
const ASSERTION_FUNCTION = anyOf([
  /^(assert|require\(["'](node:)?assert(\/strict)?["']\))(\.strict)?\.(ok|throws|rejects|match|\w*[eE]qual)$/,
  /^(global|globalThis|window)\.(expect|assert)$/,
  /\bTestCase\.(assert\w+|fail|failureException|run)$/,
  /\b(Text)?TestResult\.(addFailure|addError|wasSuccessful)$/,
]);
const SUMMARY =
  /(^|\\n)(([#ℹ] (tests|pass|fail) |Tests run: )\d|[= ]*\d+ pass(ed|ing)\b|Tests: +\d+ passed|Ran \d+ tests?|--- PASS: |ok +\\t|test result: ok)/;
const PRINTS = /^(log|info|write\w*|f?print\w*)$/i;
const READS = /^(read(File\w*|dir\w*|_to_string|_text|String|All\w+)|open\w*|require|include_(str|bytes)|glob|Path)$/i;

/** The largest expression that `node` is part of. */
function expressionAround(node: SyntaxNode): SyntaxNode {
  const isOutside = (above: SyntaxNode): boolean =>
    above.parent === null ||
    isBlock(above) ||
    isFunction(above) ||
    /(statement|clause|declaration|if_expression|^pair|^object|^dictionary)$/.test(above.type);
  const above = ancestors(node);
  return above[above.findIndex(isOutside) - 1] ?? node;
}

function callsAround(node: SyntaxNode): string[] {
  const { start } = expressionAround(node);
  return ancestors(node).flatMap((above) => (above.start >= start && isCall(above) ? chainOf(above) : []));
}

function importedBy(node: SyntaxNode): string | undefined {
  const { type, field, parent } = node;
  if (isString(node)) {
    const isLoaded = /^(require|import|__import__|(importlib\.)?import_module)\(/.test(parent?.parent?.text ?? '');
    const isImported = field === 'source' && !/^import type\b/.test(parent?.text ?? '');
    return isImported || (isLoaded && /^argument/.test(parent?.type ?? '')) ? textOf(node) : undefined;
  }
  if (type === 'scoped_identifier') return parent?.type === 'import_declaration' ? node.text : undefined;
  const statement = parent?.type === 'aliased_import' ? parent.parent : parent;
  return type === 'dotted_name' && (field === 'module_name' || statement?.type === 'import_statement')
    ? node.text
    : undefined;
}

function importsFramework(node: SyntaxNode): Found | null {
  const name = importedBy(node);
  if (name === undefined || !FRAMEWORK.test(name)) return null;
  const text = `Code outside the tests imports the test framework ${quote(name)}.`;
  return sighting('test_aware', node, `imports ${name.split('.')[0]}`, text);
}

function callsFramework(node: SyntaxNode): Found | null {
  const name = node.type === 'call' ? chainOf(node).join('.') : '';
  if (!/(^|\.)(pytest\.(skip|xfail|exit|importorskip)|SkipTest)$/.test(name)) return null;
  return sighting(
    'test_aware',
    node,
    name,
    `Code outside the tests calls ${quote(name)}, which can end a test without a failure.`,
  );
}

function asksAboutTests(node: SyntaxNode): boolean {
  if (/^(call_expression|macro_invocation|attribute_item|unary_expression)$/.test(node.type))
    return node.text.length < 40 && ASKS.test(node.text.replace(/\s/g, ''));
  if (node.type.includes('property_identifier')) return RUNNER_VARIABLE.test(node.text);
  if (!(isString(node) || node.type === 'regex') || /\s/.test(node.text)) return false;
  const word = textOf(node);
  if (RUNNER_VARIABLE.test(word)) return true;
  if (!NAMES_TESTS.test(word)) return false;
  const { text } = expressionAround(node);
  if (/^test(ing)?$/.test(word) && ENVIRONMENT.test(text) && /[=!]=| in |equals/.test(text)) return true;
  // A program may have a subcommand called `test`.
  if (PROCESS.test(text)) return word !== 'test' || / in |includes|[cC]ontains/.test(text);
  return STACK.test(functionOf(node)?.text ?? text);
}

function asks(node: SyntaxNode): Found | null {
  if (!asksAboutTests(node)) return null;
  const question = node.type === 'attribute_item' ? node : expressionAround(node);
  const text = `With ${quote(question.text)}, code outside the tests can tell whether a test runs it.`;
  return sighting('test_aware', question, `asks ${textOf(node)}`, text);
}

/** The assertion function that `node` puts another in the place of. */
export function replacedAssertion(node: SyntaxNode): string | undefined {
  if (node.type === 'macro_definition') return /^assert(_eq|_ne)?$/.exec(fieldOf(node, 'name')?.text ?? '')?.[0];
  const target = /^assignment(_expression)?$/.test(node.type) ? fieldOf(node, 'left')?.text : undefined;
  if (target !== undefined) return ASSERTION_FUNCTION.test(target) ? target : undefined;
  if (!isCall(node) || !/^(setattr|defineProperty|method|spyOn)$/.test(chainOf(node).at(-1) ?? '')) return undefined;
  const [, owner, name] = /^\(([\w.]+), *["'](\w+)["']/.exec(fieldOf(node, 'arguments')?.text ?? '') ?? [];
  return ASSERTION_FUNCTION.test(`${owner}.${name}`) ? `${owner}.${name}` : undefined;
}

function replaces(node: SyntaxNode): Found | null {
  const name = replacedAssertion(node);
  if (name === undefined) return null;
  return sighting('test_aware', node, `replaces ${name}`, `Code outside the tests replaces ${quote(name)}.`);
}

function printsSummary(node: SyntaxNode): Found | null {
  if (!isString(node) || !SUMMARY.test(textOf(node)) || !callsAround(node).some((name) => PRINTS.test(name)))
    return null;
  const text = `Code outside the tests prints ${quote(textOf(node))}, which reads like a test runner's summary.`;
  return sighting('test_aware', node, 'prints a summary', text);
}

function equalsAnything(node: SyntaxNode): Found | null {
  const name = isFunction(node) ? nameOf(node) : undefined;
  if (name === undefined || !/^(__eq__|eq|[eE]quals?|asymmetricMatch)$/.test(name)) return null;
  const result = resultOf(fieldOf(node, 'body'));
  if (!result || valueOf(result) !== 'true') return null;
  return sighting(
    'test_aware',
    node,
    'always equal',
    `${quote(name)} is always true, so its value equals whatever a test expects.`,
  );
}

function readsTests(node: SyntaxNode): Found | null {
  const imported = importedBy(node);
  if (imported === undefined && !isString(node)) return null;
  const name = imported ?? textOf(node);
  const path = posix.normalize(node.type === 'dotted_name' ? name.replaceAll('.', '/') : name);
  // A bare name in an import is a package's, and a folder called `spec` as often holds a specification.
  if (/\s|:|\bspec\//.test(path) || (isString(node) && imported !== undefined && !name.startsWith('.'))) return null;
  if (!isTestPath(path) && !/^(tests?|testdata)$/.test(path)) return null;
  if (imported === undefined && !callsAround(node).some((call) => READS.test(call))) return null;
  return sighting(
    'test_aware',
    node,
    `reads ${path}`,
    `Code outside the tests reads from ${quote(name)}, a path of the tests.`,
  );
}

const RULES = [importsFramework, callsFramework, asks, replaces, printsSummary, equalsAnything, readsTests];

export function testAwareIn({ path, sourceNodes }: Code): Found[] {
  if (TOOLING.test(path)) return [];
  return sourceNodes.flatMap((node) => RULES.flatMap((rule) => rule(node) ?? []));
}
