import { verdictOf } from '../src/mutants/verdict';
import type { TestRun } from '../src/run-commands';

function run(exitCode: number, output: string, tests: Record<string, 'passed' | 'failed'> | null = null): TestRun {
  return {
    process: { ending: 'exited', exitCode, output, stdout: output, stderr: '', durationMs: 1 },
    ledger: tests && { tests: Object.entries(tests).map(([id, outcome]) => ({ id, name: id, outcome })) },
  };
}

const BY_NAME = run(0, '', { adds: 'passed' });
const BY_SUMMARY = run(0, '3 passed in 0.1s');
const WITH_OLD_FAILURE = run(1, '', { old: 'failed', adds: 'passed' });
const WHOLE = { '(whole suite)': 'failed' } as const;

test.each([
  ['a crash on loading', BY_NAME, run(1, 'TypeError: a is undefined', WHOLE), 'killed'],
  ['a failure that the exit status hides', BY_NAME, run(0, '', { adds: 'failed' }), 'killed'],
  ['go vet', BY_NAME, run(1, 'FAIL\tshop/cart [build failed]', WHOLE), 'not_compiled'],
  ['rustc', BY_NAME, run(101, 'error: could not compile `cart`', WHOLE), 'not_compiled'],
  ['javac', BY_NAME, run(1, '[ERROR] COMPILATION ERROR :', WHOLE), 'not_compiled'],
  ['ts-jest', BY_NAME, run(1, 'cart.ts:2:3 - error TS2367: No overlap', WHOLE), 'not_compiled'],
  ['a linter after the tests', BY_NAME, run(1, '1 problem', { adds: 'passed' }), 'not_compiled'],
  ['tests that no longer run', WITH_OLD_FAILURE, run(1, '', { old: 'failed' }), 'not_compiled'],
  ['a failure in the summary', BY_SUMMARY, run(1, '1 failed, 2 passed in 0.1s'), 'killed'],
  ['a linter before the summary', BY_SUMMARY, run(1, 'E501 line too long'), 'not_compiled'],
  ['an unknown runner that passes', run(0, 'fine'), run(0, 'fine'), 'survived'],
])('%s', (_, change, mutant, outcome) => {
  expect(verdictOf(mutant, change).outcome).toBe(outcome);
});
