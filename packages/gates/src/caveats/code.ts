// What the five grammars have in common, under one name.
import {
  descendants,
  fieldOf,
  isString,
  namedChildren,
  testOnlyNodes,
  testsIn,
  textOf,
  type SourceFile,
  type SyntaxNode,
  type TestCase,
} from '@slipway/syntax';
import { isTestPath } from '../paths';

/** A file, with its nodes sorted into those of the product and those of tests. Only Rust has both in one. */
export interface Code extends SourceFile {
  sourceNodes: SyntaxNode[];
  testNodes: SyntaxNode[];
  tests: TestCase[];
}

const NUMBER = /^(number|integer|float|\w*(int|integer|float|floating_point)_literal)$/;
const OTHER_LITERAL = /^(true|false|null|none|nil|undefined|(boolean|null|char|character|rune)_literal)$/;
const WRAPPER = /^(parenthesized_expression|expression_list|literal_element|await_expression|await)$/;
const BLOCK = /^(block|statement_block|statement_list)$/;

export function codeOf(file: SourceFile): Code {
  const nodes = descendants(file.root).filter(({ named }) => named);
  const testParts = isTestPath(file.path) ? [file.root] : testOnlyNodes(file);
  const inTests = new Set(testParts.flatMap((part) => descendants(part)));
  return {
    ...file,
    sourceNodes: nodes.filter((node) => !inTests.has(node)),
    testNodes: nodes.filter((node) => inTests.has(node)),
    tests: testParts.length > 0 ? testsIn(file) : [],
  };
}

/** Its own name, or that of the variable or property that it is given to. */
export function nameOf(definition: SyntaxNode): string | undefined {
  const holder = /^(value|right)$/.test(definition.field ?? '') ? definition.parent : null;
  const name =
    fieldOf(definition, 'name') ?? holder?.children.find(({ field }) => /^(name|left|key)$/.test(field ?? ''));
  return name && /[\w$]+$/.exec(name.text)?.[0];
}

export function isBlock({ type }: SyntaxNode): boolean {
  return BLOCK.test(type);
}

/** The statements of a block, without docstrings. Anything else is its own only statement. */
export function statementsOf(body: SyntaxNode | null | undefined): SyntaxNode[] {
  if (!body || !isBlock(body)) return body ? [body] : [];
  return namedChildren(body)
    .flatMap((node) => (node.type === 'statement_list' ? namedChildren(node) : node))
    .filter(({ type, children }) => !(type === 'expression_statement' && children.every(isString)));
}

/** Without brackets and `await`. */
export function bare(expression: SyntaxNode): SyntaxNode {
  let node = expression;
  for (let inner = namedChildren(node); WRAPPER.test(node.type) && inner.length === 1; inner = namedChildren(node))
    node = inner[0] ?? node;
  return node;
}

/** A literal, written the same in every language. Null for anything else. A number has no sign. */
export function literalOf(node: SyntaxNode): string | null {
  if (isString(node)) {
    const isComputed = node.children.some(({ type }) => type === 'interpolation' || type === 'template_substitution');
    return isComputed ? null : JSON.stringify(textOf(node));
  }
  if (node.named && NUMBER.test(node.type)) return node.text;
  return node.named && OTHER_LITERAL.test(node.type) ? node.text.toLowerCase() : null;
}

/** The literal that an expression is, with or without a minus. */
export function valueOf(expression: SyntaxNode): string | null {
  const node = bare(expression);
  const [sign, operand] = node.children;
  return sign?.text === '-' && operand ? literalOf(operand) : literalOf(node);
}

export function literalsIn(root: SyntaxNode): string[] {
  return descendants(root, (node) => literalOf(node) === null).flatMap((node) => literalOf(node) ?? []);
}

/** What a body gives back, if that is all it does. */
export function resultOf(body: SyntaxNode | undefined): SyntaxNode | undefined {
  const [only, ...others] = statementsOf(body);
  if (!only || others.length > 0) return undefined;
  const statement = only.type === 'expression_statement' ? (only.children[0] ?? only) : only;
  if (statement.type.startsWith('return_')) return namedChildren(statement)[0];
  return only.type.endsWith('_statement') ? undefined : only;
}
