// Most of a failed command's output is about what passed, and its failure can be anywhere.
import { clipAtWord } from '@slipway/contracts';
import { tailOf, withoutTerminalCodes } from './output';

const LINES_BEFORE = 2;
const LINES_AFTER = 25;
const MAX_LINE_LENGTH = 1000;
const TAIL_SHARE = 0.2;
const GAP = '[…]';

/** Where test runners and compilers begin to report a failure. */
const FAILURE_START = [
  /^(not ok\b|FAIL|--- FAIL|[✖✗×●] |E {2,}|=+ FAILURES|thread '.*panicked|Traceback|\[ERROR\])/,
  /\b(\w+Error|[Ee]rror( TS\d+|\[\w+\])?):/,
];
const PASSED = /^(ok\b|PASS|--- PASS|[✔✓] |# Subtest)/;

export function startsFailure(line: string): boolean {
  const start = line.slice(0, MAX_LINE_LENGTH).trim();
  return !PASSED.test(start) && FAILURE_START.some((pattern) => pattern.test(start));
}

/** The lines round each failure, from the first on, and then the end. Output that fits is given whole. */
export function failureExcerpt(output: string, maxLength: number): string {
  const text = withoutTerminalCodes(output).trim();
  if (text.length <= maxLength) return text;
  const tail = tailOf(text, Math.floor(maxLength * TAIL_SHARE));
  const lines = text.slice(0, text.length - tail.length).split('\n');
  const kept: string[] = [];
  let room = maxLength - tail.length;
  let next = 0;
  for (const [index, line] of lines.entries()) {
    if (room <= 0) break;
    if (!startsFailure(line)) continue;
    if (index - LINES_BEFORE > next) kept.push(GAP);
    for (next = Math.max(next, index - LINES_BEFORE); next <= index + LINES_AFTER && room > 0; next++) {
      const shown = clipAtWord(lines[next] ?? '', MAX_LINE_LENGTH);
      kept.push(shown);
      room -= shown.length + 1;
    }
  }
  return kept.length === 0 ? tailOf(text, maxLength) : [...kept, GAP, tail].join('\n');
}
