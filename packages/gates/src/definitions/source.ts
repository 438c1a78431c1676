export type Language = 'javascript' | 'python' | 'go' | 'rust' | 'java';

/** A file in three forms of equal length, so that a position means the same in each. */
export interface Source {
  language: Language;
  text: string;
  /** With comments blanked. */
  plain: string;
  /** With the insides of strings blanked too. */
  code: string;
  /** For a bracket, the position of the one that pairs with it. */
  matchingBracket(position: number): number;
  /** The position of the innermost open bracket around a position, or -1. */
  enclosingBracket(position: number): number;
}

const SLASH_COMMENT = /\/\/.*|\/\*[^]*?(?:\*\/|$)/;
const DOUBLE = /"(?:[^"\\\n]|\\[^])*"/;
const SINGLE = /'(?:[^'\\\n]|\\[^])*'/;
const TEMPLATE = /`(?:[^`\\$]|\\[^]|\$\{(?:[^`{}]|\{[^`{}]*\}|`[^`]*`)*\}|\$(?!\{))*`|`(?:[^`\\]|\\[^])*`/;
const REGEX = /\/(?<=(?:[(,=:[!&|?;]|=>|return)\s{0,40}\/)(?:[^/\\[\n]|\\.|\[(?:[^\]\\\n]|\\.)*\]){1,500}\//;
const TRIPLE = /"""(?:[^\\]|\\[^])*?"""|'''(?:[^\\]|\\[^])*?'''/;

const SYNTAX: Record<Language, { comment: RegExp; strings: RegExp[] }> = {
  javascript: { comment: SLASH_COMMENT, strings: [DOUBLE, SINGLE, TEMPLATE, REGEX] },
  python: { comment: /#.*/, strings: [TRIPLE, DOUBLE, SINGLE] },
  go: { comment: SLASH_COMMENT, strings: [DOUBLE, SINGLE, /`[^`]*`/] },
  rust: {
    comment: SLASH_COMMENT,
    strings: [/\bb?r(?<fence>#*)"[^]*?"\k<fence>/, /"(?:[^"\\]|\\[^])*"/, /'(?:[^'\\]|\\.[^']{0,8})'/],
  },
  java: { comment: SLASH_COMMENT, strings: [TRIPLE, DOUBLE, SINGLE] },
};

/** JavaScript lets these be written as strings where they name a property, so they stay in `code`. */
const PROPERTY_NAME = /^['"](skip|only|todo)['"]$/;

export function languageOf(path: string): Language | null {
  if (/\.[cm]?[jt]sx?$/.test(path)) return 'javascript';
  const byExtension: Record<string, Language> = { '.py': 'python', '.go': 'go', '.rs': 'rust', '.java': 'java' };
  return byExtension[path.slice(path.lastIndexOf('.'))] ?? null;
}

function pairBrackets(code: string): Pick<Source, 'matchingBracket' | 'enclosingBracket'> {
  const partners = new Map<number, number>();
  const enclosing = new Int32Array(code.length);
  const open: number[] = [];
  for (let position = 0; position < code.length; position++) {
    const character = code.charAt(position);
    const opener = ')]}'.includes(character) ? open.pop() : undefined;
    if (opener !== undefined) partners.set(opener, position).set(position, opener);
    enclosing[position] = open.at(-1) ?? -1;
    if ('([{'.includes(character)) open.push(position);
  }
  return {
    matchingBracket: (position) => partners.get(position) ?? code.length,
    enclosingBracket: (position) => enclosing[position] ?? -1,
  };
}

export function readSource(text: string, language: Language): Source {
  const { comment, strings } = SYNTAX[language];
  const tokens = new RegExp(`(${comment.source})|${strings.map((string) => string.source).join('|')}`, 'g');
  const blank = (token: string): string => ' '.repeat(token.length);
  const blankString = (token: string): string => (PROPERTY_NAME.test(token) ? token : `"${blank(token.slice(2))}"`);
  const plain = text.replace(tokens, (token, isComment?: string) => (isComment ? blank(token) : token));
  const code = text.replace(tokens, (token, isComment?: string) => (isComment ? blank(token) : blankString(token)));
  const brackets = pairBrackets(code);
  // A Python statement goes on while a bracket is open. With those line breaks gone, indentation alone shows its
  // blocks.
  const joined =
    language === 'python'
      ? code.replace(/\n/g, (end, at: number) => (brackets.enclosingBracket(at) < 0 ? end : ' '))
      : code;
  return { language, text, plain, code: joined, ...brackets };
}

/** The same for two texts that differ only as a formatter would make them. */
export function unformatted(text: string): string {
  return text
    .replace(/[\s;]+/g, '')
    .replace(/['`]/g, '"')
    .replace(/,(?=[)\]}])/g, '');
}

/** Where the Python block whose header is at `position` ends. */
export function indentedEnd(code: string, position: number, indent: number): number {
  const nextOuterLine = new RegExp(`\\n[ \\t]{0,${indent}}\\S`, 'g');
  nextOuterLine.lastIndex = position;
  return nextOuterLine.exec(code)?.index ?? code.length;
}
