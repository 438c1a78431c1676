export { isScript, languageOf, type Language } from './languages';
export { ancestors, descendants, fieldOf, isComment, namedChildren, type SyntaxNode } from './node';
export { MAX_PARSED_LENGTH, parse, type SourceFile } from './parse';
