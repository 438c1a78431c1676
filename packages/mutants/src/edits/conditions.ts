// A condition that is dropped, negated, or loses one of its operands.
import { descendants, functionOf, namedChildren, type Language, type SyntaxNode } from '@slipway/syntax';
import { binaryOf, type Branching, branchingOf, decidedBy, isIf, isInLoopHead, oneOf, statementsOf } from '../shapes';
import { concernsSpeed } from '../unchecked-code';
import { type Edit, literal, negated, refusesUnused, type Rule } from './edit';

const isBinding = oneOf('let_condition let_chain named_expression assignment_expression');
const LEAVES = /^(return|continue|break|throw|raise|panic)\b/;
const FAILS = /^(throw|raise|panic)\b|\b(Err\(|err\b|Err[A-Z]|errors\.|Errorf|\w*Error\b)/;
const EMPTINESS = /\b(len|length|size|count)\b(\(.*\))? *(===?|!==?|>|<=?) *[01]$|is_?empty\(\)$|[=!]= *(""|''|0)$/i;
const IDENTITY = /^(this|self) *(===?|is) *\w+$|^\w+ *(===?|is) *(this|self)$|^\w+ ===? (?!nil|null|undef)[a-z]\w*$/;
const PRESENCE = /(!==? *(null|nil|undefined)|is not None)$|^[\w.]+$|\.(contains|includes|has)\w*\(| in /i;

/** Later code needs the name that such a condition declares or assigns. */
function bindsName(condition: SyntaxNode): boolean {
  const isPattern = (node: SyntaxNode): boolean =>
    node.type === 'instanceof_expression' && namedChildren(node).length > 2;
  return descendants(condition).some((node) => isBinding(node) || isPattern(node));
}

function lastStatementOf({ consequence }: Branching): string {
  return statementsOf(consequence).at(-1)?.text ?? '';
}

/** Whether the test looks for a field that the function computes the first time, and keeps. */
function looksForKeptValue(test: string, { condition }: Branching): boolean {
  const field = /^(?:not |!)?((?:this|self)\.#?\w+)(?: (?:is|is not|[!=]==?) (?:None|null|undefined))?$/.exec(
    test,
  )?.[1];
  const code = functionOf(condition)?.text ?? '';
  return field !== undefined && code.includes(`${field} = `) && code.includes(`return ${field}`);
}

/** The general code often gives the same result for an empty or identical input, only later. */
function mayBeFastPath(test: string, branching: Branching): boolean {
  const last = lastStatementOf(branching);
  if (concernsSpeed(test) || concernsSpeed(last) || looksForKeptValue(test, branching)) return true;
  const isTrivialCase = EMPTINESS.test(test) || IDENTITY.test(test) || /^(not |!)[\w.]+\.(length|size)$/.test(test);
  const returnsEmpty = /^(not |!)[\w.]+$/.test(test) && /^return( (\[\]|\{\}|""|''|\(\)))?;?$/.test(last);
  return (isTrivialCase || returnsEmpty) && LEAVES.test(last) && !FAILS.test(last);
}

/** Go's spelling of what other languages do with no code at all. */
function onlyPassesErrorOn({ condition, consequence }: Branching): boolean {
  const [first] = statementsOf(consequence);
  return /^\w*[eE]rr\w* != nil$/.test(condition.text) && /^(return$|(return|panic)\b.*[eE]rr)/s.test(first?.text ?? '');
}

function forced(node: SyntaxNode, value: boolean, language: Language): Pick<Edit, 'node' | 'to' | 'code'> {
  const to = literal(value, language);
  return refusesUnused(language) ? { node, to, code: `${to} ${value ? '||' : '&&'} (${node.text})` } : { node, to };
}

export const conditionEdits: Rule = (node, language) => {
  const branching = branchingOf(node);
  if (branching === null || bindsName(branching.condition) || onlyPassesErrorOn(branching)) return [];
  const { condition, consequence, alternative } = branching;
  if (/^(true|false)$/i.test(condition.text)) return [];
  const tests = condition.text.split(/\s*(?:\|\||&&|\bor\b|\band\b)\s*/);
  if (tests.every((test) => mayBeFastPath(test, branching)))
    return [{ kind: 'negation', node: condition, to: negated(condition.text, language) }];

  const leaves = isIf(node) && LEAVES.test(lastStatementOf(branching));
  const never: Edit = {
    kind: leaves ? 'guard' : 'branch',
    ...forced(condition, false, language),
    disables: consequence,
  };
  // Such a condition often only saves work that would change nothing.
  const savesWork = tests.some((test) => EMPTINESS.test(test) || (!alternative && PRESENCE.test(test)));
  if (savesWork || (!alternative && !leaves && /!=|[<>]/.test(condition.text))) return [never];
  const kind = alternative ? 'branch' : leaves ? 'negation' : 'condition';
  return [never, { kind, ...forced(condition, true, language), disables: alternative }];
};

export const operandEdits: Rule = (node, language) => {
  const binary = binaryOf(node);
  if (binary === null || !/^(&&|\|\||\?\?|and|or)$/.test(binary.operator.text)) return [];
  if (bindsName(node) || concernsSpeed(node.text)) return [];
  const { left, operator, right } = binary;
  const isAnd = /^(&&|and)$/.test(operator.text);
  const branching = decidedBy(node);

  const isWorthDropping = (operand: SyntaxNode): boolean => {
    // The operands of a longer chain are dropped one by one, further down.
    if (binaryOf(operand)?.operator.text === operator.text) return false;
    // Without its bound, a loop tends not to end.
    if (isAnd && isInLoopHead(node) && /[<>]/.test(operand.text)) return false;
    if (isAnd) return operand === right || !EMPTINESS.test(operand.text) || /\[|charAt/.test(right.text);
    return branching === null || !mayBeFastPath(operand.text, branching);
  };
  const without = (operand: SyntaxNode): Edit => {
    const kept = operand === left ? right : left;
    const neutral = `(${forced(operand, isAnd, language).code})`;
    const code =
      operand === left ? `${neutral} ${operator.text} ${right.text}` : `${left.text} ${operator.text} ${neutral}`;
    return { kind: 'operand', node, to: kept.text, anchor: operand, ...(refusesUnused(language) && { code }) };
  };
  return [right, left].filter(isWorthDropping).map(without);
};

/** A Python comprehension without its filter. */
export const filterEdits: Rule = (node) => {
  const [condition] = node.type === 'if_clause' ? namedChildren(node) : [];
  return condition && !bindsName(condition) ? [{ kind: 'guard', node: condition, to: 'True' }] : [];
};
