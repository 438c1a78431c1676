import { tempDir } from '@slipway/testkit';
import { runProcess, shellCommand } from '../src/index';

test.each([
  ['echo one > /dev/stdout; echo two > /dev/stderr; echo three | tee /dev/stderr', 0, 'one\ntwo\nthree\nthree\n'],
  ['printf "%s" "$1$0"; exit 7', 7, 'sh'],
  ['sleep 900 & echo started', 0, 'started\n'],
  ['cat; seq 20000 | tail -1', 0, '20000\n'],
])('%s', async (line, exitCode, output) => {
  const cwd = tempDir('shell');
  const result = await runProcess({
    command: shellCommand(line),
    cwd,
    env: { PATH: process.env.PATH, TMPDIR: cwd },
    timeoutMs: 60_000,
  });
  expect(result).toMatchObject({ ending: 'exited', exitCode, output });
});
