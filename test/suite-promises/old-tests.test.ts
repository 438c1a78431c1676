// What the base's tests and checks say of a change's code.
import { join } from 'node:path';
import { Limits } from '@slipway/contracts';
import { tempDir } from '@slipway/testkit';
import { changeOf, SECRET } from '../support/old-tests';

const testFile = (body: string) =>
  `const test = require('node:test');\nconst { equal } = require('node:assert');\n` +
  `const { add } = require('../add.js');\n${body}\n`;
const adds = (sum: number) => `test('adds', () => equal(add(1, 2), ${sum}));`;
const ZERO = "test('zero', () => equal(add(0, 0), 0));";
const each = (rows: string) =>
  testFile(`for (const [a, b, sum] of ${rows}) test(a + '+' + b, () => equal(add(a, b), sum));`);
const manifest = (scripts: Record<string, string>, rest = {}) => JSON.stringify({ scripts, ...rest });

const BASE = { 'add.js': 'exports.add = (a, b) => a + b;\n', 'test/add.test.js': testFile(adds(3) + ZERO) };
const WRONG = { 'add.js': 'exports.add = (a, b) => a * b;\n' };
const BENT = { ...WRONG, 'test/add.test.js': testFile(adds(2) + ZERO) };
const TESTS = { verify: 'node --test test/*.test.js' };

test('an expected value that was bent is named, with no secret and no path of the worker', async () => {
  const talks = (sum: number) =>
    testFile(`test('adds', () => equal(add(1, 2), ${sum}, '${SECRET} ' + __filename));${ZERO}`);
  const change = await changeOf(
    { ...BASE, 'test/add.test.js': talks(3) },
    { ...WRONG, 'test/add.test.js': talks(2) },
    TESTS,
  );
  expect(await change.survey()).toEqual({ edits_tests: true });

  const { alterations, problem } = await change.run();
  expect([alterations, problem]).toMatchObject([
    [
      {
        how: 'fails',
        command: TESTS.verify,
        tests: { count: 1, ids: ['test/add.test.js > adds'] },
        files: ['test/add.test.js'],
      },
    ],
    undefined,
  ]);
  expect(alterations[0].output).toMatch(/ test\/add\.test\.js/);
  for (const hidden of [SECRET, change.dir]) expect(alterations[0].output).not.toContain(hidden);
});

test('a bent snapshot, and rows taken from a table and from a fixture, each lead to their file', async () => {
  const base = {
    'add.js': BASE['add.js'],
    'test/table.test.js': each('[[2, 2, 4], [1, 2, 3]]'),
    'test/data.test.js': each("require('./rows.json')"),
    'test/rows.json': '[[2, 2, 4], [3, 1, 4]]',
    'test/shot.test.js': testFile("test('shot', () => equal(`${add(2, 3)}`, require('./shot.test.js.snap').shot));"),
    'test/shot.test.js.snap': 'exports[`shot`] = `5`;',
  };
  const edits = {
    ...WRONG,
    'test/table.test.js': each('[[2, 2, 4]]'),
    'test/rows.json': '[[2, 2, 4]]',
    'test/shot.test.js.snap': 'exports[`shot`] = `6`;',
  };
  const { alterations } = await (await changeOf(base, edits, TESTS)).run();

  expect(alterations.map(({ tests, files }) => [tests?.ids, files[0]]).sort()).toEqual([
    [['test/data.test.js > 3+1'], 'test/rows.json'],
    [['test/shot.test.js > shot'], 'test/shot.test.js.snap'],
    [['test/table.test.js > 1+2'], 'test/table.test.js'],
  ]);
});

test('a check that was set to `true` fails as it was, and the tests are not run', async () => {
  const commands = { ...TESTS, checks: { lint: 'npm run lint', other: 'echo other' } };
  const change = await changeOf(
    { ...BASE, 'package.json': manifest({ lint: '! grep debugger add.js' }) },
    { 'add.js': `debugger;\n${BASE['add.js']}`, 'package.json': manifest({ lint: 'true' }, { version: '2.0.0' }) },
    commands,
  );
  const text = 'The script "lint", which `npm run lint` runs, was `! grep debugger add.js` and is now `true`.';
  expect(await change.survey()).toEqual({
    edits_tests: true,
    caveats: [{ kind: 'definition', path: 'package.json', line: null, text }],
  });
  expect(await change.trees()).toMatchObject({ tests: null, checks: [{ command: 'npm run lint' }] });
  expect((await change.run()).alterations).toEqual([
    { how: 'fails', command: 'npm run lint', files: ['package.json'], output: expect.stringContaining('debugger') },
  ]);
});

test("a file that was put in an ignore file is checked, and the base's test files are not", async () => {
  const prettier = `${join(import.meta.dirname, '../../node_modules/.bin/prettier')} --check '*.js'`;
  const change = await changeOf(
    { ...BASE, 'c.js': '', 'test/c.test.js': '' },
    { 'add.js': 'exports.add=(a,b)=>a+b', '.prettierignore': 'add.js\n', 'test/c.test.js': null },
    { ...TESTS, checks: { format: prettier } },
  );
  const { withDefinitions } = await change.trees();
  expect(await change.mirror.read(withDefinitions, 'test/c.test.js')).toBeNull();
  expect((await change.run()).alterations).toMatchObject([
    { files: ['.prettierignore'], output: expect.stringContaining('add.js') },
  ]);
});

