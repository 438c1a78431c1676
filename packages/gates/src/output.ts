import { stripVTControlCharacters } from 'node:util';
import { clip, count, oneLine } from '@slipway/contracts';
import type { ProcessResult } from '@slipway/sandbox';
import { readTallies, type Tally } from './tallies';

const LAST_LINE_LENGTH = 200;

const plain = (output: string): string => stripVTControlCharacters(output).replace(/\r\n?/g, '\n');

/** The end of some output, from the start of a line or a word, so that no secret is cut in two and escapes masking. */
export function closingText(output: string, maxLength: number): string {
  const text = plain(output).trim();
  if (text.length <= maxLength) return text;
  const end = text.slice(-maxLength);
  return end.includes('\n') ? end.slice(end.indexOf('\n') + 1) : end.replace(/^\S*\s*/, '');
}

/** What known runners say in their own summaries, added up. Null if none printed one. */
export function testCountsOf(result: ProcessResult): Tally | null {
  // A runner's summary stays in one piece only in its own stream.
  const streams = result.stdout || result.stderr ? [result.stdout, result.stderr] : [result.output];
  // Turbo and pnpm put the package's name before each line.
  const tallies = streams.flatMap((stream) => readTallies(plain(stream).replace(/^[\w@./-]+[: ]test[\w:-]*: /gm, '')));
  if (tallies.length === 0) return null;
  const sum = (key: 'passed' | 'failed' | 'skipped'): number =>
    tallies.reduce((amount, tally) => amount + tally[key], 0);
  const unit = tallies.every((tally) => tally.unit) ? 'package' : undefined;
  return { passed: sum('passed'), failed: sum('failed'), skipped: sum('skipped'), unit };
}

/** One line of evidence for a command. */
export function summarizeOutput(result: ProcessResult): string {
  if (result.ending === 'cancelled') return 'cancelled';
  if (result.ending === 'timed_out') return `timed out after ${Math.round(result.durationMs / 1000)} s`;
  const status = result.exitCode === null ? 'ended by a signal' : `exit ${result.exitCode}`;
  const tally = testCountsOf(result);
  if (tally === null) {
    const lastLine = oneLine(plain(result.output).trimEnd().split('\n').at(-1) ?? '');
    const shown = clip(lastLine, LAST_LINE_LENGTH);
    return lastLine === '' ? status : `${status}: ${shown === lastLine ? shown : shown.replace(/\S*$/, '…')}`;
  }
  const { passed, failed, skipped, unit } = tally;
  const counts = `${unit ? count(passed, unit) : passed} passed, ${failed} failed${skipped > 0 ? `, ${skipped} skipped` : ''}`;
  return result.exitCode !== 0 && failed === 0 ? `${counts}, but ${status}` : counts;
}

/** True only when a known runner's own summary shows that no test passed and none failed. */
export function ranNoTests(result: ProcessResult): boolean {
  const tally = testCountsOf(result);
  return result.ending === 'exited' && tally !== null && tally.passed + tally.failed === 0;
}
