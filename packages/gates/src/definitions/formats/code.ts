// Files that are read with the parser, and the choice of a reader for a whole file.
import {
  descendants,
  fieldOf,
  isScript,
  languageOf,
  namedChildren,
  parse,
  type SyntaxNode,
  tokensOf,
} from '@slipway/syntax';
import type { Format } from '../definition';
import { settingsOfData } from './data';
import { linesOf } from './text';

const isLiteral = ({ type }: SyntaxNode): boolean => type === 'object' || type === 'array';
const unquoted = (tokens: string): string => tokens.replace(/^"([^"\\]*)"$/, '$1');

/** Tokens are parted by spaces. Without those round brackets and dots, they read as code again. */
function readable(tokens: string): string {
  return tokens.replace(/"(?:[^"\\]|\\.)*"|(?<=[([.]) | (?=[()\].,:])/g, (found) => (found === ' ' ? '' : found));
}

/** A copy of `node` with one token in place of each object and array. */
function outline(node: SyntaxNode): SyntaxNode {
  if (!isLiteral(node)) return { ...node, children: node.children.map(outline) };
  return { ...node, text: node.type === 'object' ? '{…}' : '[…]', children: [] };
}

/** As for data, a line for each value of a script's objects and arrays. The code round them is a line too. */
function settingsOf(node: SyntaxNode | undefined, path: readonly string[]): string[] {
  if (node === undefined) return [];
  const keyOf = (pair: SyntaxNode): string => unquoted(tokensOf(fieldOf(pair, 'key') ?? pair));
  if (node.type === 'pair') return settingsOf(fieldOf(node, 'value'), [...path, keyOf(node)]);
  const items = namedChildren(node);
  if (node.type === 'object' && items.every(({ type }) => type === 'pair'))
    items.sort((first, second) => keyOf(first).localeCompare(keyOf(second), 'en'));
  if (isLiteral(node)) return items.flatMap((item) => settingsOf(item, path));

  const literals = descendants(node, (inner) => !isLiteral(inner)).filter(isLiteral);
  const code = readable(unquoted(tokensOf(outline(node))));
  const isWrapper = path.length === 0 && /^(export default |module\.exports = |\().….\)?$/.test(code);
  const own = isWrapper ? [] : [path.length > 0 ? `${path.join('.')}: ${code}` : code];
  return [...own, ...literals.flatMap((literal) => settingsOf(literal, path))];
}

async function settingsOfCode(text: string, file: string): Promise<string[] | null> {
  const source = await parse(file, text);
  if (source === null) return null;
  const statements = namedChildren(source.root);
  return isScript(source.language)
    ? statements.flatMap((statement) => settingsOf(statement, []))
    : statements.map((statement) => readable(tokensOf(statement))).filter(Boolean);
}

export const wholeFile: Format = {
  async settings(text, file) {
    if (text.trim() === '') return [];
    // Many tools allow comments and trailing commas in JSON, which makes it JavaScript.
    const isJson = /\.json[c5]?$/.test(file) || (/rc$/.test(file) && /^\s*[{/]/.test(text));
    if (isJson) return (await settingsOfCode(`(${text}\n)`, 'settings.js')) ?? linesOf(text);
    if (languageOf(file) !== null) return (await settingsOfCode(text, file)) ?? linesOf(text);
    return (/(\.toml|\.ya?ml|\.\w+rc)$/.test(file) ? settingsOfData(text, file) : null) ?? linesOf(text);
  },
};

/** The settings of `format` that match. */
export function only(pattern: RegExp, format: Format = wholeFile): Format {
  return {
    ...format,
    settings: async (text, file) => (await format.settings(text, file)).filter((one) => pattern.test(one)),
  };
}
