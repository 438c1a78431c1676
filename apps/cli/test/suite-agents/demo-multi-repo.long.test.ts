import { TestRepo, tempDir } from '@slipway/testkit';
import { execa } from 'execa';
import { LAUNCHER, newUser } from '../cli';

const { slipway } = newUser({}, LAUNCHER);
afterAll(() => slipway(['down']));

test('slipway demo --multi-repo delivers a library, and two programs whose tests need its new commit', async () => {
  const { stdout, stderr, exitCode } = await slipway(['demo', '--multi-repo']);
  expect({ exitCode, stderr }).toMatchObject({ exitCode: 0 });
  const rows = stdout.split('\n').map((row) => row.split(/ +/));
  const branch = rows[1][3];
  expect(rows.slice(1)).toEqual(
    ['money', 'menu', 'till'].map((name) => [
      name,
      expect.any(String),
      'completed',
      branch,
      '-',
      'APPROVED',
      'passed',
      '1/1',
    ]),
  );
  expect(stderr.match(/\] (Task \w+ done|Delivered)/g).map((text) => text.includes('Task'))).toEqual([
    ...[true, true, true],
    ...[false, false, false],
  ]);

  const beside = new TestRepo(tempDir('beside'));
  const [money, ...programs] = /The sample repositories are (.+)/.exec(stderr)[1].split(', ');
  for (const dir of programs) beside.git('clone', '--quiet', '--branch', branch, dir);
  const passes = async (name) =>
    !(await execa(process.execPath, ['--test'], { cwd: `${beside.dir}/${name}`, reject: false })).failed;
  expect([await passes('menu'), await passes('till')]).toEqual([false, false]);
  beside.git('clone', '--quiet', '--branch', branch, money);
  expect([await passes('menu'), await passes('till')]).toEqual([true, true]);
});
