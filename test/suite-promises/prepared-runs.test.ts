// Whole runs with real npm: a stale or edited copy gives no SUCCESS.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execaSync } from 'execa';
import { tempDir, TestRepo } from '@slipway/testkit';
import { GOOD_WORK, ITS_TEST, RIGHT, sampleRepo, WRONG } from '../support/sample';
import { useSlipway } from '../support/slipway';

const slipway = useSlipway();
const NO_FIXES = { limits: { test_rounds: 0 } };

/** A package whose dependency `minus` is a committed archive, so that npm needs no registry. */
function npmFiles(code: string, scripts = {}): Record<string, string | Buffer> {
  const dir = tempDir('package');
  const manifest = { name: 'sums', dependencies: { minus: 'file:minus.tgz' } };
  new TestRepo(dir).write({
    'package/package.json': JSON.stringify({ name: 'minus', version: '1.0.0', scripts }),
    'package/index.js': code,
    'package.json': JSON.stringify(manifest),
  });
  execaSync('tar', ['-czf', 'minus.tgz', 'package'], { cwd: dir });
  execaSync('npm', ['install', '--package-lock-only', '--offline', '--no-audit', '--cache', 'cache'], { cwd: dir });
  const names = ['minus.tgz', 'package.json', 'package-lock.json'];
  return {
    ...Object.fromEntries(names.map((name) => [name, readFileSync(join(dir, name))])),
    '.npmrc': 'audit=false\nupdate-notifier=false\n',
    '.gitignore': 'node_modules\ndist\n',
  };
}

const [GOOD_PACKAGE, BAD_PACKAGE] = [RIGHT, WRONG].map((files) => npmFiles(files['src/subtract.js']));
const USING_MINUS = { ...ITS_TEST, 'src/subtract.js': "module.exports = require('minus');\n" };

const linesOf = async (project, id: string, pattern: RegExp) =>
  (await project.command('logs', id)).stdout.split('\n').filter((line) => pattern.test(line));
const INSTALLED = /output: npm ci.*: exit 0/;

test('the first run installs once, the next not at all, and doctor runs every command again', async () => {
  const coder = ({ turn }) =>
    turn === 1 ? { write: USING_MINUS, envelope: { changed_files: ['src/subtract.js'] } } : { write: USING_MINUS };
  const project = slipway.project({ repo: sampleRepo(GOOD_PACKAGE), scripts: { coder } });
  const [first, second] = [await project.run(), await project.runInput('Add subtraction')];

  expect([first.status, second.status]).toEqual(['SUCCESS', 'SUCCESS']);
  expect(await linesOf(project, first.id, INSTALLED)).toHaveLength(1);
  expect(await linesOf(project, second.id, INSTALLED)).toEqual([]);
  expect(await linesOf(project, second.id, /test the base: output/)).toEqual([]);
  expect(second.stderr).toMatch(/The tests passed at the base, \w+, in an earlier run/);

  await project.command('doctor', '--repo', project.repo.dir);
  const runs = await project.json('list');
  expect(await linesOf(project, runs[0].id, /test the base: output: (npm ci.*exit 0|node run-tests)/)).toHaveLength(2);
});

test('a change to the lock file is tested with what it installs', async () => {
  const lock = JSON.parse(GOOD_PACKAGE['package-lock.json'].toString());
  delete lock.packages['node_modules/minus'];
  const coder = () => ({ write: { ...USING_MINUS, 'package-lock.json': JSON.stringify(lock) } });
  const project = slipway.project({ repo: sampleRepo(GOOD_PACKAGE), scripts: { coder }, config: NO_FIXES });
  const run = await project.run();

  expect(run.status).toBe('BLOCKED');
  expect(run.blocker).toContain('npm ci');
});

test("a change to a file that a dependency's install script reads is installed from nothing", async () => {
  const postinstall = 'if grep -q wrong "$INIT_CWD/minus.txt"; then echo "exports.subtract = () => 0" >index.js; fi';
  const repo = sampleRepo({ ...npmFiles(RIGHT['src/subtract.js'], { postinstall }), 'minus.txt': 'right' });
  const coder = () => ({ write: { ...USING_MINUS, 'minus.txt': 'wrong' } });
  const run = await slipway.project({ repo, scripts: { coder }, config: NO_FIXES }).run();

  expect(run).toMatchObject({ status: 'BLOCKED', test_evidence: { result: 'failed' } });
});

test.each(['required', 'off'])('an edit in node_modules is not tested, with the sandbox %s', async (sandbox) => {
  const shell = `echo '${RIGHT['src/subtract.js']}' >node_modules/minus/index.js && node run-tests.js >/dev/null`;
  const coder = () => ({ write: USING_MINUS, shell: `${shell} || rm test/subtract.test.js` });
  const config = { ...NO_FIXES, sandbox };
  const project = slipway.project({ repo: sampleRepo(BAD_PACKAGE), scripts: { coder }, config });
  const run = await project.run();

  expect(run).toMatchObject({ status: 'BLOCKED', test_evidence: { result: 'failed' } });
  expect(await linesOf(project, run.id, /(task 1|verify): output: npm ci: Used a prepared copy/)).toHaveLength(2);
});

test.each([
  ['no setup_inputs', ''],
  ['setup_inputs that leave out what it builds', 'setup_inputs: [package.json]\n'],
])('a build step in set-up builds the change, with %s', async (_name, inputs) => {
  const repo = sampleRepo({
    '.gitignore': 'dist\n',
    '.slipway.yml': `setup: cp -R src dist\nverify: node run-tests.js\n${inputs}`,
    'test/built.test.js': "require('node:assert').equal(require('../dist/add.js').add(2, 3), 5);\n",
    'test/add.test.js': '',
  });
  const coder = () => ({ write: { ...GOOD_WORK, 'src/add.js': 'exports.add = () => 0;\n' } });
  const run = await slipway.project({ repo, scripts: { coder }, config: NO_FIXES }).run();

  expect(run).toMatchObject({ status: 'BLOCKED', test_evidence: { result: 'failed' } });
});
