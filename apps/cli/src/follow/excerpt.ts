// The few lines of a failed command's output that the progress shows. `slipway logs --full` has the rest.
const MAX_LINES = 10;

/** Where test runners and compilers begin to report a failure. */
const FAILURE_START = [
  /^(not ok\b|FAIL|--- FAIL|[✖✗×●] |E {2,}|=+ FAILURES|thread '.*panicked|Traceback)/,
  /\b(\w+Error|[Ee]rror( TS\d+|\[\w+\])?):/,
];

/** Stack frames, and TAP's bookkeeping. */
const NOISE = [
  /^at |\bnode:(internal|async_hooks)/,
  /^(---|\.\.\.|1\.\.\d+)$/,
  /^(duration_ms|failureType|type|stack|code|name|operator):/,
  /^# (suites|cancelled|skipped|todo|duration_ms) /,
];

/** From the first failure on; if none is recognised, the end. */
export function excerpt(output: string): string[] {
  const lines = output
    .split('\n')
    .map((line) => line.slice(0, 1000).trim())
    .filter((line) => line !== '' && !NOISE.some((pattern) => pattern.test(line)));
  const first = lines.findIndex((line) => FAILURE_START.some((pattern) => pattern.test(line)));
  return first < 0 ? lines.slice(-MAX_LINES) : lines.slice(first, first + MAX_LINES);
}
