import { extname } from 'node:path';

export type Language = 'javascript' | 'typescript' | 'tsx' | 'python' | 'go' | 'rust' | 'java';

const LANGUAGES = new Map<string, Language>([
  ['.js', 'javascript'],
  ['.jsx', 'javascript'],
  ['.mjs', 'javascript'],
  ['.cjs', 'javascript'],
  ['.ts', 'typescript'],
  ['.mts', 'typescript'],
  ['.cts', 'typescript'],
  ['.tsx', 'tsx'],
  ['.py', 'python'],
  ['.go', 'go'],
  ['.rs', 'rust'],
  ['.java', 'java'],
]);

export function languageOf(path: string): Language | null {
  return LANGUAGES.get(extname(path)) ?? null;
}

/** The three grammars of this family name their nodes alike. */
export function isScript(language: Language): language is 'javascript' | 'typescript' | 'tsx' {
  return language === 'javascript' || language === 'typescript' || language === 'tsx';
}
