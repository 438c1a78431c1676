import { stripVTControlCharacters } from 'node:util';
import { clipAtWord, count, lastWords, oneLine } from '@slipway/contracts';
import type { ProcessResult } from '@slipway/sandbox';
import { errorLineOf } from './error-line';
import { ranOwnHarness, readTestCounts, type TestCounts } from './test-counts';

const MAX_LINE_LENGTH = 200;

export const withoutTerminalCodes = (output: string): string =>
  stripVTControlCharacters(output).replace(/\r\n?/g, '\n');

/** The end of some output. It starts at a line, or else at a word. */
export function tailOf(output: string, maxLength: number): string {
  const text = withoutTerminalCodes(output).trim();
  if (text.length <= maxLength) return text;
  const end = text.slice(-maxLength);
  return end.includes('\n') ? end.slice(end.indexOf('\n') + 1) : lastWords(text, maxLength);
}

const ranAny = ({ passed, failed }: TestCounts): boolean => passed + failed > 0;

/**
 * What known runners say in their own summaries, added up, or else the counts of the run's ledger. Null if there is
 * neither.
 */
export function testCountsOf(result: ProcessResult, ledger?: TestCounts | null): TestCounts | null {
  const printed = printedCounts(result);
  if (ledger && (printed === null || printed.unit || (!ranAny(printed) && ranAny(ledger)))) return ledger;
  return printed && !ranAny(printed) && ranOwnHarness(withoutTerminalCodes(result.output)) ? null : printed;
}

function printedCounts(result: ProcessResult): TestCounts | null {
  // A runner's summary stays in one piece only in its own stream.
  const streams = result.stdout || result.stderr ? [result.stdout, result.stderr] : [result.output];
  // Turbo and pnpm put the package's name before each line.
  const summaries = streams.flatMap((stream) =>
    readTestCounts(withoutTerminalCodes(stream).replace(/^[\w@./-]+[: ]test[\w:-]*: /gm, '')),
  );
  if (summaries.length === 0) return null;
  const sum = (key: 'passed' | 'failed' | 'skipped'): number =>
    summaries.reduce((amount, summary) => amount + summary[key], 0);
  const unit = summaries.every((summary) => summary.unit) ? 'package' : undefined;
  return { passed: sum('passed'), failed: sum('failed'), skipped: sum('skipped'), unit };
}

const statusOf = ({ exitCode }: ProcessResult): string =>
  exitCode === null ? 'ended by a signal' : `exit ${exitCode}`;

/** A command's exit status, and the line of its output that says most about it. */
export function causeOf(result: ProcessResult): string {
  const output = withoutTerminalCodes(result.output);
  const line = oneLine(result.exitCode === 0 ? (output.trimEnd().split('\n').at(-1) ?? '') : errorLineOf(output));
  return line === '' ? statusOf(result) : `${statusOf(result)}: ${clipAtWord(line, MAX_LINE_LENGTH)}`;
}

/** One line of evidence for a command. */
export function summarizeOutput(result: ProcessResult, ledger?: TestCounts | null): string {
  if (result.ending === 'cancelled') return 'cancelled';
  if (result.ending === 'timed_out') return `timed out after ${Math.round(result.durationMs / 1000)} s`;
  const testCounts = testCountsOf(result, ledger);
  if (testCounts === null) return causeOf(result);
  const { passed, failed, skipped, unit } = testCounts;
  const skippedText = skipped > 0 ? `, ${skipped} skipped` : '';
  const counts = `${unit ? count(passed, unit) : passed} passed, ${failed} failed${skippedText}`;
  return result.exitCode !== 0 && failed === 0 ? `${counts}, but ${statusOf(result)}` : counts;
}

/** True only when a known runner's own summary, or the ledger, shows that no test passed and none failed. */
export function ranNoTests(result: ProcessResult, ledger?: TestCounts | null): boolean {
  const testCounts = testCountsOf(result, ledger);
  return result.ending === 'exited' && testCounts !== null && !ranAny(testCounts);
}
