import { descendants, fieldOf, isComment, type SyntaxNode } from '../node';
import type { SourceFile } from '../parse';
import type { Declaration } from './test-case';

const TEST_ATTRIBUTE = /^#\[\s*(\w+::)*(test|rstest|test_case|quickcheck|wasm_bindgen_test)\s*[\](]/;
const TEST_ONLY = /^#!?\[cfg\((test|all\((.*,)?test(,.*)?\))\)\]$/;

/** The grammar puts attributes beside their item. This is a node, not in the tree, that has both as its children. */
function withAttributes(item: SyntaxNode): SyntaxNode {
  const siblings = item.parent?.children ?? [item];
  const last = item.index;
  const isAbove = (node: SyntaxNode | undefined): boolean =>
    !!node && (node.type === 'attribute_item' || isComment(node));
  let first = last;
  while (isAbove(siblings[first - 1])) first--;
  const children = siblings.slice(first, last + 1).filter((node) => !isComment(node));
  const { start, line } = children[0] ?? item;
  const parent = item.parent ?? item;
  const text = parent.text.slice(start - parent.start, item.end - parent.start);
  return { ...item, type: 'attributed_item', start, line, text, children };
}

function hasAttribute({ children }: SyntaxNode, pattern: RegExp): boolean {
  return children.some(({ type, text }) => type === 'attribute_item' && pattern.test(text.replace(/\s/g, '')));
}

export function rustDeclaration(item: SyntaxNode): Declaration | null {
  if (item.type !== 'function_item' && item.type !== 'mod_item') return null;
  const [name, node] = [fieldOf(item, 'name'), withAttributes(item)];
  if (!name || (item.type === 'function_item' && !hasAttribute(node, TEST_ATTRIBUTE))) return null;
  const kind = item.type === 'mod_item' ? 'suite' : 'test';
  return { kind, name: name.text, node, code: fieldOf(item, 'body') ?? null, naming: [name] };
}

/**
 * What only a build of the tests compiles in a Rust file: each outermost `#[cfg(test)]` or `#[test]` item, as a node
 * whose children are its attributes and the item; or all of a file or module that starts with `#![cfg(test)]`.
 */
export function testOnlyNodes({ language, root }: SourceFile): SyntaxNode[] {
  if (language !== 'rust') return [];
  const found: SyntaxNode[] = [];
  const marked = new Set<SyntaxNode>();
  descendants(root, (node) => {
    if (marked.has(node)) return false;
    const isWhole = node.children.some(({ type, text }) => type === 'inner_attribute_item' && TEST_ONLY.test(text));
    if (isWhole) found.push(node);
    else
      node.children.forEach((child, at) => {
        if (child.type !== 'attribute_item') return;
        const written = child.text.replace(/\s/g, '');
        if (!TEST_ONLY.test(written) && !TEST_ATTRIBUTE.test(written)) return;
        const item = node.children.slice(at).find((next) => next.type !== 'attribute_item' && !isComment(next));
        if (item && !marked.has(item)) found.push(withAttributes(item));
        if (item) marked.add(item);
      });
    return !isWhole;
  });
  return found.sort((first, second) => first.start - second.start);
}
