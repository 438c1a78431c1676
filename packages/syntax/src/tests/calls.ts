import { fieldOf, namedChildren, type SyntaxNode } from '../node';
import { textOf } from './tokens';

const CALL = /^(call|call_expression|method_invocation|macro_invocation)$/;
const NAME = /^(\w*identifier|this|self)$/;

export function isCall({ type }: SyntaxNode): boolean {
  return CALL.test(type);
}

export function argumentsOf(call: SyntaxNode): SyntaxNode[] {
  return namedChildren(fieldOf(call, 'arguments') ?? call.children.find(({ type }) => type === 'token_tree'));
}

/** The names in a chain of members and calls: `it.each(rows)(…)` gives `it`, `each`. A start with no name is `?`. */
export function chainOf(expression: SyntaxNode | undefined): string[] {
  const names: string[] = [];
  for (let node = expression; node;) {
    const link = node;
    const part = (...fields: string[]): SyntaxNode | undefined =>
      link.children.find(({ field }) => field !== null && fields.includes(field));
    if (link.children.length === 0) return [NAME.test(link.type) ? link.text : '?', ...names];
    if (!isCall(link) && !/^(attribute|scoped_identifier|(member|subscript|selector|field)_\w+)$/.test(link.type))
      return ['?', ...names];
    const name = part('property', 'index', 'attribute', 'field', 'name');
    if (name) names.unshift(textOf(name));
    node = part('function', 'macro', 'object', 'operand', 'value', 'path', 'scope');
  }
  return names;
}
