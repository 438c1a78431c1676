import type { PatternRule } from './types';

/**
 * Whether `text` breaks the rule. The forges use RE2, whose syntax is not JavaScript's and which no pattern can stall.
 * A pattern that cannot be read is left for the forge to judge.
 */
export async function breaksRule({ regex, mustMatch }: PatternRule, text: string): Promise<boolean> {
  const { RE2JS, RE2JSException } = await import('re2js');
  try {
    return RE2JS.compile(regex).matcher(text).find() !== mustMatch;
  } catch (error) {
    if (error instanceof RE2JSException) return false;
    throw error;
  }
}
