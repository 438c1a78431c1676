// What a statement of test code declares, imports and changes.
import { anyOf } from '@slipway/contracts';
import { chainOf, descendants, fieldOf, isCall, namedChildren, type SyntaxNode, tokensOf } from '@slipway/syntax';

const PATCH_CALL = /^(mock|doMock|patch|spyOn|stub|useFakeTimers)$/;

const IMPORTED = anyOf([
  /^(import_spec(ifier)?|\w+_import|use_(as_clause|wildcard))$/,
  /^(string|dotted_name|\w*identifier|asterisk)$/,
]);
const FUNCTION = /^(\w*function\w*|method_declaration|func_literal|lambda\w*|closure_expression)$/;

/** Statements and members. In Rust, each has its attributes with it. */
export function unitsOf(nodes: readonly SyntaxNode[]): SyntaxNode[] {
  const units: SyntaxNode[] = [];
  let attributes: SyntaxNode[] = [];
  for (const node of nodes.filter((one) => tokensOf(one) !== '')) {
    if (node.type === 'attribute_item') attributes.push(node);
    else if (attributes.length === 0) units.push(node);
    else {
      const children = [...attributes, node];
      units.push({ ...node, type: 'attributed_item', text: children.map(({ text }) => text).join('\n'), children });
      attributes = [];
    }
  }
  return units;
}

/** Without its attributes, its decorators or its `export`. */
export function bare(node: SyntaxNode): SyntaxNode {
  const isWrapped = /^(attributed_item|decorated_definition|export_statement|expression_statement)$/.test(node.type);
  return (isWrapped ? namedChildren(node).at(-1) : undefined) ?? node;
}

/** What runs when the file is loaded. */
function outsideFunctions(node: SyntaxNode): SyntaxNode[] {
  return descendants(node, (inner) => inner.field !== 'body' || !FUNCTION.test(inner.parent?.type ?? ''));
}

export function importedBy(node: SyntaxNode): string[] {
  if (IMPORTED.test(node.type)) return [tokensOf(node)];
  if (node.type !== 'scoped_use_list') return namedChildren(node).flatMap(importedBy);
  const path = tokensOf(fieldOf(node, 'path') ?? node);
  return namedChildren(fieldOf(node, 'list'))
    .flatMap(importedBy)
    .map((name) => `${path} :: ${name}`);
}

export function declaredBy(node: SyntaxNode): string[] {
  const name = fieldOf(node, 'name') ?? fieldOf(node, 'left');
  if (name)
    return descendants(name)
      .filter(({ type }) => type.includes('identifier'))
      .map(({ text }) => text);
  return namedChildren(node)
    .filter(({ type }) => /_(declarator|spec|spec_list)$/.test(type))
    .flatMap(declaredBy);
}

/** Whether a statement changes something that it does not declare, such as a module or the clock. */
export function patches(node: SyntaxNode): boolean {
  return outsideFunctions(node).some((inner) => {
    if (isCall(inner)) return inner.parent?.type !== 'decorator' && PATCH_CALL.test(chainOf(inner).at(-1) ?? '');
    const target = inner.type.includes('assignment') ? chainOf(fieldOf(inner, 'left')) : [];
    return target.length > 1 && !/^(module|exports)$/.test(target[0] ?? '');
  });
}
