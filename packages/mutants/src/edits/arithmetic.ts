// A wrong operator, and a sum or a range that is off by one.
import { fieldOf, isString, type SyntaxNode } from '@slipway/syntax';
import { binaryOf, isAssignment, isInLoopHead, isInteger, withoutParentheses } from '../shapes';
import type { Rule } from './edit';
import { drivesLoop } from './statements';

const OPERATORS = new Map(
  Object.entries({ '+': '-', '-': '+', '*': '+', '/': '*', '//': '*', '%': '*', '<<': '>>', '|': '&', '&': '|' }),
);
const NUMERIC_NAME = /(\b[ijnxy]|len|length|size|count|index|idx|offset|pos|width|total|sum|price|amount)(\(.*\))?$/i;

/** `+` also joins strings and lists, for which a typed language has no `-`. */
function isNumeric(operand: SyntaxNode): boolean {
  const node = withoutParentheses(operand);
  const binary = binaryOf(node);
  if (binary?.operator.text === '+') return !hasString(node) && [binary.left, binary.right].some(isNumeric);
  return binary !== null || /^\d/.test(node.text) || NUMERIC_NAME.test(node.text);
}

function hasString(node: SyntaxNode): boolean {
  const binary = binaryOf(node);
  return binary ? hasString(binary.left) || hasString(binary.right) : isString(node);
}

export const arithmeticEdits: Rule = (node) => {
  const binary = binaryOf(node);
  const to = OPERATORS.get(binary?.operator.text ?? '');
  if (binary === null || to === undefined || hasString(node)) return [];
  const { left, operator, right } = binary;
  if (/^[+-]$/.test(operator.text) && isInteger(right) && right.text === '1')
    return [{ kind: 'off by one', node, to: left.text, anchor: operator }];
  if (/^[01]$/.test(right.text) || (operator.text === '+' && !isNumeric(node))) return [];
  return [{ kind: 'operator', node: operator, to }];
};

export const compoundEdits: Rule = (node, language) => {
  const [operator, right] = [fieldOf(node, 'operator'), fieldOf(node, 'right')];
  if (!isAssignment(node) || !operator || !right || isInLoopHead(node) || drivesLoop(node)) return [];
  if (operator.text === '-=') return [{ kind: 'operator', node: operator, to: '+=' }];
  if (operator.text !== '+=' || hasString(right)) return [];
  const isSum = [fieldOf(node, 'left') ?? right, right].some(isNumeric);
  return isSum && (language !== 'rust' || !right.text.startsWith('&'))
    ? [{ kind: 'operator', node: operator, to: '-=' }]
    : [];
};

/** Only where Rust takes either type of range. */
export const rangeEdits: Rule = (node) => {
  const [, operator, end] = node.type === 'range_expression' ? node.children : [];
  if (!operator || !end || !/^(for|index|parenthesized)_expression$/.test(node.parent?.type ?? '')) return [];
  return [
    operator.text === '..'
      ? { kind: 'operator', node: operator, to: '..=' }
      : { kind: 'boundary', node: operator, to: '..' },
  ];
};
