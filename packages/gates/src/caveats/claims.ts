// What an assertion says, whatever the library that it is written with.
import {
  ancestors,
  argumentsOf,
  chainOf,
  descendants,
  fieldOf,
  isAssertion,
  isCall,
  namedChildren,
  type Language,
  type SyntaxNode,
} from '@slipway/syntax';
import { bare } from './code';

export interface Claim {
  node: SyntaxNode;
  /** The assertion or, where that only reports a failure, the condition that leads to it. */
  check: SyntaxNode;
  /** `equal`: two things are the same. `true`: one thing holds. `other`: any other matcher or comparison. */
  relation: 'equal' | 'true' | 'other';
  /** The matcher, function or operator, such as `toBeCloseTo` or `<`. */
  matcher: string;
  operands: SyntaxNode[];
}

type Statement = Pick<Claim, 'relation' | 'matcher' | 'operands'>;

const EQUALS = /^(to(Be|(Strict)?Equal)|(assert_?)?(deep|strict|array|list|dict)*(equals?|same|is|eql?)|isEqualTo)$/i;
const HOLDS = /^(assert|ok|(assert)?true)$/i;
const REPORTS = /^((Error|Fatal)f?|Fail(Now)?|fail|panic)$/;

/** `holds` is false for the condition under which a test fails. */
function ofExpression(expression: SyntaxNode, holds: boolean): Statement {
  const node = bare(expression);
  const operator = node.children.find(({ named }) => !named)?.type ?? '';
  const operands = namedChildren(node).map(bare);
  const [first] = operands;
  if (/^(!|not)$/.test(operator) && first && operands.length === 1 && !holds) return ofExpression(first, true);
  if (holds && isCall(node) && /equals?$/i.test(chainOf(node).at(-1) ?? '')) {
    const compared = [...argumentsOf(node), ...[fieldOf(node, 'object') ?? []].flat()];
    return { relation: 'equal', matcher: '==', operands: compared };
  }
  if (!/^(binary_expression|(comparison|boolean)_operator)$/.test(node.type))
    return { relation: holds ? 'true' : 'other', matcher: '', operands: [node] };
  const isEqual = (holds ? /^(===?|is)$/ : /^!==?$/).test(operator);
  return { relation: isEqual ? 'equal' : 'other', matcher: holds ? operator : `not ${operator}`, operands };
}

/** The grammar leaves a macro's arguments as tokens. Each run between two separators is given as one node. */
function macroArguments(macro: SyntaxNode): SyntaxNode[] {
  const tree = macro.children.at(-1) ?? macro;
  const runs: SyntaxNode[][] = [[]];
  for (const token of tree.children.slice(1, -1)) {
    if (token.text === ',' || token.text === '==') runs.push([]);
    else runs.at(-1)?.push(token);
  }
  return runs.flatMap((children) => {
    const [first, last] = [children[0], children.at(-1)];
    if (!first || !last || first === last) return first ?? [];
    const text = tree.text.slice(first.start - tree.start, last.end - tree.start);
    return { ...tree, start: first.start, end: last.end, text, children };
  });
}

function ofCall(call: SyntaxNode, language: Language): Statement {
  const chain = chainOf(call);
  const matcher = chain.at(-1) ?? '';
  if (call.type === 'macro_invocation') {
    const compares = matcher === 'assert' && call.children.at(-1)?.children.some(({ text }) => text === '==');
    const relation = compares || EQUALS.test(matcher) ? 'equal' : HOLDS.test(matcher) ? 'true' : 'other';
    return { relation, matcher, operands: macroArguments(call) };
  }
  const callee = fieldOf(call, 'function') ?? fieldOf(call, 'object');
  const start =
    callee && descendants(callee).find((node) => isCall(node) && /^(expect|assertThat)$/.test(chainOf(node).join()));
  const given = argumentsOf(call).filter(({ text }, at) => !(language === 'go' && at === 0 && text === 't'));
  const operands = [...(start ? argumentsOf(start).slice(0, 1) : []), ...given].map(bare);
  if (chain.includes('not')) return { relation: 'other', matcher: `not ${matcher}`, operands };
  const [only] = operands;
  // JUnit 4 takes a message first.
  if (HOLDS.test(matcher) && only && (language !== 'java' || operands.length === 1)) return ofExpression(only, true);
  return { relation: EQUALS.test(matcher) ? 'equal' : 'other', matcher, operands };
}

function claimOf(node: SyntaxNode, language: Language): Claim {
  const [asserted] = namedChildren(node);
  if (node.type === 'assert_statement' && asserted) return { node, check: node, ...ofExpression(asserted, true) };
  if (isCall(node) && !REPORTS.test(chainOf(node).at(-1) ?? ''))
    return { node, check: node, ...ofCall(node, language) };
  const branch = ancestors(node)
    .slice(0, 3)
    .find(({ field }) => field === 'consequence');
  const condition = fieldOf(branch?.parent, 'condition');
  if (condition) return { node, check: condition, ...ofExpression(condition, false) };
  return { node, check: node, relation: 'other', matcher: '', operands: [] };
}

export function claimsIn(root: SyntaxNode, language: Language): Claim[] {
  return descendants(root)
    .filter((node) => isAssertion(node, language) && !/^expect\.(hasA|a)ssertions/.test(node.text))
    .map((node) => claimOf(node, language));
}
