import { fieldOf, type SyntaxNode } from '../node';
import { argumentsOf, chainOf } from './calls';
import type { Declaration } from './test-case';
import { textOf } from './tokens';

const TEST_NAME = /^(?!TestMain$)(Test|Fuzz|Example)(?!\p{Ll})/u;

function subtest(call: SyntaxNode): Declaration | null {
  const [title, run] = argumentsOf(call);
  if (!title || run?.type !== 'func_literal' || chainOf(call).at(-1) !== 'Run') return null;
  if (!/\.T\)$/.test(fieldOf(run, 'parameters')?.text ?? '')) return null;
  return { kind: 'test', name: textOf(title), node: call, code: fieldOf(run, 'body') ?? null, naming: [title] };
}

/** A method is a test of a suite of testify or gocheck. */
export function goDeclaration(node: SyntaxNode): Declaration | null {
  if (node.type === 'call_expression') return subtest(node);
  if (node.type !== 'function_declaration' && node.type !== 'method_declaration') return null;
  const name = fieldOf(node, 'name');
  if (!name || !TEST_NAME.test(name.text)) return null;
  return { kind: 'test', name: name.text, node, code: fieldOf(node, 'body') ?? null, naming: [name] };
}
