import { countAssertions } from './assertions';
import { type Block, indentedEnd } from './blocks';
import type { Source } from './source';

const CONTROL = /(^|;)\s*(if|else|for|while|switch|select|try|catch|finally|do|match|loop)\b/;
const REPORTED_FAILURE = /\b(t\.(Error|Fatal|Fail|Skip)\w*|fail|done)\(.*\s*$/;

/** The text that leads up to an opening brace, from the start of its statement. */
function headerOf(source: Source, brace: number): string {
  let start = brace;
  while (start > 0 && !/[\n{}(]/.test(source.code.charAt(start - 1))) {
    start = source.code[start - 1] === ')' ? Math.min(start - 1, source.matchingBracket(start - 1)) : start - 1;
  }
  return source.code.slice(start, brace);
}

/** Where the test, group or file ends that a `return` leaves; null if it only leaves some inner function. */
function bracedScopeEnd(source: Source, blocks: readonly Block[], position: number): number | null {
  let brace = source.enclosingBracket(position);
  while (brace >= 0 && CONTROL.test(headerOf(source, brace))) brace = source.enclosingBracket(brace);
  if (brace < 0) return source.code.length;
  const isSubtest =
    source.language === 'go' && /testing\.T\) *$/.test(headerOf(source, brace)) && source.enclosingBracket(brace) >= 0;
  const open = source.language === 'javascript' ? source.enclosingBracket(brace) : brace;
  return isSubtest || blocks.some((block) => block.open === open) ? source.matchingBracket(brace) : null;
}

function indentedScopeEnd({ code }: Source, blocks: readonly Block[], position: number): number | null {
  const test = blocks.findLast((block) => block.kind === 'test' && block.open < position && position < block.end);
  if (!test) return null;
  const inner = [...code.slice(test.open, position).matchAll(/\n([ \t]*)(?:async +)?def /g)];
  const isInner = inner.some(
    ({ 1: indent = '', index }) => indentedEnd(code, test.open + index + 1, indent.length) > position,
  );
  return isInner ? null : test.end;
}

function statementEnd(source: Source, position: number): number {
  const { code } = source;
  let end = position;
  while (end < code.length && !/^([;}]|\n(?!\s*\.))/.test(code.slice(end, end + 80))) {
    end = /[([{]/.test(code.charAt(end)) ? source.matchingBracket(end) + 1 : end + 1;
  }
  return end;
}

/** As in `expect(result.ok).toBe(true); if (!result.ok) return;`, which is there for the type checker. */
function followsItsOwnAssertion(before: string): boolean {
  const [, previousLine = '', subject = ''] = /(.*)\n\s*if \(!?([\w$.]+).*\)\s*\{?\s*$/.exec(before) ?? [];
  return (
    subject !== '' &&
    !/^(true|\d)/.test(subject) &&
    previousLine.includes(`(${subject}`) &&
    countAssertions(previousLine) > 0
  );
}

/** The position of each `return` that leaves a test, a group or a file with assertions still to come. */
export function findEarlyReturns(source: Source, blocks: readonly Block[]): number[] {
  const { code } = source;
  const scopeEnd = source.language === 'python' ? indentedScopeEnd : bracedScopeEnd;
  return [...code.matchAll(/(?<![\w$.])return\b/g)]
    .map(({ index }) => index)
    .filter((position) => {
      const end = scopeEnd(source, blocks, position);
      if (end === null) return false;
      const before = code.slice(Math.max(0, position - 300), position);
      if (REPORTED_FAILURE.test(before) && !/\bif\b.*$/.test(before)) return false;
      return !followsItsOwnAssertion(before) && countAssertions(code.slice(statementEnd(source, position), end)) > 0;
    });
}
