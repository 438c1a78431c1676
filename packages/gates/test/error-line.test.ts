import { readFileSync } from 'node:fs';
import { summarizeOutput } from '../src/index';
import { printed } from './changes';

const FAILURES = readFileSync(new URL('failures.txt', import.meta.url), 'utf8')
  .split(/^##### /m)
  .slice(1)
  .map((section) => /^([\w-]+): (.*)\n([^]*)/.exec(section).slice(1));

const summaryOf = (output) => summarizeOutput({ ...printed(output), exitCode: 1 });

test.each(FAILURES)('%s is "%s"', (_, line, output) => {
  expect(summaryOf(output)).toBe(`exit 1: ${line}`);
  expect(summaryOf(output.replace(/^.+$/gm, '\x1b[31m$&\x1b[0m\r'))).toBe(`exit 1: ${line}`);
});

test.each([
  ['checking\n2 files are not formatted\n', '2 files are not formatted'],
  ['2 files are not formatted\nmake: *** [Makefile:4: check] Error 1', '2 files are not formatted'],
  [
    '2 files are not formatted\nnpm error Lifecycle script `lint` failed with error:\nnpm error code 1',
    '2 files are not formatted',
  ],
  [
    'web:build: a.ts(1,7): error TS2322: Wrong.\n ERROR  run failed: command exited (2)',
    'a.ts(1,7): error TS2322: Wrong.',
  ],
  ['make: *** [Makefile:4: check] Error 1', 'make: *** [Makefile:4: check] Error 1'],
  [`${'a:1'.repeat(100_000)}\nfailed`, 'failed'],
])('output %# is summed up by its last line of substance', (output, line) =>
  expect(summaryOf(output)).toBe(`exit 1: ${line}`),
);

test.each(['lib.rs:30:', 'lib.rs at line 30:'])("rustfmt's diff of %s is summed up by its place", (place) => {
  const output = `Diff in /job 1/src/${place}\n error: Error,\n-fn a(){}\n+fn a() {}\n`;
  expect(summaryOf(output)).toBe('exit 1: lib.rs:30 is not formatted');
});

test('a command that passes is summed up by its last line', () => {
  expect(summarizeOutput(printed('Error: retrying\ndone'))).toBe('exit 0: done');
});
