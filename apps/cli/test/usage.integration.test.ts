import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseConfig, parseRepoConfig } from '@slipway/config';
import { makeRepo, tempDir } from '@slipway/testkit';
import { newUser } from './cli';

const AGENT = 'agents: { default: { use: command, command: ["true"] } }\n';

function file(name, text) {
  const path = join(tempDir('file'), name);
  writeFileSync(path, text);
  return path;
}

describe('help', () => {
  test('--help and --version exit 0', async () => {
    const { slipway } = newUser();
    expect(await slipway(['--help'])).toMatchObject({
      exitCode: 0,
      stdout: expect.stringContaining('slipway demo'),
      stderr: '',
    });
    expect(await slipway(['--version'])).toMatchObject({
      exitCode: 0,
      stdout: expect.stringMatching(/^\d+\.\d+\.\d+$/),
    });
  });
});

describe('bad input exits 2, says why, and starts no stack', () => {
  const repo = makeRepo({ 'empty.md': '\n', 'w.yml': 'name: w\nsteps: [code, deliver]\n' }).dir;
  const config = file('config.yml', AGENT);

  const master = (row) =>
    file('master.md', `**Repos:**\n| Repo | Local Path | Sub-plan |\n|-|-|-|\n${row}\n| api | ../api | api.md |`);

  async function refusal(args, { variables = {}, ...options } = {}) {
    const { env, slipway } = newUser({ SLIPWAY_CONFIG: config, ...variables });
    const { exitCode, stdout, stderr } = await slipway(args, { cwd: repo, ...options });
    expect({ exitCode, stdout }).toEqual({ exitCode: 2, stdout: '' });
    expect(existsSync(join(env.SLIPWAY_HOME, 'stack.log'))).toBe(false);
    return stderr;
  }

  test.each([
    [[], 'Usage:'],
    [['stauts'], 'Did you mean status?'],
    [['run', 'fix', 'the', 'bug'], 'in quotes'],
    [['run', 'x', '--mode', 'fast'], 'full, lite'],
    [['revise', 'abc', 'fix', 'it'], 'in quotes'],
    [['check', 'main', '--follow'], "unknown option '--follow'"],
    [['reject', 'abc'], '--reason'],
    [['answer', 'abc', 'give', '--value', 'COMMAND'], 'Put your own in place of COMMAND'],
    [['resume', 'abc', '--budget', '7,50'], 'such as 7.50'],
  ])('usage: %j', async (args, message) => {
    expect(await refusal(args)).toContain(message);
  });

  const remote = { variables: { SLIPWAY_URL: 'http://127.0.0.1:1', SLIPWAY_TOKEN: 'token' } };
  test.each(
    [
      ['The instruction is empty', ['--json', 'run', ' \n']],
      ['The instruction is empty', ['run', '-']],
      ['empty.md is empty', ['run', 'empty.md']],
      ['There is no plan file docs/plan.md', ['run', 'docs/plan.md']],
      ['is not UTF-8 text', ['run', file('plan.md', Buffer.from('# Plan', 'utf16le'))]],
      ['larger than the limit of 2 MB', ['run', '-'], { input: 'x'.repeat(2_000_001) }],
      ['is not a git repository', ['run', 'Fix it', '--repo', tempDir('plain')]],
      ['at most 50 repositories', ['run', 'Fix it', ...Array.from({ length: 51 }, (_, n) => `--repo=r${n}`)]],
      ['master.md:4: in the row web: /no/web does not exist', ['run', master('| web | /no/web | master.md |')]],
      ['master.md:4: in the row web: The sub-plan web.md is not in', ['run', master(`| web | ${repo} | web.md |`)]],
      ['is not a git repository; run this inside one', ['run', 'Fix it'], { cwd: tempDir('plain') }],
      ['The branch name "a..b"', ['run', 'Fix it', '--branch', 'a..b']],
      ['has no remote to push to', ['run', 'Fix it', '--push']],
      ['made beside a checkout', ['run', 'Fix it', '--worktree', '--repo', 'https://git.example.com/shop/cart']],
      ['makes no worktree', ['run', 'Fix it', '--worktree', '--mode', 'lite']],
      ['no pull request to follow', ['run', 'Fix it', '--follow', '--mode', 'lite']],
      ["not a pull request's branch", ['run', 'https://git.example.com/shop/cart/pulls/7', '--mode', 'lite']],
      ['is on no configured forge', ['revise', ' HTTPS://git.example.com/shop/cart/pulls/7/files']],
      ["That URL is not a pull request's", ['check', 'https://git.example.com/shop/cart/issues/7']],
      ['give its whole URL', ['check', '#7']],
      ['give --repo once', ['check', 'main', '--repo', repo, '--repo', 'https://git.example.com/shop/cart']],
      ['no agent named "clod"', ['run', 'Fix it', '--agent', 'clod']],
      ['deliver needs accept', ['run', 'Fix it', '--workflow', 'w.yml']],
      ['line 2: unknown key "sandbx"', ['run', 'Fix it', '--config', file('c.yml', `${AGENT}sandbx: off`)]],
      ['gone.yml does not exist', ['--config', 'gone.yml', 'up']],
      ['No agent is set up', ['run', 'Update README.md'], { variables: { SLIPWAY_CONFIG: '' } }],
      ['SLIPWAY_TOKEN holds no token', ['list'], { variables: { SLIPWAY_URL: 'http://127.0.0.1:1' } }],
      ['Lite mode changes your checkout', ['run', 'Fix it', '--mode', 'Lite'], remote],
      ['--worktree writes to your checkout', ['run', 'Fix it', '--worktree'], remote],
      ['has no remote', ['run', 'Fix it'], remote],
    ].map(([message, args, options = {}]) => [message, args, options]),
  )('%s', async (message, args, options) => {
    const stderr = await refusal(args, options);
    expect(stderr).toContain(message);
    expect(stderr).toMatch(/^slipway: [^\n]+$/);
  });
});

test('init writes files that Slipway reads back, and never overwrites one', async () => {
  const scripts = { test: 'jest', lint: 'eslint .' };
  const repo = makeRepo({
    'package.json': JSON.stringify({ scripts, dependencies: { a: '1' } }),
    'package-lock.json': '{}',
  });
  const { env, slipway } = newUser();
  const paths = [join(repo.dir, '.slipway.yml'), join(env.SLIPWAY_HOME, 'config.yml')];

  expect((await slipway(['init', '--no-try'], { cwd: repo.dir })).exitCode).toBe(0);
  const [own, operators] = paths.map((path) => readFileSync(path, 'utf8'));
  expect(parseRepoConfig(own, 'own')).toMatchObject({
    setup: 'npm ci',
    verify: 'npm test',
    checks: { lint: 'npm run lint' },
  });
  expect(parseConfig(operators, 'operators')).toEqual(parseConfig('', 'empty'));

  for (const path of paths) writeFileSync(path, '# mine\n');
  const again = await slipway(['init', '--repo', repo.dir, '--json']);
  expect(JSON.parse(again.stdout).files).toEqual(paths.map((path) => ({ path, written: false })));
  expect(paths.map((path) => readFileSync(path, 'utf8'))).toEqual(['# mine\n', '# mine\n']);
});
