import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { jest } from '@jest/globals';
import { makeRepo, tempDir } from '@slipway/testkit';
import debug from 'debug';
import type { GitContext } from '../src/git';

// The runner looks at DEBUG as it loads.
process.env.DEBUG = '*';
const logged: unknown[] = [];
debug.log = (...parts) => logged.push(...parts);
const { Git } = await import('../src/git');
afterAll(() => debug.disable());

function gitIn(cwd: string, more: Partial<GitContext> = {}) {
  return new Git({ cwd, env: { PATH: process.env.PATH }, settings: [], subject: 'shop' }).with(more);
}

/** A runner whose `git` is this shell script. */
function scriptedGit(script: string, more: Partial<GitContext> = {}) {
  const dir = tempDir("it's");
  writeFileSync(join(dir, 'git'), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  return gitIn(dir, { ...more, env: { PATH: `${dir}:${process.env.PATH}`, ...more.env } });
}

async function until(holds: () => boolean) {
  while (!holds()) await sleep(10);
}

// simple-git runs `status`, and `fetch` runs detached.
describe.each(['status', 'fetch'])('git %s', (command) => {
  test('gets arguments and variables as they are, and none is left for the next call', async () => {
    const text = `'; touch x; '\n$(echo no) "\\ -n`;
    const git = scriptedGit('printf %s "$2$VALUE$HOME"; cat');
    expect((await git.with({ env: { VALUE: text } }).run([command, text])).toString()).toBe(text + text);
    expect((await git.run([command])).toString()).toBe('');
  });

  test('reads and prints bytes exactly, with its exit code, also for many calls at once', async () => {
    const git = scriptedGit('cat; printf oops >&2; exit 3');
    const inputs = Array.from({ length: 20 }, (_, index) => Buffer.alloc(index * 20_000, 0xff));
    const results = await Promise.all(inputs.map((input) => git.runUnchecked([command], input)));
    expect(
      results.map(({ stdout, stderr, exitCode }, index) => [stdout.equals(inputs[index]), stderr, exitCode]),
    ).toEqual(inputs.map(() => [true, 'oops', 3]));
  });

  test('has failed if it exits with 2 and says nothing', async () => {
    await expect(scriptedGit('exit 2').run([command])).rejects.toMatchObject({ failure: 'transient' });
  });

  test.each([
    ['runs too long', 'exec sleep 900', { timeoutMs: 50 }, 'transient', /more than 0.05 s/],
    ['prints too much', 'exec yes', { maxOutputBytes: 1_000_000 }, 'bad_input', /more than 1000000 bytes/],
    ['is killed', 'kill -9 $$', {}, 'transient', /signal|SIGKILL/],
  ])('gives no result if it %s', async (_name, script, limits, failure, message) => {
    await expect(scriptedGit(script, limits).runUnchecked([command])).rejects.toMatchObject({
      failure,
      message: expect.stringMatching(message),
    });
  });

  test('is cancelled without a wait for a program that keeps its output open', async () => {
    const job = new AbortController();
    const git = scriptedGit('touch started; while echo waiting; do sleep 0.1; done & wait', { signal: job.signal });
    const running = git.run([command]);
    await until(() => existsSync(join(git.context.cwd, 'started')));
    job.abort(new Error('cancelled'));
    await expect(running).rejects.toThrow('cancelled');
  });

  test('needs a person if git or the folder is missing', async () => {
    const dir = tempDir('empty');
    for (const git of [gitIn(dir, { env: { PATH: dir } }), gitIn(join(dir, 'gone'))]) {
      await expect(git.runUnchecked([command])).rejects.toMatchObject({ failure: 'needs_person' });
    }
  });
});

test('a command that reaches a remote leads its own process group, which ends with the job', async () => {
  const job = new AbortController();
  const helper = `sh -c 'trap "touch ended; exit" TERM; echo $PPID >parent; touch started; sleep 900 & wait'`;
  const git = scriptedGit(`${helper} & wait`, { signal: job.signal });
  const file = (name: string) => join(git.context.cwd, name);
  const running = git.run(['fetch']);
  await until(() => existsSync(file('started')));
  expect(process.kill(-Number(readFileSync(file('parent'), 'utf8')), 0)).toBe(true);
  job.abort(new Error('cancelled'));
  await expect(running).rejects.toThrow('cancelled');
  await until(() => existsSync(file('ended')));
});

test('no timer stands between a silent command and its result', async () => {
  const git = gitIn(makeRepo({ a: '1' }).dir);
  jest.useFakeTimers({ doNotFake: ['nextTick', 'queueMicrotask', 'setImmediate'] });
  try {
    expect(await git.text(['add', '--all'])).toBe('');
  } finally {
    jest.useRealTimers();
  }
});

test("settings reach git beside the user's own, and DEBUG logs neither them nor the output", async () => {
  const env = { GIT_CONFIG_COUNT: '1', GIT_CONFIG_KEY_0: 'core.sshCommand', GIT_CONFIG_VALUE_0: 'ssh', EDITOR: 'vi' };
  const git = gitIn(tempDir('empty'), { env, settings: [['http.extraHeader', 's3cret']] });
  expect(await git.text(['config', '--list'])).toContain('core.sshcommand=ssh\nhttp.extraheader=s3cret');
  debug('other')('DEBUG is on');
  expect(logged.join('\n')).toContain('DEBUG is on');
  expect(logged.join('\n')).not.toContain('s3cret');
});

test('a typed command that fails rejects like any other', async () => {
  await expect(gitIn(tempDir('empty')).typed('add', (client) => client.add('a'))).rejects.toMatchObject({
    failure: 'transient',
    message: expect.stringMatching(/^git add failed for shop: fatal: not a git repository/),
  });
});
