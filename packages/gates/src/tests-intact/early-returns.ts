import {
  ancestors,
  fieldOf,
  functionOf,
  namedChildren,
  type SourceFile,
  type SyntaxNode,
  type TestCase,
} from '@slipway/syntax';
import { assertionsIn } from './assertions';

/** As in `expect(result.ok).toBe(true); if (!result.ok) return;`, which is there for the type checker. */
function narrowsAssertion(branch: SyntaxNode, assertions: readonly SyntaxNode[]): boolean {
  const subject = /[a-z_$][\w$.]*/i.exec(fieldOf(branch, 'condition')?.text ?? '')?.[0];
  const previous = namedChildren(branch.parent).findLast(({ end }) => end <= branch.start);
  if (!subject || /^true$/i.test(subject) || !previous) return false;
  return assertions.some(({ start, text }) => start === previous.start && text.includes(`(${subject}`));
}

/** Whether the `return` at `node` leaves a test, a suite or the file while assertions are still to come. */
export function returnsEarly(node: SyntaxNode, file: SourceFile, tests: readonly TestCase[]): boolean {
  const above = ancestors(node);
  const left = functionOf(node) ?? file.root;
  const [code, call] = [fieldOf(left, 'body'), left.parent?.parent];
  const isLeft = (test: TestCase): boolean =>
    test.code === code || (call?.type === 'call_expression' && test.suiteNodes.includes(call));
  if (left !== file.root && !tests.some(isLeft)) return false;

  const assertions = assertionsIn(left, file.language);
  if (!assertions.some(({ start }) => start >= node.end)) return false;
  const branch = above.find(({ type, start }) => start >= left.start && /^(if_|\w+_case$|match_arm)/.test(type));
  if (!branch) return true;
  // A branch that has made its own assertions, or has reported a failure, is done.
  const hasOwn = assertions.some(({ start }) => start >= branch.start && start < node.end);
  return !hasOwn && !narrowsAssertion(branch, assertions);
}
