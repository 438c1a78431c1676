import { ancestors, descendants, isComment, namedChildren, type SyntaxNode } from '../node';

const STRING = /^(string|template_string|(interpreted_|raw_)?string_literal)$/;
/** Go's runner compares what an example prints with the comment that starts so. */
const EXPECTED_OUTPUT = /^\/[/*]\s*(unordered )?output:/i;

export function isString({ type, named }: SyntaxNode): boolean {
  return named && STRING.test(type);
}

/** The text of a string without its quotes, and of any other expression as it is written. */
export function textOf(node: SyntaxNode): string {
  const text = node.text.replaceAll('\r\n', '\n');
  if (!isString(node)) return text.replace(/\s+/g, ' ');
  return text.replace(/^(\w*)#*("""|'''|["'`])([^]*)\2#*$/, '$1$3').replace(/\\(["'`\\])/g, '$1');
}

export function isExpectedOutput(node: SyntaxNode): boolean {
  if (node.type !== 'comment' || !ancestors(node).at(-2)?.text.startsWith('func Example')) return false;
  return node.parent?.children.some(({ text, start }) => start <= node.start && EXPECTED_OUTPUT.test(text)) ?? false;
}

function isDocstring(node: SyntaxNode): boolean {
  const isBareString = node.type === 'expression_statement' && node.children[0]?.type === 'string';
  return isBareString && namedChildren(node.parent)[0] === node;
}

/** The same for two pieces of code that differ only in comments, or as a formatter would make them. */
export function tokensOf(root: SyntaxNode, without: readonly (SyntaxNode | undefined)[] = []): string {
  const isLeftOut = (node: SyntaxNode): boolean =>
    without.includes(node) || isDocstring(node) || (isComment(node) && !isExpectedOutput(node));
  const tokens = descendants(root, (node) => !isLeftOut(node) && !isString(node)).flatMap((node) => {
    if (isLeftOut(node)) return [];
    if (isString(node)) return [JSON.stringify(textOf(node))];
    // Python's blocks have no brackets, and only their lengths tell which statements are inside.
    if (node.type === 'block' && node.children[0]?.type !== '{')
      return [`{${namedChildren(node).filter((statement) => !isDocstring(statement)).length}}`];
    return node.children.length === 0 && !/^[\s;]*$/.test(node.text) ? [node.text.trim()] : [];
  });
  return tokens.filter((token, at) => token !== ',' || !/^[)\]}]$/.test(tokens[at + 1] ?? '')).join(' ');
}
