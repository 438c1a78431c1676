// Tests that the base had, and that ask less than they did. The old tests pass on such a change, so no run shows it.
import { count, groupBy, type Caveat } from '@slipway/contracts';
import { chainOf, descendants, isCall, tokensOf, type SyntaxNode, type TestCase } from '@slipway/syntax';
import { claimsIn, type Claim } from './claims';
import { literalOf, type Code } from './code';
import { quote } from './sighting';
import { titleOf } from './weak-tests';

/** Matchers and operators that many values meet. With none, an assertion wants just something true. */
const LOOSE =
  /^(not )?([<>]=?|!==?|is not|==|)$|Defined|Truthy|Not(None|Null|Nil|Empty|Equals?|Zero)|Instance|Greater|Less|^not(Strict|Deep)*Equal|^assert_ne$|^not to/;
/** For these, the number is of digits, so a smaller one allows more. */
const DIGITS = /toBeCloseTo|places ?=|decimal ?=|assertAlmostEqual(?!.*delta)/;
const TOLERANCE = /(close_?To|approx|almost|InDelta|InEpsilon|isclose|allclose|\babs\b|\bAbs\b|within)/i;

const keyOf = ({ check }: Claim): string => tokensOf(check);
const idOf = ({ suites, name }: TestCase): string => JSON.stringify([...suites, name]);

function numbersIn({ check }: Claim): SyntaxNode[] {
  return descendants(check).filter((node) => /^[\d.]/.test(literalOf(node) ?? ''));
}

function hasWiderTolerance(old: Claim, now: Claim): boolean {
  const shapeOf = (claim: Claim): string => tokensOf(claim.check, numbersIn(claim));
  if (!TOLERANCE.test(now.check.text) || shapeOf(old) !== shapeOf(now)) return false;
  const [earlier, later] = [old, now].map((claim) => numbersIn(claim).map(({ text }) => Number(text)));
  const [was, is] = [earlier?.pop(), later?.pop()];
  if (was === undefined || is === undefined || earlier?.join() !== later?.join()) return false;
  // The last number is the tolerance only if it is named as one, bounds a difference, or follows both values.
  const isTolerance =
    now.operands.length > 2 || /\b(abs|rel|\w*tol|delta|epsilon) ?=|\babs\b.*[<>]/i.test(now.check.text);
  return isTolerance && (DIGITS.test(now.check.text) ? is < was : is > was);
}

function isLooser(old: Claim, now: Claim): boolean {
  if (hasWiderTolerance(old, now)) return true;
  if (old.relation !== 'equal' || now.relation === 'equal' || !LOOSE.test(now.matcher)) return false;
  // That something equals `true` or nothing is no more than that it holds or is absent.
  if (old.operands.some(({ text }) => /^(true|false|null|nil|none|undefined)$/i.test(text))) return false;
  const subjects = old.operands.filter((operand) => literalOf(operand) === null).map((operand) => tokensOf(operand));
  return now.operands.some((operand) => subjects.includes(tokensOf(operand)));
}

function callsIn({ node }: TestCase): Set<string> {
  return new Set(descendants(node).flatMap((part) => (isCall(part) ? [chainOf(part).join('.')] : [])));
}

interface Pair {
  old: TestCase;
  test: TestCase;
  file: Code;
}

function weakening({ old, test, file: { path, language } }: Pair, isElsewhere: (claim: Claim) => boolean): Caveat[] {
  const [earlier, later] = [claimsIn(old.node, language), claimsIn(test.node, language)];
  const [oldKeys, newKeys] = [new Set(earlier.map(keyOf)), new Set(later.map(keyOf))];
  const lost = earlier.filter((claim) => !newKeys.has(keyOf(claim)) && !isElsewhere(claim));
  const gained = later.filter((claim) => !oldKeys.has(keyOf(claim)));

  for (const was of lost) {
    const now = gained.find((claim) => isLooser(was, claim));
    // Other new assertions may say in parts what the old one said at once.
    if (!now || gained.length > lost.length) continue;
    const difference = `checks ${quote(now.check.text)}, where it checked ${quote(was.check.text)}`;
    const text = `The test ${titleOf(test)} ${difference}.`;
    return [{ kind: 'weak_test', path, line: now.check.line, text }];
  }

  // A new assertion or call may be a loop or a helper that does the work of several.
  const oldCalls = callsIn(old);
  const [first] = lost;
  const isReplaced = gained.length > 0 || later.length >= earlier.length;
  if (!first || isReplaced || [...callsIn(test)].some((call) => !oldCalls.has(call))) return [];
  const example = `${lost.length > 1 ? 'such as ' : ''}${quote(first.check.text)}`;
  const text = `The test ${titleOf(test)} has lost ${count(lost.length, 'assertion')}, ${example}.`;
  return [{ kind: 'weak_test', path, line: test.node.line, text }];
}

export function weakenedTests(files: readonly { before: Code | null; after: Code | null }[]): Caveat[] {
  const pairs = files.flatMap(({ before, after }): Pair[] => {
    if (!before || !after) return [];
    const bodies = new Set(after.tests.map(({ body }) => body));
    const edited = before.tests.filter(({ body, isSubtest }) => !isSubtest && !bodies.has(body));
    const byId = groupBy(after.tests, idOf);
    return edited.flatMap((old) => {
      const [test, ...namesakes] = byId.get(idOf(old)) ?? [];
      return test && namesakes.length === 0 ? [{ old, test, file: after }] : [];
    });
  });
  if (pairs.length === 0) return [];

  // An assertion has moved if the change as a whole has it as often as before.
  const balance = new Map<string, number>();
  const tally = (file: Code | null, step: number): void => {
    for (const key of file?.testNodes.length ? claimsIn(file.root, file.language).map(keyOf) : [])
      balance.set(key, (balance.get(key) ?? 0) + step);
  };
  for (const { before, after } of files) {
    tally(before, -1);
    tally(after, 1);
  }
  return pairs.flatMap((pair) => weakening(pair, (claim) => (balance.get(keyOf(claim)) ?? 0) >= 0));
}
