// What real runners say of a wrong result, of an error in the code, and of code that is not there.
import { join } from 'node:path';
import { project } from '../../../../packages/ledger/test/project';
import { currentRunners, fromPyPi, pathWith } from '../../../../packages/ledger/test/suite-runners/install';
import { javascriptProject } from '../../../../packages/ledger/test/suite-runners/javascript';
import { trialOf } from '../../src/finding-tests/run';
import { proofOf } from '../../src/proof/verdict';

type Files = Record<string, string>;
type Workspace = ReturnType<typeof project>;

/** Runs the tests on the right code and then on the `base`. Gives the names of the tests by what they prove. */
async function prove(workspace: Workspace, command: string, base: Files) {
  const change = await workspace.record(command);
  expect([change.exitCode, change.outcomes]).toEqual([0, expect.any(Object)]);
  workspace.write(base);
  const { result, ledger } = await workspace.record(command);
  const added = change.ledger!.tests;
  const trial = { process: result, ledger, isSetUp: true };
  const { proof, new_tests } = proofOf(trial, { ledger: change.ledger!, added, written: added, affected: [] });
  const lists = Object.entries(new_tests ?? {}).filter(([, { count }]) => count > 0);
  const names = lists.map(([outcome, { ids }]) => [outcome, ids.map((id) => /\w+$/.exec(id)?.[0]).sort()]);
  const resultOf = async (path: string, content: string) =>
    (await trialOf({ path, content }, trial, result.output)).result;
  return { found: { proof, ...Object.fromEntries(names) }, resultOf };
}

const FOUND = {
  proof: 'fail_at_base',
  failed: ['test_crashes', 'test_wrong'],
  missing_code: ['test_absent', 'test_imported'],
  passed: ['test_same'],
};

test.each([
  ['node --test', "import { test } from 'node:test';"],
  ['node_modules/.bin/vitest run', "import { test } from 'vitest';"],
  ['NODE_OPTIONS=--experimental-vm-modules node_modules/.bin/jest', ''],
  ['node_modules/.bin/mocha test/a.test.js; node_modules/.bin/mocha test/b.test.js', 'const test = it;'],
  ['node_modules/.bin/ava', "import ava from 'ava'; const test = (n, f) => ava(n, (t) => { f(); t.pass(); });"],
])(
  '%s',
  async (command, imports) => {
    const head = `${imports}\nimport assert from 'node:assert';\n`;
    const files = {
      'package.json': '{ "type": "module" }',
      'lib.js': 'export const [one, two, size, added] = [() => 1, () => 2, () => 0, () => 3];',
      'test/a.test.js': `${head}import * as lib from '../lib.js';
      test('test_same', () => assert.equal(lib.one(), 1));
      test('test_wrong', () => assert.equal(lib.two(), 2));
      test('test_crashes', () => assert.equal(lib.size({}), 0));
      test('test_absent', () => assert.equal(lib.added(), 3));`,
      'test/b.test.js': `${head}import { more } from '../more.js';\ntest('test_imported', () => assert.ok(more));`,
      'more.js': 'export const more = 1;',
    };
    const base = {
      'lib.js': 'export const one = () => 1, two = () => 0;\nexport const size = (list) => list.count();',
      'more.js': "export * from './absent.js';",
    };
    const workspace = javascriptProject(await currentRunners(), files);
    const { found, resultOf } = await prove(workspace, command, base);
    expect(found).toEqual(FOUND);
    expect(await resultOf('test/a.test.js', files['test/a.test.js'])).toBe('fails');
    expect(await resultOf('test/b.test.js', files['test/b.test.js'])).toBe('broken');
  },
  900_000,
);

test.each(['python -B -m pytest --continue-on-collection-errors', 'python -B -m unittest'])(
  '%s',
  async (command) => {
    const venv = await fromPyPi(['pytest==9.2.0', 'coverage']);
    const head = 'import unittest\nclass Tests(unittest.TestCase):\n';
    const files = {
      'lib.py': 'one, two, size, added = lambda: 1, lambda: 2, lambda x: 0, lambda: 3\n',
      'test_a.py': `import lib\n${head}
  def test_same(self): self.assertEqual(lib.one(), 1)
  def test_wrong(self): self.assertEqual(lib.two(), 2 or NameError)
  def test_crashes(self): self.assertEqual(lib.size(1), 0)
  def test_absent(self): self.assertEqual(lib.added(), 3)\n`,
      'test_b.py': `from lib import added\n${head}  def test_imported(self): added()\n`,
    };
    const workspace = project(files, { PATH: pathWith(join(venv, 'bin')) });
    const base = { 'lib.py': 'one, two = lambda: 1, lambda: 0\ndef size(x):\n  return x.count()\n' };
    const { found, resultOf } = await prove(workspace, command, base);
    expect(found).toEqual(FOUND);
    expect(await resultOf('test_a.py', files['test_a.py'])).toBe('fails');
    expect(await resultOf('test_b.py', files['test_b.py'])).toBe('broken');
  },
  900_000,
);

test('go test', async () => {
  const files = {
    'go.mod': 'module shop\ngo 1.21\n',
    'a/a.go': 'package a\nconst Two = 2\n',
    'a/a_test.go': 'package a\nimport "testing"\nfunc TestWrong(t *testing.T) { if Two != 2 { t.Fail() } }\n',
    'a/same_test.go': 'package a\nimport "testing"\nfunc TestSame(t *testing.T) {}\n',
    'b/b.go': 'package b\nfunc Added() {}\n',
    'b/b_test.go': 'package b\nimport "testing"\nfunc TestAbsent(t *testing.T) { Added() }\n',
  };
  const base = { 'a/a.go': 'package a\nconst Two = 0\n', 'b/b.go': 'package b\n' };
  const { found, resultOf } = await prove(project(files), 'go test ./...', base);
  expect(found).toEqual({
    proof: 'fail_at_base',
    failed: ['TestWrong'],
    missing_code: ['TestAbsent'],
    passed: ['TestSame'],
  });
  const paths = ['a/a_test.go', 'a/same_test.go', 'b/b_test.go'] as const;
  expect(await Promise.all(paths.map((path) => resultOf(path, files[path])))).toEqual(['fails', 'passes', 'broken']);
}, 900_000);

test.each([
  ['pub const TWO: u8 = 0;', { failed: ['is_two'] }, 'fails'],
  ['', { missing_code: ['is_two'] }, 'broken'],
])(
  'cargo test, on %j',
  async (code, lists, result) => {
    const files = {
      'Cargo.toml': '[package]\nname = "shop"\nversion = "0.1.0"\nedition = "2021"\n',
      'src/lib.rs': 'pub const TWO: u8 = 2;',
      'tests/two.rs': '#[test]\nfn is_two() { assert_eq!(shop::TWO, 2); }',
    };
    const { found, resultOf } = await prove(project(files), 'cargo test', { 'src/lib.rs': code });
    expect(found).toEqual({ proof: 'fail_at_base', ...lists });
    expect(await resultOf('tests/two.rs', files['tests/two.rs'])).toBe(result);
  },
  900_000,
);
