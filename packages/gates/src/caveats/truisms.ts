// Assertions that hold whatever the code does. Each rule gives the end of a sentence about one.
import { argumentsOf, chainOf, descendants, fieldOf, isCall, isString, textOf, tokensOf } from '@slipway/syntax';
import type { SyntaxNode, TestCase } from '@slipway/syntax';
import type { Claim } from './claims';
import { bare, valueOf } from './code';
import { quote } from './sighting';

/** The names of tests that compare a thing with itself on purpose. */
const ABOUT_SAMENESS =
  /same|equal|(^|_)eq($|_)|ident|reflex|itself|cache|memo|determin|stable|idempot|singleton|consistent|hash/i;
const MOCKS = /^(patch|object|setattr|method|spyOn|stub)$/;

/** What a variable was given, if the test sets it just once. */
function resolve(operand: SyntaxNode, body: SyntaxNode): SyntaxNode {
  if (operand.type !== 'identifier') return operand;
  const definitions = descendants(body).filter(
    (node) =>
      /declarat|assignment/.test(node.type) &&
      node.children.some(({ field, text }) => /^(name|left|pattern)$/.test(field ?? '') && text === operand.text),
  );
  const value =
    definitions.length === 1 ? (fieldOf(definitions[0], 'value') ?? fieldOf(definitions[0], 'right')) : undefined;
  return value ? bare(value) : operand;
}

function comparesWithItself({ node, relation, operands: [left, right] }: Claim, body: SyntaxNode): boolean {
  if (relation !== 'equal' || !left || !right) return false;
  if (tokensOf(left) === tokensOf(right)) return true;
  const value = tokensOf(resolve(left, body));
  if (value !== tokensOf(resolve(right, body))) return false;
  // Any other call may change the result between the two.
  return descendants(body, (part) => part !== node).every(
    (part) => part === node || !isCall(part) || tokensOf(part) === value,
  );
}

function isConstant({ relation, operands }: Claim): boolean {
  const [first, second] = operands.map(valueOf);
  if (relation === 'true') return Boolean(first) && !/^(false|0|""|null|none)$/.test(first ?? '');
  return relation === 'equal' && Boolean(first) && first === second;
}

/** What is a flaw even beside sound assertions. */
export function whyAlwaysTrue({ node, matcher, operands }: Claim): string | null {
  if (/^(or|\|\|)$/.test(matcher) && operands.some((operand) => valueOf(operand) === 'true')) return 'is always true';
  const isTuple = node.type === 'assert_statement' && operands.length === 1 && operands[0]?.type === 'tuple';
  if (isTuple) return 'is always true, as it tests a tuple';
  const [, message] = node.type === 'call' && chainOf(node).at(-1) === 'assertTrue' ? argumentsOf(node) : [];
  return message && !isString(message) && valueOf(message)
    ? 'takes its second argument for a message, and compares nothing'
    : null;
}

function mockedIn({ node }: TestCase): string[] {
  return descendants(node).flatMap((call) => {
    if (!isCall(call) || !MOCKS.test(chainOf(call).at(-1) ?? '')) return [];
    const given = argumentsOf(call);
    const target = given.find(isString);
    // A spy with no stand-in calls the real function.
    const hasStandIn =
      given.at(-1) !== target ||
      /^\.(mock(Return|Resolved|Impl)|returns)/.test(call.parent?.text.slice(call.text.length) ?? '');
    return target && hasStandIn ? (textOf(target).split('.').at(-1) ?? []) : [];
  });
}

/** What is a flaw only in a test that has no sound assertion. */
export function whyEmpty(claim: Claim, test: TestCase, body: SyntaxNode): string | null {
  if (isConstant(claim)) return 'is about literals alone';
  if (!ABOUT_SAMENESS.test(test.name) && comparesWithItself(claim, body)) return 'compares an expression with itself';
  const [subject, ...others] = claim.operands.filter((operand) => valueOf(operand) === null);
  const call = subject && others.length === 0 ? resolve(subject, body) : undefined;
  const name = call && isCall(call) ? chainOf(call).at(-1) : undefined;
  return name && mockedIn(test).includes(name)
    ? `checks the result of ${quote(name)}, which the test has replaced`
    : null;
}
