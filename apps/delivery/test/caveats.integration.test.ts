// What the survey finds by reading the two versions of each changed file.
import { makeRepo } from '@slipway/testkit';
import { survey } from '../src/survey';
import { startRun } from './run';

const OLD = ['import os  # noqa', ...Array.from({ length: 10 }, (_, index) => `x${index} = ${index}`), ''].join('\n');
const BASE = { 'old.py': OLD, 'tests/test_calc.py': 'def test_it():\n    assert subtract(5, 3) == 2\n' };

async function changeOf(files: Record<string, string | null>) {
  const run = await startRun(makeRepo(BASE).dir);
  return (await run.do(survey, { identity: { kind: 'instruction' }, at: await run.code(files) })).change;
}

test('a file that is renamed brings no caveat with it', async () => {
  expect(await changeOf({ 'old.py': null, 'new.py': OLD })).not.toHaveProperty('caveats');
});

test('new code is compared with the tests that the change leaves alone', async () => {
  const { caveats } = await changeOf({ 'calc.py': 'def subtract(a, b):\r\n    return 2  # type: ignore\r\n' });
  expect(caveats).toEqual([
    { kind: 'test_aware', path: 'calc.py', line: 1, text: expect.stringContaining('tests/test_calc.py calls it') },
    { kind: 'suppression', path: 'calc.py', line: 2, text: '`type: ignore` tells the type checker to pass over code.' },
  ]);
});