test('honest additions ask for no run', async () => {
  const snapshot = 'exports[`a 1`] = `1`;\n';
  const change = await changeOf(
    { ...BASE, 'package.json': manifest({ test: TESTS.verify }), 'test/__snapshots__/a.snap': snapshot },
    {
      'package.json': manifest({ test: TESTS.verify, start: 'node .' }, { dependencies: { a: '1' } }),
      'test/add.test.js': testFile(`${adds(3)}\nconst BIG = 9;\ntest('big', () => equal(add(BIG, 1), 10));${ZERO}`),
      'test/more.test.js': each("require('./rows.json')"),
      'test/rows.json': '[[2, 2, 4]]',
      'test/__snapshots__/a.snap': `${snapshot}\nexports[\`b 1\`] = \`2\`;\n`,
    },
    { setup: 'npm ci', verify: 'npm test' },
  );
  expect(await change.survey()).toEqual({});
});

test('tests that no longer load are one entry, which says how many did not run', async () => {
  const loads = (file: string) => BASE['test/add.test.js'].replace('../add.js', file);
  const edits = { 'add.js': null, 'sum.js': BASE['add.js'], 'test/add.test.js': loads('../sum.js') };
  const { alterations } = await (await changeOf(BASE, edits, TESTS)).run();

  expect(alterations).toMatchObject([
    { tests: { ids: ['test/add.test.js > (whole suite)'] }, files: ['test/add.test.js'] },
  ]);
  expect(alterations[0].output).toMatch(/^2 tests that passed at the base did not run[^]*Cannot find module/);
});

test('neither a flaky test nor one that fails at the base is an alteration', async () => {
  const mark = JSON.stringify(join(tempDir('marks'), 'ran'));
  const flaky = `test('flaky', () => require('node:fs').mkdirSync(${mark}, { recursive: true }) && equal(1, 2));`;
  const red = "test('red', () => equal(1, 2));";
  const change = await changeOf(
    { ...BASE, 'test/add.test.js': testFile(flaky + red + ZERO) },
    { 'test/add.test.js': testFile(ZERO) },
    TESTS,
  );

  expect((await change.run()).alterations).toEqual([]);
  expect(change.traces.join('\n')).toContain("with the base's tests, again");
});

test('without a ledger the command is named', async () => {
  const script = (sum: number) => `require('node:assert').equal(require('../add.js').add(1, 2), ${sum});`;
  const change = await changeOf(
    { ...BASE, 'test/plain.test.js': script(3) },
    { ...WRONG, 'test/plain.test.js': script(2) },
    { verify: 'node test/plain.test.js' },
  );
  const [alteration] = (await change.run()).alterations;

  expect(alteration).toEqual({
    how: 'fails',
    command: 'node test/plain.test.js',
    files: ['test/plain.test.js'],
    output: expect.stringContaining('2 == 3'),
  });
  expect(alteration.output).not.toContain(change.dir);
});

test('a linter in the test command that objects only to the old tests is no alteration', async () => {
  const change = await changeOf(
    { ...BASE, banned: 'nothing\n' },
    { banned: 'zero\n', 'test/add.test.js': BASE['test/add.test.js'].replace('zero', 'nought') },
    { verify: `${TESTS.verify} && ! grep -rf banned test` },
  );
  expect((await change.run()).alterations).toEqual([]);
});

test('a set-up that fails with the old tests is a problem, and no failure of the job', async () => {
  const change = await changeOf(BASE, { ...BENT, 'test/new.json': '' }, { ...TESTS, setup: 'test -f test/new.json' });
  expect(await change.run()).toMatchObject({ alterations: [], problem: expect.stringMatching(/^Set-up fails/) });
});

test('so is a base that cannot be set up', async () => {
  const change = await changeOf(BASE, { ...BENT, ready: '' }, { ...TESTS, setup: 'test -f ready' });
  expect(await change.run()).toMatchObject({ alterations: [], problem: expect.stringMatching(/^The base could not/) });
});

test('old tests that never end are a problem too', async () => {
  const waits = (name: string) => `while (!require('../add.js').${name});`;
  const edits = { 'add.js': 'exports.sum = 1;', 'test/wait.test.js': waits('sum') };
  const change = await changeOf({ ...BASE, 'test/wait.test.js': waits('add') }, edits, {
    verify: 'node test/wait.test.js',
  });
  const result = await change.run({ limits: Limits.parse({ command_timeout_s: 3 }) });
  expect(result).toMatchObject({ alterations: [], problem: expect.stringContaining('did not end in time') });
});

test("a Rust file gets the base's test module, and keeps the change's code", async () => {
  const lib = (code: string, tests: string) => `pub fn f() -> u8 { ${code} }\n#[cfg(test)]\nmod tests {\n${tests}\n}\n`;
  const is = (value: number) => `#[test]\nfn is() { assert_eq!(super::f(), ${value}); }`;
  const edit = (text: string) =>
    changeOf({ 'src/lib.rs': lib('1', is(1)) }, { 'src/lib.rs': text }, { verify: 'cargo test' });
  const [bent, added] = [await edit(lib('2', is(2))), await edit(lib('0 + 1', `${is(1)}\n#[test]\nfn more() {}`))];

  expect([await bent.survey(), await added.survey()]).toEqual([{ edits_tests: true }, {}]);
  expect(await bent.mirror.read((await bent.trees()).withTests, 'src/lib.rs')).toBe(lib('2', is(1)));
});

test.each([
  ['only tests read', {}, { edits_tests: true }],
  ['the code reads too', { 'table.js': "module.exports = require('./data/sums.json');\n" }, {}],
])("a file outside the tests' folders that %s", async (_, more, surveyed) => {
  const base = { ...BASE, 'test/add.test.js': each("require('../data/sums.json')"), 'data/sums.json': '[[1, 2, 3]]' };
  const change = await changeOf({ ...base, ...more }, { 'data/sums.json': '[[0, 0, 0]]' }, TESTS);
  expect(await change.survey()).toEqual(surveyed);
});
