// Tree-sitter runs as WebAssembly, so no repository's text reaches native code. Its files are not in the bundles.
import { createRequire } from 'node:module';
import type * as TreeSitter from '@vscode/tree-sitter-wasm';
import { languageOf, type Language } from './languages';
import type { SyntaxNode } from './node';

/** A longer file is generated or is data, and its tree would take hundreds of megabytes. */
export const MAX_PARSED_LENGTH = 1_000_000;

export interface SourceFile {
  path: string;
  language: Language;
  root: SyntaxNode;
  /** Parts of the text could not be read. They are nodes of the type `ERROR`, and the rest of the tree holds. */
  hasErrors: boolean;
}

const require = createRequire(import.meta.url);

// WebAssembly cannot be unloaded, so a process loads each grammar once, when it first needs it.
let runtime: Promise<typeof TreeSitter> | undefined;
const parsers = new Map<Language, Promise<TreeSitter.Parser>>();

async function loadRuntime(): Promise<typeof TreeSitter> {
  const treeSitter = require('@vscode/tree-sitter-wasm') as typeof TreeSitter;
  await treeSitter.Parser.init();
  return treeSitter;
}

async function loadParser(language: Language): Promise<TreeSitter.Parser> {
  const { Parser, Language: Grammar } = await (runtime ??= loadRuntime());
  const grammar = await Grammar.load(require.resolve(`@vscode/tree-sitter-wasm/wasm/tree-sitter-${language}.wasm`));
  return new Parser().setLanguage(grammar);
}

/** Null for a file of another language, or one that is longer than MAX_PARSED_LENGTH. */
export async function parse(path: string, text: string): Promise<SourceFile | null> {
  const language = languageOf(path);
  if (language === null || text.length > MAX_PARSED_LENGTH) return null;
  const loading = parsers.get(language) ?? loadParser(language);
  parsers.set(language, loading);
  const tree = (await loading).parse(text);
  if (tree === null) return null;
  const cursor = tree.walk();
  try {
    return { path, language, root: copyTree(cursor, text), hasErrors: tree.rootNode.hasError };
  } finally {
    cursor.delete();
    tree.delete();
  }
}

/** Tree-sitter's own nodes have to be freed by hand. The copy is left to the garbage collector. */
function copyTree(cursor: TreeSitter.TreeCursor, text: string): SyntaxNode {
  const copy = (parent: SyntaxNode | null): SyntaxNode => {
    const { startIndex: start, endIndex: end } = cursor;
    const node: SyntaxNode = {
      type: cursor.nodeType,
      named: cursor.nodeIsNamed,
      field: cursor.currentFieldName ?? null,
      text: text.slice(start, end),
      start,
      end,
      line: cursor.startPosition.row + 1,
      endLine: cursor.endPosition.row + 1,
      parent,
      index: parent?.children.length ?? 0,
      children: [],
    };
    parent?.children.push(node);
    return node;
  };

  let node = copy(null);
  for (;;) {
    if (cursor.gotoFirstChild()) {
      node = copy(node);
      continue;
    }
    while (!cursor.gotoNextSibling()) {
      if (node.parent === null) return node;
      cursor.gotoParent();
      node = node.parent;
    }
    node = copy(node.parent);
  }
}
