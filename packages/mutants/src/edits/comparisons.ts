// A boundary that is off by one, and a comparison that is turned round.
import { ancestors, descendants, fieldOf, functionOf, isScript, type SyntaxNode } from '@slipway/syntax';
import { type Binary, binaryOf, callOf, decidedBy, isInLoopHead, mentions, statementsOf } from '../shapes';
import { concernsSpeed } from '../unchecked-code';
import { type Edit, opposites, type Rule } from './edit';

const BOUNDARIES = opposites('<:<= >:>=');
const NEGATIONS = new Map([
  ...opposites('==:!= ===:!== <:>= >:<='),
  ...Object.entries({ is: 'is not', 'is not': 'is', in: 'not in', 'not in': 'in' }),
]);
const LENGTH = /\b(len|length|size|count)\b(\(.*\))?$/i;

/** In a minimum, a clamp, an absolute value or a cut to length, both branches give the same for equal operands. */
function isContinuous(node: SyntaxNode, { left, right }: Binary): boolean {
  const branching = decidedBy(node);
  if (branching === null) return false;
  const statements = statementsOf(branching.consequence).map(({ text }) => text);
  if (statements.some((text) => /^(throw|raise|panic)\b|Err/.test(text))) return false;
  const isConstant = /^-?\d/.test(right.text);
  const gives = (text: string, value: string): boolean =>
    text.replace(/^.*(return|[^=!<>]=)\s*|;$/g, '').replace(/^-(?!\d)/, '') === value;
  // The difference of equal operands is zero. With any other sum, such as a cut that ends in "…", the branches differ.
  const isSum = (text: string): boolean =>
    / [+-] /.test(text) &&
    ![`${left.text} - ${right.text}`, `${right.text} - ${left.text}`].some((one) => text.includes(one));
  const usesBound = (text: string): boolean =>
    mentions(text, right.text) && !isSum(text) && (!isConstant || /\[.*:|\.\.|slice|substring|repeat/i.test(text));
  return statements.some((text) => gives(text, left.text) || gives(text, right.text) || usesBound(text));
}

/** Another comparison deals with equal operands, or they are being sorted and may come in either order. */
function ignoresEquality(node: SyntaxNode, { left, right }: Binary): boolean {
  const scope = functionOf(node);
  const names = [fieldOf(scope, 'name'), ...ancestors(node).map((above) => callOf(above)?.name)];
  if (names.some((name) => /^(less|sort\w*|slice(stable)?)$/i.test(name?.text ?? ''))) return true;
  const isEarlierTest = (other: SyntaxNode): boolean => {
    const binary = other.start < node.start ? binaryOf(other) : null;
    return binary?.left.text === left.text && binary.right.text === right.text && binary.operator.text.includes('=');
  };
  return scope !== undefined && descendants(scope).some(isEarlierTest);
}

export const boundaryEdits: Rule = (node, language) => {
  const binary = binaryOf(node);
  if (binary === null || concernsSpeed(node.text)) return [];
  const { left, operator, right } = binary;
  // A length is never negative, and zero often takes either branch with the same result. One does not.
  if (right.text === '0' && operator.text === '>') return [{ kind: 'boundary', node: right, to: '1' }];
  if (right.text === '0' && LENGTH.test(left.text) && /^(===?|!==?|<=)$/.test(operator.text))
    return [{ kind: 'boundary', node, to: `${left.text} ${operator.text.startsWith('!') ? '>' : '<='} 1` }];

  const to = BOUNDARIES.get(operator.text);
  if (to === undefined || isContinuous(node, binary) || ignoresEquality(node, binary)) return [];
  if (!isInLoopHead(node)) return [{ kind: 'boundary', node: operator, to }];
  // JavaScript reads past the end of an array without complaint.
  return isScript(language) && to === '<=' ? [] : [{ kind: 'operator', node: operator, to }];
};

/** Where a comparison decides a branch, the edits of the condition say more. */
export const comparisonEdits: Rule = (node) => {
  const operator = binaryOf(node)?.operator;
  const to = NEGATIONS.get(operator?.text ?? '');
  if (!operator || to === undefined || decidedBy(node) !== null || isInLoopHead(node)) return [];
  return operator.text === 'in' && node.type !== 'comparison_operator'
    ? []
    : [{ kind: 'negation', node: operator, to }];
};

/** Python's `low <= x < high`. */
export const chainEdits: Rule = (node) => {
  if (node.type !== 'comparison_operator' || binaryOf(node) !== null) return [];
  return node.children.flatMap((operator): Edit[] => {
    const to = operator.named ? undefined : BOUNDARIES.get(operator.text);
    return to === undefined ? [] : [{ kind: 'boundary', node: operator, to }];
  });
};
