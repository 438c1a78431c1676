export { isScript, languageOf, type Language } from './languages';
export {
  ancestors,
  contains,
  descendants,
  fieldOf,
  functionOf,
  isComment,
  isFunction,
  namedChildren,
  type SyntaxNode,
} from './node';
export { MAX_PARSED_LENGTH, parse, type SourceFile } from './parse';
export { isAssertion } from './tests/assertions';
export { argumentsOf, chainOf, isCall } from './tests/calls';
export { testsIn } from './tests/index';
export { testOnlyNodes } from './tests/rust';
export type { TestCase } from './tests/test-case';
export { isString, textOf, tokensOf } from './tests/tokens';
