import { testEditsOf } from '@slipway/gates';
import { ChangedTests } from '../src/changed-tests';
import { compareFailures } from '../src/old-failures';

const OUTCOMES = { '+': 'passed', '-': 'failed', '~': 'skipped' };

/** `+a -b` is a test a that passes, and a test b that fails. */
const ledgerOf = (tests: string | null) =>
  tests === null
    ? null
    : { tests: tests.split(' ').map((one) => ({ id: one.slice(1), name: one.slice(1), outcome: OUTCOMES[one[0]] })) };

function compare({ now = null, before = null, process = {}, command = {}, removed = '' }) {
  const { output = '' } = process as { output?: string };
  return compareFailures({
    now: {
      process: { ending: 'exited', exitCode: 1, stdout: output, stderr: '', output, durationMs: 1, ...process },
      ledger: ledgerOf(now),
    },
    base: { command: { exit_code: 1, cannot_run: false, failure_count: null, ...command }, ledger: ledgerOf(before) },
    wasRemoved: ({ id }) => id === removed,
  });
}

test.each([
  ['the same failure', '+a -b', '+a -b', true, []],
  ['one of two is mended', '-a -b', '+a -b', true, []],
  ['as many fail, but another one', '+a -b', '-a +b', false, ['a']],
  ['a new test fails', '+a -b', '+a -b -c', false, ['c']],
  ['a test that was skipped fails', '~a -b', '-a -b', false, ['a']],
  ['a test no longer runs', '+a -b +c', '+a -b', false, ['c']],
  ['a new failure keeps later tests from running', '+a +c -b', '-a', false, ['a']],
  ['the change removed a test', '+a -b +gone', '+a -b', true, []],
  ['the tests pass, and the command fails later', '+a -b', '+a +b', false, undefined],
  ['the runner never started', '+a -b', null, false, undefined],
  ['the base failed before any test', null, '+a -b', false, undefined],
])('with a ledger: %s', (_name, before, now, onlyOld, added) => {
  const found = compare({ before, now, removed: 'gone' });
  expect([found.onlyOld, found.byTest?.added.map(({ id }) => id)]).toEqual([onlyOld, added]);
});

test('a time-out after the old failures is new', () => {
  const process = { ending: 'timed_out', exitCode: null };
  expect(compare({ before: '+a -b', now: '+a -b', process }).onlyOld).toBe(false);
});

const failing = (failed: number) => ({ output: `Tests:       ${failed} failed, 1 passed, ${failed + 1} total\n` });

test.each([
  ['the same exit status', {}, {}, true],
  ['another exit status', { exitCode: 2 }, {}, false],
  ['both time out', { ending: 'timed_out', exitCode: null }, { exit_code: null }, true],
  ['no more failures', failing(2), { failure_count: 2 }, true],
  ['more failures', failing(3), { failure_count: 2 }, false],
  ['no summary any more', {}, { failure_count: 2 }, false],
  ['the program was missing only at the base', {}, { cannot_run: true }, false],
  ['there is still no test', { output: 'No tests found, exiting with code 1\n' }, { failure_count: 0 }, false],
])('without a ledger: %s', (_name, process, command, onlyOld) => {
  expect(compare({ process, command })).toEqual({ onlyOld, byTest: null });
});

describe('the tests that a change touches', () => {
  const source = (tests: Record<string, number>) =>
    Object.entries(tests)
      .map(([name, value]) => `def ${name}():\n    assert f() == ${value}\n`)
      .join('\n');
  const path = 'tests/test_f.py';
  const before = source({ test_kept: 1, test_edited: 2, test_gone: 3 });
  const after = source({ test_kept: 1, test_edited: 4 });

  test.each([
    ['test_kept', path, false, false],
    ['test_kept[1-2]', path, false, false],
    ['test_edited[1-2]', undefined, true, false],
    ['test_edited_too', undefined, false, false],
    ['test_edited', 'tests/test_other.py', false, false],
    ['test_gone', undefined, false, true],
    ['a computed name', path, true, true],
  ])('%s in %s', async (name, file, edited, removed) => {
    const changed = new ChangedTests([await testEditsOf({ path, before, after })]);
    const test = { id: name, name, file, outcome: 'passed' as const };
    expect([changed.wasEdited(test), changed.wasRemoved(test)]).toEqual([edited, removed]);
  });
});
