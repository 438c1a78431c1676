import { ancestors, fieldOf, type SyntaxNode } from '../node';
import type { Declaration } from './test-case';

const TEST_ANNOTATION = /(^|\.)(Test|ParameterizedTest|RepeatedTest|TestFactory|TestTemplate|Theory|Property)$/;

function modifiersOf(node: SyntaxNode | undefined): SyntaxNode[] {
  return node?.children.find(({ type }) => type === 'modifiers')?.children ?? [];
}

function isAnnotated(node: SyntaxNode | undefined): boolean {
  return modifiersOf(node).some((modifier) => TEST_ANNOTATION.test(fieldOf(modifier, 'name')?.text ?? ''));
}

function isTest(method: SyntaxNode, name: string): boolean {
  if (isAnnotated(method)) return true;
  const owner = method.parent?.parent ?? undefined;
  const isPublic = modifiersOf(method).some(({ type }) => type === 'public');
  if (!isPublic || fieldOf(method, 'type')?.type !== 'void_type') return false;
  // TestNG: `@Test` on a class marks its public methods, but for those that set up and clean up.
  if (isAnnotated(owner)) return !modifiersOf(method).some(({ text }) => /^@(Before|After)/.test(text));
  // JUnit 3: `TestCase` may be a base of the base. A file that imports a later JUnit does not go by names.
  const imports = ancestors(method).at(-1)?.children ?? [];
  const isLater = imports.some(
    ({ type, text }) => type === 'import_declaration' && /\.Test;$/.test(text) && !/framework/.test(text),
  );
  const takesNothing = fieldOf(method, 'parameters')?.children.length === 2;
  return name.startsWith('test') && takesNothing && fieldOf(owner, 'superclass') !== undefined && !isLater;
}

export function javaDeclaration(node: SyntaxNode): Declaration | null {
  const isSuite = node.type === 'class_declaration' || node.type === 'interface_declaration';
  if (!isSuite && node.type !== 'method_declaration') return null;
  const name = fieldOf(node, 'name');
  if (!name || !(isSuite || isTest(node, name.text))) return null;
  const code = fieldOf(node, 'body') ?? null;
  return { kind: isSuite ? 'suite' : 'test', name: name.text, node, code, naming: [name] };
}
