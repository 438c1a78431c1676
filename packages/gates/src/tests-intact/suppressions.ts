import { clip, oneLine } from '@slipway/contracts';
import {
  ancestors,
  argumentsOf,
  chainOf,
  descendants,
  fieldOf,
  isScript,
  type SourceFile,
  type SyntaxNode,
  type TestCase,
} from '@slipway/syntax';
import { returnsEarly } from './early-returns';
import { type Effect, MEMBER, RULES } from './suppression-rules';

/** Something in a test file that can keep tests from running, or from failing. */
export interface Suppression {
  effect: Effect;
  /** As it is written, without its arguments. */
  form: string;
  /** As it is written; null if it always takes effect. */
  condition: string | null;
  node: SyntaxNode;
}

const TAKES_CONDITION = /if|unless|importorskip|assume|cfg_attr|abledOn|abledFor/i;
const BRANCH = /^(if_|ternary|conditional|except|catch)|_case$/;

/** The type and the text by which the rules know a node. `scopes` are the nodes of the tests and suites. */
function describe(node: SyntaxNode, scopes: ReadonlySet<SyntaxNode | null>): [string, string] {
  const { type, text, parent } = node;
  if (MEMBER.test(type)) {
    const chain = chainOf(node).join('.');
    // In `if (test.skip)`, it is a field of a row of some table.
    const isRead = /^(parenthesized|unary|binary)_expression$/.test(parent?.type ?? '') || node.field === 'condition';
    return [type, isRead && !/^(it|describe)\./.test(chain) ? '' : chain];
  }
  // `{ skip }` is an option only as an argument of a test: elsewhere it is, for instance, a page's offset.
  if (parent?.type === 'object' && parent.parent?.type === 'arguments' && scopes.has(parent.parent.parent))
    return ['test_option', text];
  if (parent?.type === 'modifiers' && !node.named) return ['modifier', `${text} ${parent.parent?.type}`];
  // Go repeats `//go:build` in the older form.
  if (text.startsWith('// +build') && parent?.text.includes('//go:build')) return [type, ''];
  return [type, text];
}

function conditionOf(node: SyntaxNode, form: string): string | null {
  const branch = ancestors(node).find(({ type }) => BRANCH.test(type));
  if (branch) {
    const isThen = (fieldOf(branch, 'consequence')?.end ?? 0) >= node.end;
    return (isThen ? fieldOf(branch, 'condition') : branch)?.text ?? '';
  }
  if (node.parent?.type === 'object') {
    const { text } = fieldOf(node, 'value') ?? node;
    return /^(true$|["'`])/.test(text) ? null : text;
  }
  if (!TAKES_CONDITION.test(form)) return null;
  const given = argumentsOf((node.field === 'function' && node.parent) || node)[0]?.text ?? '';
  const skipsOn = /unless|runIf|assumeTrue/i.test(form) ? 'false' : 'true';
  if (given.toLowerCase() === skipsOn) return null;
  return skipsOn === 'true' && !form.includes('Enabled') ? given : `not (${given})`;
}

export function findSuppressions(file: SourceFile, tests: readonly TestCase[]): Suppression[] {
  const rules = RULES[isScript(file.language) ? 'script' : file.language];
  const scopes = new Set(tests.flatMap(({ node, suiteNodes }) => [node, ...suiteNodes]));
  return descendants(file.root).flatMap((node): Suppression[] => {
    if (/^return_(statement|expression)$/.test(node.type)) {
      if (!returnsEarly(node, file, tests)) return [];
      return [{ effect: 'returns', form: 'return', condition: conditionOf(node, ''), node }];
    }
    const [type, text] = describe(node, scopes);
    for (const [effect, types, pattern] of rules) {
      const match = types.test(type) && pattern.exec(oneLine(text));
      if (!match) continue;
      const form = clip(match[1] ?? match[0], 80);
      return [{ effect, form, condition: conditionOf(node, form), node }];
    }
    return [];
  });
}
