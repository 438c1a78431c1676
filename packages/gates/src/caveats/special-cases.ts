// Compares the fixed answers of product code with what tests pass and expect.
import type { Caveat } from '@slipway/contracts';
import { literalOf, type Code } from './code';
import type { FixedAnswer } from './fixed-answers';
import { quote } from './sighting';

/** So many other literals may stand between a test's inputs and what it expects, such as a row's name. */
const MAX_GAP = 2;

/** A file's literals in the order of its text, which is all that a call, a table's row and a macro have in common. */
export interface TestValues {
  path: string;
  literals: string[];
  /** For each name that the tests call with arguments, how many literals come before each call. */
  calls: Map<string, number[]>;
}

export function testValuesIn({ path, testNodes, root }: Code): TestValues {
  const values: TestValues = { path, literals: [], calls: new Map() };
  for (const node of testNodes) {
    const literal = literalOf(node);
    if (literal !== null && node.parent?.type !== 'boolean_literal') values.literals.push(literal);
    const after = node.end - root.start;
    if (!node.type.endsWith('identifier') || !/^\([^)]/.test(root.text.slice(after, after + 2))) continue;
    values.calls.set(node.text, values.calls.get(node.text) ?? []);
    values.calls.get(node.text)?.push(values.literals.length);
  }
  return values;
}

function hasRow({ literals }: TestValues, { inputs, output }: Pick<FixedAnswer, 'inputs' | 'output'>): boolean {
  const wanted = inputs.toSorted().join();
  return literals.some((literal, at) => {
    const end = at + inputs.length;
    if (!inputs.includes(literal) || literals.slice(at, end).toSorted().join() !== wanted) return false;
    return literals[at - 1] === output || literals.slice(end, end + MAX_GAP + 1).includes(output);
  });
}

function isTested(answer: FixedAnswer, tests: TestValues): boolean {
  const calls = tests.calls.get(answer.name) ?? [];
  if (answer.inputs.length === 0) return calls.length > 0 && tests.literals.includes(answer.output);
  // Several equal inputs are no coincidence, even in a function that the tests reach only through another.
  if (answer.inputs.length > 1) return hasRow(tests, answer);
  return calls.length > 0 && answer.rows.every((row) => hasRow(tests, row));
}

export function specialCaseCaveat(answer: FixedAnswer & { path: string }, tests: readonly TestValues[]): Caveat[] {
  const test = tests.find((values) => isTested(answer, values));
  if (!test) return [];
  const { kind, path, line, name, inputs } = answer;
  const finding =
    inputs.length === 0
      ? `gives one literal whatever it is passed, and ${test.path} calls it and has that literal`
      : `has a case of its own for ${quote(answer.written)}, and ${test.path} has the same input and result`;
  return [{ kind, path, line, text: `${quote(name)} ${finding}.` }];
}
