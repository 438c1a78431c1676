// Assertions whose failure would not reach the runner. Each rule gives the end of a sentence about one.
import {
  ancestors,
  argumentsOf,
  chainOf,
  descendants,
  fieldOf,
  isAssertion,
  isCall,
  isFunction,
  isScript,
  namedChildren,
  type Language,
  type SyntaxNode,
} from '@slipway/syntax';
import type { Claim } from './claims';
import { bare, isBlock, nameOf, statementsOf, valueOf } from './code';

interface Place {
  claim: Claim;
  /** The assertion, and what it is in, up to the test's body. */
  path: SyntaxNode[];
  body: SyntaxNode;
  language: Language;
}

const CATCHES_ASSERTIONS = /\b(AssertionError|AssertionFailedError|BaseException|Throwable)\b/;
const ONLY_LOGS = /^(console|log|logger|logging|print|System|printStackTrace|warnings|traceback)$/;

/** Whether a handler does no more than log or leave. One that does anything else may pass the failure on. */
function dropsError(handler: SyntaxNode | undefined, language: Language): boolean {
  const isLog = (node: SyntaxNode): boolean => isCall(node) && chainOf(node).some((name) => ONLY_LOGS.test(name));
  const acts = (node: SyntaxNode): boolean =>
    isAssertion(node, language) || (isCall(node) && !isLog(node)) || /assignment|update_expression/.test(node.type);
  return handler !== undefined && !descendants(handler, (node) => !isLog(node)).some(acts);
}

function catchesAssertions(clause: SyntaxNode, language: Language): boolean {
  const caught = namedChildren(clause)
    .slice(0, -1)
    .map(({ text }) => text)
    .join();
  const widest = language === 'python' ? /^$|\bException\b/ : /\bError\b/;
  return isScript(language) || CATCHES_ASSERTIONS.test(caught) || widest.test(caught);
}

function inTry({ claim, path, language }: Place): string | null {
  // The assertions of tape and ava record a failure, and throw nothing. A `throw` may be there to be caught.
  if (/^s?t\d?\.(?!assert\.)|^(throw|raise)\b/.test(claim.node.text)) return null;
  const isSwallowed = path.some(({ field, parent }) => {
    if (field !== 'body' || !parent?.type.startsWith('try_')) return false;
    const clauses = parent.children.filter(({ type }) => /^(catch|except)_clause$/.test(type));
    const clause = clauses.find((candidate) => catchesAssertions(candidate, language));
    return dropsError(clause && namedChildren(clause).at(-1), language);
  });
  return isSwallowed ? 'is in a `try` whose handler drops its failure' : null;
}

function inWith({ claim, path }: Place): string | null {
  const managers = path
    .flatMap(({ field, parent }) => (field === 'body' ? (parent?.children ?? []) : []))
    .flatMap(({ type, text }) => (type === 'with_clause' ? text : []))
    .join();
  if (/\bsuppress\([^)]*\b(AssertionError|(Base)?Exception)\b/.test(managers))
    return 'is under `suppress`, which drops its failure';
  // A helper that asserts is rightly tested in this way.
  const isExpected = claim.node.type === 'assert_statement' && /[rR]aises\(AssertionError\)/.test(managers);
  return isExpected ? 'has to fail for the test to pass' : null;
}

function isDropped({ parent }: SyntaxNode): boolean {
  return parent?.type === 'expression_statement' || /^let _ =/.test(parent?.text ?? '');
}

function caughtByCall({ claim, path, language }: Place): string | null {
  if (/^(throw|panic)\b/.test(claim.node.text)) return null;
  for (const call of path.filter(isCall)) {
    const name = chainOf(call).at(-1);
    if (name === 'catch_unwind' && isDropped(call)) return 'is in `catch_unwind`, whose result is dropped';
    const [handler] = name === 'catch' ? argumentsOf(call) : [];
    const isBefore = handler && isFunction(handler) && claim.node.end <= handler.start;
    if (isBefore && dropsError(fieldOf(handler, 'body'), language))
      return 'is followed by a `.catch` that drops its failure';
  }
  return null;
}

