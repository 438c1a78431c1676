// SUCCESS says no more than is true.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempDir } from '@slipway/testkit';
import { execa } from 'execa';
import { feature, queueOf } from '../support/queue';
import { GOOD_WORK, sampleRepo } from '../support/sample';
import { useSlipway } from '../support/slipway';

const slipway = useSlipway();
const configured = (config: object, files = {}) =>
  sampleRepo({ '.slipway.yml': JSON.stringify({ verify: 'node run-tests.js', ...config }), ...files });
const verifications = async (project, id: string) =>
  (await project.events(id, 'verification.completed')).map(({ data }) => data);

describe('commands that change tracked files', () => {
  const manifest = (dependencies = {}) => JSON.stringify({ name: 'shop', version: '1.0.0', dependencies });
  const lock = (version: string) => {
    const root = { name: 'shop', version };
    return `${JSON.stringify({ ...root, lockfileVersion: 3, requires: true, packages: { '': root } }, null, 2)}\n`;
  };
  const npmRepo = (lockedVersion: string) =>
    configured(
      { setup: 'npm install --offline --no-audit' },
      {
        '.gitignore': 'node_modules/\n',
        'package.json': manifest(),
        'package-lock.json': lock(lockedVersion),
        'vendor/money/package.json': JSON.stringify({ name: 'money', version: '1.0.0' }),
      },
    );
  const claims = (path: string) => () => ({ envelope: { changed_files: [path] } });

  test.concurrent.each([
    ['is up to date', '1.0.0'],
    ['is reworded by every install', '0.9.0'],
  ])('a dependency is delivered with its lock file, where that of the base %s', async (_name, version) => {
    const coder = () => ({ write: { ...GOOD_WORK, 'package.json': manifest({ money: 'file:vendor/money' }) } });
    const project = slipway.project({ repo: npmRepo(version), scripts: { coder, fixer: claims('package-lock.json') } });
    const run = await project.run();

    expect(run).toMatchObject({ status: 'SUCCESS', residual_risks: [] });
    expect((await verifications(project, run.id)).map(({ outdated }) => outdated)).toEqual([['package-lock.json'], []]);
    const clone = project.repo.clone();
    clone.git('switch', '--quiet', '--detach', run.delivered_ref);
    const cache = `--cache=${tempDir('npm')}`;
    expect(await execa('npm', ['ci', '--offline', cache], { cwd: clone.dir, reject: false })).toMatchObject({
      exitCode: 0,
    });
  });

  test.concurrent('generated code that the change leaves stale is no SUCCESS', async () => {
    const repo = configured({ checks: { generate: 'ls src > index.txt' } }, { 'index.txt': 'add.js\n' });
    const run = await slipway.project({ repo, config: { limits: { test_rounds: 0 } } }).run();

    expect(run).toMatchObject({
      status: 'BLOCKED',
      clean_worktree: false,
      blocker: expect.stringContaining('index.txt'),
    });
  });

  test.concurrent('what the base rewrites as well is only disclosed', async () => {
    const setup = 'date +%s%N > yarn.lock && ls src > index.txt';
    const project = slipway.project({ repo: configured({ setup }, { 'yarn.lock': '0\n', 'index.txt': '' }) });

    expect(await project.run()).toMatchObject({
      status: 'SUCCESS',
      residual_risks: [expect.stringContaining('index.txt, yarn.lock')],
    });
    expect(project.callsOf('fixer')).toEqual([]);
  });
});

describe('a check that cannot run', () => {
  test.concurrent('stops the run if the repository asks for it, until its program is there', async () => {
    const tools = tempDir('tools');
    const linter = join(tools, 'lint');
    const repo = configured({ checks: { lint: linter } });
    const project = slipway.project({ repo, config: { repos: [{ match: '**', mounts: [tools] }] } });
    const stopped = await project.run();
    expect(stopped).toMatchObject({ state: 'paused', blocker: expect.stringMatching(/cannot run.*exit 127.*resume/) });

    writeFileSync(linter, '#!/bin/sh\n', { mode: 0o755 });
    expect(await project.steer('resume', stopped.id)).toMatchObject({ status: 'SUCCESS', residual_risks: [] });
    expect([project.callsOf('coder').length, project.callsOf('fixer').length]).toEqual([1, 0]);
  });

  test.concurrent('is listed as not run if it was guessed', async () => {
    const scripts = { test: 'node run-tests.js', lint: 'no-such-linter' };
    const repo = sampleRepo({ '.slipway.yml': '{}', 'package.json': JSON.stringify({ scripts }) });
    const run = await slipway.project({ repo }).run();

    expect(run).toMatchObject({
      status: 'SUCCESS',
      residual_risks: [expect.stringContaining('`npm run lint` was not run')],
    });
    expect(run.commands_run).toContainEqual(expect.objectContaining({ command: 'npm run lint', result: 'not-run' }));
  });
});

test.concurrent('a queue that had nothing left to deliver says so, and its next command shows the branch', async () => {
  const project = slipway.project();
  const queue = queueOf(project, [feature('cart')]);
  const first = await queue.run();
  expect(first.stderr).toContain('SUCCESS: Tested, approved and delivered: cart.\n');

  queue.save([feature('cart'), feature('old', [], { status: 'completed' })]);
  const { id, stderr } = await queue.run();
  expect(stderr).toContain(
    'SUCCESS: This run delivered nothing. Delivered earlier, or marked as completed: 2 features.\n',
  );
  expect(stderr).toMatch(new RegExp(`Next: .* status ${id}`));
  expect((await project.command('status', id)).stdout).toContain(first.of.cart.branch);
});

test.concurrent('a faulty plan on stdin is refused', async () => {
  const project = slipway.project();
  const input = '## Task 1: One\n\n## Task 2: Two\n\nDepends on: 7\n';
  const refused = await slipway.cli(['--config', project.configFile, 'run', '-'], { cwd: project.repo.dir, input });

  expect(refused).toMatchObject({ exitCode: 2, stderr: expect.stringMatching(/The plan:5: .*7.*--as instruction/) });
  expect(project.calls).toEqual([]);
});
