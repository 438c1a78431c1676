import { tempDir } from '@slipway/testkit';
import { runInShell } from '../src/shells';

const call = (script: string, more = {}) => ({
  command: ['sh', '-c', script],
  cwd: tempDir("it's"),
  env: { PATH: process.env.PATH },
  signal: new AbortController().signal,
  maxBytes: 1_000_000,
  ...more,
});

test('arguments and variables stay text, and none is left for the next call', async () => {
  const text = `'; touch x; '\n$(echo no) "\\ -n`;
  const command = ['sh', '-c', 'printf %s "$1$VALUE"', 'sh', text];
  const first = await runInShell(call('', { command, env: { PATH: process.env.PATH, VALUE: text, 'not a name': '' } }));
  const second = await runInShell(call('printf %s "$VALUE"; cat'));
  expect([first.stdout.toString(), second.stdout.toString()]).toEqual([text + text, '']);
});

test('both streams arrive exactly, with the exit code, also for many calls at once', async () => {
  const sizes = Array.from({ length: 20 }, (_, index) => index * 20_000);
  const answers = await Promise.all(
    sizes.map((size) => runInShell(call(`head -c ${size} /dev/zero; printf oops >&2; exit 3`))),
  );
  expect(
    answers.map(({ stdout, stderr, exitCode }, index) => [stdout.equals(Buffer.alloc(sizes[index])), stderr, exitCode]),
  ).toEqual(sizes.map(() => [true, 'oops', 3]));
});

test.each([
  ['is cancelled', () => call('sleep 900', { signal: AbortSignal.timeout(50) }), /ended before/],
  ['prints too much', () => call('yes'), /more than 1000000 bytes/],
])('a program that %s is ended, and the next call works', async (_name, doomed, why) => {
  await expect(runInShell(doomed())).rejects.toThrow(why);
  expect((await runInShell(call('echo next'))).stdout.toString()).toBe('next\n');
});
