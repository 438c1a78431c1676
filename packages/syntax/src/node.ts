/** A node of a syntax tree. Types and fields have the names of tree-sitter's grammar for the language. */
export interface SyntaxNode {
  /** For a keyword or an operator, its text. */
  type: string;
  /** False for keywords, operators and punctuation. */
  named: boolean;
  /** Its role in its parent, such as `condition`. */
  field: string | null;
  text: string;
  /** Indexes into the file's text. */
  start: number;
  end: number;
  /** Counted from 1. */
  line: number;
  endLine: number;
  parent: SyntaxNode | null;
  /** Its place among its parent's children. */
  index: number;
  children: SyntaxNode[];
}

export function fieldOf(node: SyntaxNode | null | undefined, field: string): SyntaxNode | undefined {
  return node?.children.find((child) => child.field === field);
}

export function isComment({ type }: SyntaxNode): boolean {
  return type.endsWith('comment');
}

/** Without comments, keywords and punctuation. */
export function namedChildren(node: SyntaxNode | null | undefined): SyntaxNode[] {
  return node?.children.filter((child) => child.named && !isComment(child)) ?? [];
}

/** `root` and all below it, in the order of the text. What is below a node is left out if `enters` refuses it. */
export function descendants(root: SyntaxNode, enters: (node: SyntaxNode) => boolean = () => true): SyntaxNode[] {
  const found: SyntaxNode[] = [];
  // Generated code nests deeper than the call stack goes.
  const pending = [root];
  for (let node = pending.pop(); node; node = pending.pop()) {
    found.push(node);
    if (enters(node)) for (const child of node.children.toReversed()) pending.push(child);
  }
  return found;
}

/** The nearest first. */
export function ancestors(node: SyntaxNode): SyntaxNode[] {
  const found: SyntaxNode[] = [];
  for (let above = node.parent; above; above = above.parent) found.push(above);
  return found;
}

export function contains(outer: SyntaxNode, inner: SyntaxNode): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

const FUNCTIONS = new Set([
  ...['function_declaration', 'function_expression', 'arrow_function', 'method_definition'],
  ...['generator_function', 'generator_function_declaration', 'function_definition', 'lambda'],
  ...['method_declaration', 'func_literal', 'function_item', 'closure_expression'],
  ...['constructor_declaration', 'compact_constructor_declaration', 'lambda_expression'],
]);

/** A function, method, constructor or closure, in any of the languages. */
export function isFunction({ type, named }: SyntaxNode): boolean {
  return named && FUNCTIONS.has(type);
}

/** The innermost function that `node` is in. */
export function functionOf(node: SyntaxNode): SyntaxNode | undefined {
  let above = node.parent;
  while (above && !isFunction(above)) above = above.parent;
  return above ?? undefined;
}
