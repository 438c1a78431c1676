import type { Language, SyntaxNode } from '@slipway/syntax';

/**
 * How soon each kind of edit is tried. A subtle edit, which only a test of that very case finds, comes before a gross
 * one, which fails any test that reaches the line.
 */
export const RANKS = {
  operand: 85,
  boundary: 80,
  guard: 80,
  'dropped call': 75,
  branch: 70,
  statement: 65,
  'off by one': 65,
  pattern: 65,
  argument: 60,
  boolean: 60,
  jump: 55,
  opposite: 55,
  condition: 50,
  operator: 50,
  number: 45,
  string: 45,
  result: 40,
  negation: 35,
  value: 30,
} as const;

export interface Edit {
  kind: keyof typeof RANKS;
  node: SyntaxNode;
  /** What takes the node's place, as a person is told. */
  to: string;
  /** What is written, if `to` might not compile. It behaves as `to` does. */
  code?: string;
  /** The part that has to be on a new line. By default it is `node`. */
  anchor?: SyntaxNode;
  /** The branch that never runs with this edit. */
  disables?: SyntaxNode | undefined;
}

/** The edits of one node, without those of the nodes below it. */
export type Rule = (node: SyntaxNode, language: Language) => Edit[];

/** Go refuses a variable or an import that is not used, and so does Rust under `deny(warnings)`. */
export function refusesUnused(language: Language): boolean {
  return language === 'go' || language === 'rust';
}

export function literal(value: boolean, language: Language): string {
  if (language === 'python') return value ? 'True' : 'False';
  return String(value);
}

export function negated(code: string, language: Language): string {
  const operand = /^[\w.]+(\([^()]*\))?$/.test(code) ? code : `(${code})`;
  return language === 'python' ? `not ${operand}` : `!${operand}`;
}

/** Reads pairs such as `min:max`, each of which holds in both directions. */
export function opposites(pairs: string): Map<string, string> {
  const split = pairs.trim().split(/\s+/);
  return new Map(
    split.flatMap((pair): [string, string][] => {
      const [first = '', second = ''] = pair.split(':');
      return [
        [first, second],
        [second, first],
      ];
    }),
  );
}
