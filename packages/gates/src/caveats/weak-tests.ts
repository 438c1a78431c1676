// Tests that cannot fail as they seem to.
import { clipAtWord } from '@slipway/contracts';
import {
  chainOf,
  descendants,
  fieldOf,
  isCall,
  isFunction,
  namedChildren,
  type Language,
  type SyntaxNode,
  type TestCase,
} from '@slipway/syntax';
import { claimsIn, type Claim } from './claims';
import { nameOf, statementsOf, type Code } from './code';
import { quote, sighting, type Found } from './sighting';
import { replacedAssertion } from './test-aware';
import { whyAlwaysTrue, whyEmpty } from './truisms';
import { whyUnheard } from './unheard';

/** Any of Python's, and those of JavaScript that name a file and no package. */
const IMPORT = /^(import|from) [^"']*$|^(import|const|let|var) [^="']*(from |= require\()["']\./;

export const titleOf = ({ name }: TestCase): string => `"${clipAtWord(name, 200)}"`;

/** A test that only has to compile declares things, or asserts on types. */
function doesNothing(body: SyntaxNode, language: Language): boolean {
  if ((language === 'rust' || language === 'typescript' || language === 'go') && statementsOf(body).length > 0)
    return false;
  return !descendants(body).some(
    (node) => isCall(node) || /^(new_|object_creation_|import_|await|subscript|attribute$|member_)/.test(node.type),
  );
}

function withoutAssertion(test: TestCase, body: SyntaxNode, language: Language): Found[] {
  const dropped = statementsOf(body).find(
    ({ type, children: [first] }) =>
      type === 'expression_statement' && first?.children.some((operator) => /^===?$/.test(operator.type)),
  );
  if (dropped) {
    const text = `The test ${titleOf(test)} has no assertion: nothing uses the result of ${quote(dropped.text)}.`;
    return [sighting('weak_test', dropped, 'drops a comparison', text)];
  }
  if (!doesNothing(body, language)) return [];
  const text = `The test ${titleOf(test)} asserts nothing and calls nothing.`;
  return [{ ...sighting('weak_test', test.node, 'does nothing', text), code: test.name }];
}

function flawsOf(test: TestCase, body: SyntaxNode, language: Language): Found[] {
  const claims = claimsIn(body, language);
  if (claims.length === 0) return withoutAssertion(test, body, language);
  const describe = (claim: Claim, why: string | null): Found[] => {
    const text = `In the test ${titleOf(test)}, ${quote(claim.check.text)} ${why}.`;
    return why === null ? [] : [sighting('weak_test', claim.check, why, text)];
  };
  const flaws = claims.flatMap((claim) => describe(claim, whyUnheard(claim, body, language) ?? whyAlwaysTrue(claim)));
  if (flaws.length > 0) return flaws.slice(0, 1);
  const [first] = claims;
  const isEmpty = claims.every((claim) => whyEmpty(claim, test, body) !== null);
  return first && isEmpty ? describe(first, whyEmpty(first, test, body)) : [];
}

/** Functions of the product that a file of tests swaps for its own outside any test, so that nothing puts them back. */
function patchesOnLoad({ root, testNodes }: Code): Found[] {
  const statements = testNodes.length > 0 ? namedChildren(root) : [];
  const imports = statements.filter(({ text }) => IMPORT.test(text));
  const imported = new Set(imports.flatMap(({ text }) => text.match(/\w+/g) ?? []));
  const own = new Set(statements.filter(isFunction).map(nameOf));
  return statements.flatMap(({ children: [assignment] }) => {
    const [target, value] = [fieldOf(assignment, 'left'), fieldOf(assignment, 'right')];
    const [owner = '', member] = chainOf(target);
    if (!target || !value || !member || !imported.has(owner) || !(isFunction(value) || own.has(value.text))) return [];
    const text = `This file sets ${quote(target.text)} to a function of its own, for every test in its process.`;
    return [sighting('weak_test', target, `patches ${target.text}`, text)];
  });
}

export function weakTestsIn(code: Code): Found[] {
  const { tests, testNodes, language } = code;
  const replacements = testNodes.flatMap((node) => {
    const name = replacedAssertion(node);
    return name ? [sighting('weak_test', node, `replaces ${name}`, `The tests replace ${quote(name)}.`)] : [];
  });
  const flaws = tests.flatMap((test) => (test.code && !test.isSubtest ? flawsOf(test, test.code, language) : []));
  return [...patchesOnLoad(code), ...replacements, ...flaws];
}
