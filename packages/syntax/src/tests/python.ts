import { ancestors, fieldOf, namedChildren, type SyntaxNode } from '../node';
import type { Declaration } from './test-case';

/** A class with a base may be a `TestCase`, and one named as a mixin lends its tests to others. */
function mayHoldTests(definition: SyntaxNode): boolean {
  if (definition.type !== 'class_definition') return false;
  const hasBase = namedChildren(fieldOf(definition, 'superclasses')).some(({ text }) => text !== 'object');
  return hasBase || /Test|Mixin|Base/.test(fieldOf(definition, 'name')?.text ?? '');
}

const isDefinition = ({ type }: SyntaxNode): boolean => /^(class|function)_definition$/.test(type);

export function pythonDeclaration(definition: SyntaxNode): Declaration | null {
  if (!isDefinition(definition) || !ancestors(definition).filter(isDefinition).every(mayHoldTests)) return null;
  const name = fieldOf(definition, 'name');
  const node = definition.parent?.type === 'decorated_definition' ? definition.parent : definition;
  const isFixture = node.children.some(({ type, text }) => type === 'decorator' && /^@[\w.]*fixture\b/.test(text));
  const isTest = definition.type === 'function_definition' && name?.text.startsWith('test') && !isFixture;
  if (!name || !(isTest || mayHoldTests(definition))) return null;
  const code = fieldOf(definition, 'body') ?? null;
  return { kind: isTest ? 'test' : 'suite', name: name.text, node, code, naming: [name] };
}
