import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { tempDir } from '@slipway/testkit';
import { runProcess } from '../src/process';

const run = (command, more = {}) =>
  runProcess({ command, cwd: '/', env: { PATH: process.env.PATH }, timeoutMs: 120_000, ...more });
const shell = (script, more = {}) => run(['sh', '-c', script], more);
const node = (script, more = {}) => run([process.execPath, '-e', script], more);

test('gives the exit code and both streams', async () => {
  const result = await shell('echo out; echo err >&2; exit 3');
  expect(result).toMatchObject({ ending: 'exited', exitCode: 3, stdout: 'out\n', stderr: 'err\n' });
  expect(result.output.split('\n').sort()).toEqual(['', 'err', 'out']);
});

test('no shell reads the arguments', async () => {
  const words = ['$HOME', 'a b', '`id`', '', '*', "it's"];
  expect((await run(['printf', '%s|', ...words])).stdout).toBe(`${words.join('|')}|`);
});

test("the program gets none of this process's variables", async () => {
  const { stdout } = await run(['env']);
  expect(stdout).toContain('PATH=');
  expect(stdout).not.toMatch(/^(HOME|JEST_WORKER_ID)=/m);
});

test('a stream on stdin can answer what the program prints, and need not end', async () => {
  const stdin = new PassThrough();
  const onLine = (line) => line === 'who?' && stdin.write('Ada\n');
  const result = await shell('echo "who?"; read name; echo "hello $name"', { stdin, onLine });
  expect(result).toMatchObject({ exitCode: 0, stdout: 'who?\nhello Ada\n' });
});

test('a prompt of 200 KB arrives whole, and stdin is closed', async () => {
  const stdin = 'é😀 prompt\n'.repeat(20_000);
  expect((await run(['cat'], { stdin })).stdout).toBe(stdin);
  expect((await run(['cat'])).exitCode).toBe(0);
});

test('a program may leave its input unread', async () => {
  expect((await run(['true'], { stdin: 'x'.repeat(2_000_000) })).exitCode).toBe(0);
});

test('a program that cannot be started gives 127 and the reason', async () => {
  const plain = join(tempDir('plain'), 'plain-file');
  writeFileSync(plain, '');
  const failed = (reason) => ({ ending: 'exited', exitCode: 127, stderr: expect.stringContaining(reason) });
  expect(await run(['no-such-program'])).toMatchObject(failed('no-such-program'));
  expect(await run([plain])).toMatchObject(failed('plain-file'));
  expect(await run(['true'], { cwd: '/no/such/folder' })).toMatchObject(failed('/no/such/folder'));
  expect(await run(['echo', 'a\0b'])).toMatchObject(failed('null bytes'));
  expect(await run(['echo', 'x'.repeat(3_000_000)])).toMatchObject(failed('E2BIG'));
});

test('a signal leaves no exit code', async () => {
  expect(await shell('kill -9 $$')).toMatchObject({ ending: 'exited', exitCode: null });
});

test('a call that is already cancelled starts nothing', async () => {
  expect(await shell('echo ran', { signal: AbortSignal.abort() })).toMatchObject({ ending: 'cancelled', stdout: '' });
});

test('lines are split on LF only, and the last needs none', async () => {
  const lines = [];
  await node(String.raw`process.stdout.write('a\r\u2028b\n\nlast')`, { onLine: (line) => lines.push(line) });
  expect(lines).toEqual(['a\r\u2028b', '', 'last']);
});

test('of 50 MB, the end is kept and an endless line is dropped', async () => {
  const lines = [];
  const script = `console.log('x'.repeat(50e6)); console.log('{' + 'e'.repeat(1.5e6) + '}')`;
  const { stdout, output } = await node(script, { onLine: (line) => lines.push(line.length) });
  expect(stdout.length).toBe(2 * 1024 * 1024);
  expect(stdout.endsWith(`x\n{${'e'.repeat(1.5e6)}}\n`)).toBe(true);
  expect(output.length).toBeLessThanOrEqual(stdout.length);
  expect(lines).toEqual([1.5e6 + 2]);
});

test('a listener that throws ends the program and rejects the call', async () => {
  const onLine = () => {
    throw new Error('bad listener');
  };
  await expect(shell('echo one; sleep 600', { onLine })).rejects.toThrow('bad listener');
});

test('a child that keeps stdout open delays nothing and loses nothing', async () => {
  const result = await shell('sleep 600 & seq 100000');
  expect(result).toMatchObject({ ending: 'exited', exitCode: 0 });
  expect(result.stdout.split('\n')).toHaveLength(100_001);
});
