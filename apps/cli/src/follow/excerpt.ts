// The few lines of a failed command's output that the progress shows. `slipway logs --full` has the rest.
import { startsFailure } from '@slipway/gates';

const MAX_LINES = 10;
const MAX_TESTS = 5;

/** Stack frames, and TAP's bookkeeping. */
const NOISE = [
  /^at |\bnode:(internal|async_hooks)/,
  /^(---|\.\.\.|1\.\.\d+)$/,
  /^(duration_ms|failureType|type|stack|code|name|operator):/,
  /^# (suites|cancelled|skipped|todo|duration_ms) /,
];

function linesOf(output: string): string[] {
  return output
    .split('\n')
    .map((line) => line.slice(0, 1000).trim())
    .filter((line) => line !== '' && !NOISE.some((pattern) => pattern.test(line)));
}

/** The start of each failing test's message; else from the first failure on; if none is recognised, the end. */
export function excerpt(output: string): string[] {
  if (output.startsWith('FAILED ')) {
    const tests = output.split(/\n\n(?=FAILED )/);
    const more = tests.length > MAX_TESTS ? ['and more'] : [];
    return [...tests.slice(0, MAX_TESTS).flatMap((test) => linesOf(test).slice(0, MAX_LINES)), ...more];
  }
  const lines = linesOf(output);
  const first = lines.findIndex(startsFailure);
  return first < 0 ? lines.slice(-MAX_LINES) : lines.slice(first, first + MAX_LINES);
}
