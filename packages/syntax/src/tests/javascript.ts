import { fieldOf, isFunction, type SyntaxNode } from '../node';
import { argumentsOf, chainOf } from './calls';
import type { Declaration } from './test-case';
import { isString, textOf } from './tokens';

const DECLARES = /^[xf]?(it|test|specify|describe|suite|context)$/;
const SUITE = /^[xf]?(describe|suite|context)$/;
const MODIFIER = /^(skip|only|todo|failing|fails|fixme|concurrent|sequential|serial|parallel|shuffle|cb|describe)$/;
/** These take a table or a condition, and return the function that takes the test. */
const CURRIED = /^(each|for|skipIf|runIf)$/;

export function javascriptDeclaration(node: SyntaxNode): Declaration | null {
  if (node.type !== 'call_expression' || node.field === 'function') return null;
  const chain = chainOf(node);
  // `t.test(…)`, `tap.test(…)` and `Deno.test(…)`
  const isMethod = chain[1] === 'test' && !DECLARES.test(chain[0] ?? '');
  const [word = '', ...modifiers] = isMethod ? chain.slice(1) : chain;
  if (!DECLARES.test(word) || !modifiers.every((name) => MODIFIER.test(name) || CURRIED.test(name))) return null;

  const given = argumentsOf(node);
  const [first] = given;
  const run = given.find(isFunction);
  if (first === undefined || (isMethod && !run)) return null;
  // Neither a helper named `test` or `fit` that is called with data, nor `test.skip(condition, 'why')`.
  const isTitled = isString(first) && (given.length > 1 || modifiers.length > 0 || /^x?it$/.test(word));
  if (!run && !isTitled) return null;

  const title = isFunction(first) ? fieldOf(first, 'name') : first;
  let callee = node;
  while (callee.children[0]) callee = callee.children[0];
  return {
    kind: [word, ...modifiers].some((name) => SUITE.test(name)) ? 'suite' : 'test',
    name: title ? textOf(title) : '',
    node,
    code: fieldOf(run, 'body') ?? null,
    naming: [title, /^[xf]/.test(word) ? undefined : callee],
  };
}
