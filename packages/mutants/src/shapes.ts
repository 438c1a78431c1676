// The constructs that all the languages have, whatever their grammars call them.
import { ancestors, contains, fieldOf, isFunction, namedChildren, type SyntaxNode } from '@slipway/syntax';

export function oneOf(list: string): (node: SyntaxNode | null | undefined) => boolean {
  const types = new Set(list.trim().split(/\s+/));
  return (node) => node?.named === true && types.has(node.type);
}

export const isBlock = oneOf('block statement_block statement_list constructor_body');
export const isIf = oneOf('if_statement elif_clause if_expression');
export const isTernary = oneOf('ternary_expression conditional_expression');
export const isLoop = oneOf('for_statement while_statement do_statement while_expression');
export const isReturn = oneOf('return_statement return_expression');
export const isInteger = oneOf('number integer int_literal integer_literal decimal_integer_literal');
export const isAssignment = oneOf(`
  assignment assignment_expression assignment_statement augmented_assignment augmented_assignment_expression
  compound_assignment_expr`);
const isBinary = oneOf('binary_expression binary_operator boolean_operator comparison_operator');
const isCall = oneOf('call call_expression method_invocation new_expression object_creation_expression');

export interface Binary {
  left: SyntaxNode;
  operator: SyntaxNode;
  right: SyntaxNode;
}

export function binaryOf(node: SyntaxNode | null | undefined): Binary | null {
  if (!node || !isBinary(node)) return null;
  const [left, right, third] = namedChildren(node);
  const operator = node.children.find((child) => !child.named);
  return left && operator && right && !third ? { left, operator, right } : null;
}

export interface Call {
  /** All before the arguments, such as `this.log.debug`. */
  callee: string;
  name: SyntaxNode;
  receiver: SyntaxNode | undefined;
  args: SyntaxNode[];
}

export function callOf(node: SyntaxNode | null | undefined): Call | null {
  const list = isCall(node) && fieldOf(node, 'arguments');
  if (!node || !list) return null;
  const target = fieldOf(node, 'function') ?? fieldOf(node, 'constructor') ?? fieldOf(node, 'type') ?? node;
  const first = (fields: string[]): SyntaxNode | undefined => fields.flatMap((one) => fieldOf(target, one) ?? [])[0];
  return {
    callee: node.text.slice(0, list.start - node.start),
    name: first(['property', 'attribute', 'field', 'name']) ?? target,
    receiver: first(['object', 'operand', 'value']),
    args: namedChildren(list),
  };
}

export function withoutParentheses(node: SyntaxNode): SyntaxNode {
  const [inner] = node.type === 'parenthesized_expression' ? namedChildren(node) : [];
  return inner ? withoutParentheses(inner) : node;
}

export interface Branching {
  condition: SyntaxNode;
  consequence: SyntaxNode;
  alternative: SyntaxNode | undefined;
}

/** Of an `if` or a conditional expression. */
export function branchingOf(node: SyntaxNode): Branching | null {
  if (!isIf(node) && !isTernary(node)) return null;
  const [consequence, condition, alternative] =
    node.type === 'conditional_expression'
      ? namedChildren(node)
      : ['consequence', 'condition', 'alternative'].map((field) => fieldOf(node, field));
  return condition && consequence ? { condition: withoutParentheses(condition), consequence, alternative } : null;
}

export function statementsOf(body: SyntaxNode): SyntaxNode[] {
  return isBlock(body) ? namedChildren(body).flatMap(statementsOf) : [body];
}

/** The branching whose condition `node` is part of. */
export function decidedBy(node: SyntaxNode): Branching | null {
  const nearest = ancestors(node).find((above) => isIf(above) || isTernary(above) || isFunction(above));
  const branching = nearest && branchingOf(nearest);
  return branching && contains(branching.condition, node) ? branching : null;
}

/** What stands between a loop's keyword and its body. */
export function headOf(loop: SyntaxNode): string {
  return loop.children.flatMap((child) => (child.field === 'body' ? [] : [child.text])).join(' ');
}

export function isInLoopHead(node: SyntaxNode): boolean {
  const loop = ancestors(node).find((above) => isLoop(above) || isFunction(above));
  const body = fieldOf(loop, 'body');
  return isLoop(loop) && body !== undefined && !contains(body, node);
}

export function mentions(text: string, code: string): boolean {
  return new RegExp(`(?<![\\w.])${code.replace(/[^\w\s]/g, '\\$&')}(?!\\w)`).test(text);
}