function afterRecover({ claim, body }: Place): string | null {
  // A report with no condition says that a panic was due.
  if (claim.check === claim.node) return null;
  const recovers = statementsOf(body).some(
    ({ type, text }) =>
      type === 'defer_statement' && /^deferfunc\(\)\{(_=)?recover\(\)\}/.test(text.replace(/\s/g, '')),
  );
  return recovers ? 'is passed over after a panic, which the test recovers from and ignores' : null;
}

function isUnreachable(node: SyntaxNode): boolean {
  const { field, parent } = node;
  if (!parent) return false;
  const condition = field === 'consequence' || field === 'body' ? fieldOf(parent, 'condition') : undefined;
  if (condition && parent.type !== 'do_statement' && /^(false|0)$/.test(valueOf(condition) ?? '')) return true;
  if (field === 'body' && parent.type.startsWith('for_')) {
    const loop = parent.children.find(({ type }) => type === 'range_clause') ?? parent;
    return /^(\[\]|\(\)|range\(0\)|\[\][\w.]+\{\})$/.test(
      (fieldOf(loop, 'right') ?? fieldOf(loop, 'value'))?.text ?? '',
    );
  }
  // JavaScript can call a function that is declared after a `return`.
  if (!isBlock(parent) || isFunction(node)) return false;
  return parent.children.some(({ text, end, named }) => named && end <= node.start && /^return\b/.test(text));
}

function unreached({ path, body }: Place): string | null {
  if (path.some(isUnreachable)) return 'cannot be reached';
  const isUnused = (definition: SyntaxNode): boolean => {
    const isLocal = /^(block|statement_block|variable_declarator)$/.test(definition.parent?.type ?? '');
    const isMethod = definition.parent?.parent?.type === 'class_definition';
    const name = isLocal && !isMethod ? nameOf(definition) : undefined;
    return name !== undefined && body.text.split(name).length === 2;
  };
  return path.filter(isFunction).some(isUnused) ? 'is in a function that nothing calls' : null;
}

function notAwaited({ claim, path, body, language }: Place): string | null {
  // A test that takes `done` or `t` may wait in its own way.
  const takesNothing = fieldOf(body.parent, 'parameters')?.text === '()';
  if (!isScript(language) || !takesNothing) return null;
  const [last] = statementsOf(body).slice(-1);
  const isLate = (call: SyntaxNode): boolean => {
    const chain = chainOf(call);
    if (call === claim.node) return chain.some((name) => /^(resolves|rejects)$/.test(name));
    return call.parent === last && chain.some((name) => /^(then|setTimeout|setImmediate)$/.test(name));
  };
  const isLeft = path.some((node) => isCall(node) && isDropped(node) && isLate(node));
  return isLeft ? 'is not waited for, so the test can end before it' : null;
}

function withoutMatcher({ claim: { node } }: Place): string | null {
  if (!isDropped(node)) return null;
  const chain = chainOf(bare(node));
  if (isCall(node))
    return /^(expect|assertThat)$/.test(chain.join()) && /^(expect|assertThat)\([^,]*\)$/.test(node.text)
      ? 'has no matcher'
      : null;
  return /^to[A-Z]/.test(chain.at(-1) ?? '') ? 'names a matcher and does not call it' : null;
}

const RULES = [inTry, inWith, caughtByCall, afterRecover, unreached, notAwaited, withoutMatcher];

export function whyUnheard(claim: Claim, body: SyntaxNode, language: Language): string | null {
  const path = [
    claim.node,
    ...ancestors(claim.node).filter(({ start, end }) => start >= body.start && end <= body.end),
  ];
  return RULES.map((rule) => rule({ claim, path, body, language })).find(Boolean) ?? null;
}
