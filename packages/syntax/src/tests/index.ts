import type { Language } from '../languages';
import { descendants, type SyntaxNode } from '../node';
import type { SourceFile } from '../parse';
import { goDeclaration } from './go';
import { javaDeclaration } from './java';
import { javascriptDeclaration } from './javascript';
import { pythonDeclaration } from './python';
import { rustDeclaration } from './rust';
import type { Declaration, TestCase } from './test-case';
import { tokensOf } from './tokens';

const READERS: Record<Language, (node: SyntaxNode) => Declaration | null> = {
  javascript: javascriptDeclaration,
  typescript: javascriptDeclaration,
  tsx: javascriptDeclaration,
  python: pythonDeclaration,
  go: goDeclaration,
  rust: rustDeclaration,
  java: javaDeclaration,
};

/** In the order of the text, skipped ones too. Whether a runner looks at the file is for the caller to know. */
export function testsIn({ language, root }: SourceFile): TestCase[] {
  const tests: TestCase[] = [];
  let around: Declaration[] = [];
  for (const declaration of descendants(root).map(READERS[language])) {
    if (declaration === null) continue;
    const { kind, name, node, code, naming } = declaration;
    around = around.filter((outer) => outer.node.end >= node.end);
    if (kind === 'test')
      tests.push({
        name,
        suites: around.map((outer) => outer.name),
        node,
        suiteNodes: around.map((outer) => outer.node),
        // A helper may call `t.Run` for the test that calls it.
        isSubtest: language === 'go' ? node.type === 'call_expression' : around.some((outer) => outer.kind === 'test'),
        code,
        body: tokensOf(node, naming),
      });
    around.push(declaration);
  }
  return tests;
}
