import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeRepo, tempDir } from '@slipway/testkit';
import { verify as verifyJob } from '../src/verify';
import { inVerifyJob, mutate } from './mutation-job';

const NODE_TEST = 'node --test test/cart.test.js';
const CART = { 'src/cart.js': 'exports.isFree = (total) =>\n  total >= 50;\n' };
const BOUNDARY = { path: 'src/cart.js', line: 2, from: 'total >= 50', to: 'total > 50' };

function testsOf(checks: string[], module = '../src/cart.js'): Record<string, string> {
  const tests = checks.map((check, index) => `test('case ${index}', () => assert(${check}));\n`);
  const head = `const [test, assert, fs] = ['test', 'assert', 'fs'].map((name) => require('node:' + name));\n`;
  return {
    'test/cart.test.js': `${head}const cart = require('${module}');\n${tests.join('')}`,
    '.gitignore': 'dist\n',
  };
}
const WEAK = ['cart.isFree(90)'];
const STRONG = ['cart.isFree(50)'];

test('an untested boundary survives, with one line in the log and nothing left behind', async () => {
  const writes = `!fs.writeFileSync('out-' + process.pid, '')`;
  const { mutation, log, leftovers } = await mutate(testsOf([...WEAK, writes]), CART, { verify: NODE_TEST });
  expect(mutation).toMatchObject({ files: ['src/cart.js'], killed: 0, survivors: [BOUNDARY], not_tried: 0 });
  expect(log.slice(1)).toEqual(['Mutant src/cart.js:2, `total > 50`: the tests passed.']);
  expect(leftovers).toEqual([]);
});

test.each([
  ['a tested one is killed', STRONG, NODE_TEST, { killed: 3, survivors: [], not_compiled: 0 }],
  ['an old failure is no kill', [...WEAK, 'false'], NODE_TEST, { killed: 0, survivors: [BOUNDARY] }],
  ['a new failure beside an old one is', [...STRONG, 'false'], NODE_TEST, { killed: 3, survivors: [] }],
  ['a linter is no test', STRONG, `git diff --quiet && ${NODE_TEST}`, { killed: 0, survivors: [], not_compiled: 3 }],
  [
    'an unknown runner gives no kill',
    [],
    `node -e "process.exit(+!require('./src/cart').isFree(50))"`,
    { killed: 0, unclear: 3 },
  ],
  [
    'a test that fails in any second run kills nothing',
    [...WEAK, `!fs.mkdirSync('dist')`],
    NODE_TEST,
    { killed: 0, survivors: [], unclear: 3, problem: expect.stringContaining('with no mutant too') },
  ],
])('%s', async (_, checks, verify, expected) => {
  expect((await mutate(testsOf(checks), CART, { verify })).mutation).toMatchObject(expected);
});

test.each([
  [STRONG, { killed: 3, survivors: [] }],
  [WEAK, { killed: 0, survivors: [BOUNDARY] }],
])('tests of what set-up built, %j, get each mutant through set-up', async (checks, expected) => {
  const commands = { setup: 'mkdir -p dist && cp src/cart.js dist', verify: NODE_TEST };
  expect((await mutate(testsOf(checks, '../dist/cart.js'), CART, commands)).mutation).toMatchObject(expected);
});

test('tests of what a check built get each mutant through that check', async () => {
  const checks = { lint: 'git diff --quiet', build: 'mkdir -p dist && cp src/cart.js dist # for the tests' };
  const { mutation } = await mutate(testsOf(STRONG, '../dist/cart.js'), CART, { checks, verify: NODE_TEST });
  expect(mutation).toMatchObject({ killed: 3, survivors: [] });
});

test('a test that flaked in its first try still kills', async () => {
  const marker = JSON.stringify(join(tempDir('flake'), 'ran'));
  const flakesOnce = `(fs.existsSync(${marker}) || fs.writeFileSync(${marker}, '')) && cart.isFree(50)`;
  const repo = makeRepo({ ...testsOf([flakesOnce]), 'src/cart.js': 'exports.isFree = () => true;\n' });
  const commits = { base: repo.head(), sha: repo.commit(CART) };
  const { commands, mutation } = await inVerifyJob(repo, commits, { verify: NODE_TEST }, verifyJob);
  expect(commands).toMatchObject([{ result: 'passed', flake: { tests: { count: 1 } } }]);
  expect(mutation).toMatchObject({ killed: 3, survivors: [] });
});

test('a file that no test loads has one survivor', async () => {
  const change = { 'src/cart.js': `${CART['src/cart.js']}exports.isBig = (total) => total > 900;\n` };
  const { mutation } = await mutate(testsOf(['true'], 'node:os'), change, { setup: 'true', verify: NODE_TEST });
  expect(mutation).toMatchObject({ killed: 0, survivors: [BOUNDARY], not_tried: 0 });
});

test('an endless loop is a kill', async () => {
  const change = { 'src/cart.js': `${CART['src/cart.js']}exports.isDone = () => {\n  return true;\n};\n` };
  const waits = '(() => { while (!cart.isDone()); return true; })()';
  const { mutation, log } = await mutate(testsOf([...WEAK, waits]), change, { verify: NODE_TEST });
  expect(mutation).toMatchObject({ killed: 1, survivors: [BOUNDARY] });
  expect(log).toContain('Mutant src/cart.js:4, `return false`: the tests did not end.');
});

test.each([
  ['is used up', 3_600_000],
  ['ends during a run', 29_000],
])('a budget that %s leaves the mutants untried', async (_, spent_ms) => {
  const verify = `(git diff --quiet || sleep 600) && ${NODE_TEST}`;
  const { mutation, leftovers } = await mutate(testsOf(STRONG), CART, { verify, spent_ms });
  expect(mutation).toMatchObject({ files: ['src/cart.js'], killed: 0, survivors: [], not_tried: 3 });
  expect(leftovers).toEqual([]);
});

test('a second try on the base, past a linter, is taken from the budget', async () => {
  const repo = makeRepo({ ...testsOf(['true']), 'src/cart.js': 'exports.isFree = () => false;\n' });
  const commits = { base: repo.head(), sha: repo.commit({ ...CART, ...testsOf(STRONG) }) };
  const lint = 'grep -q total src/cart.js';
  const verify = `${lint} && (${lint} || sleep 5) && ${NODE_TEST}`;
  const { proof, mutation } = await inVerifyJob(repo, commits, { verify, spent_ms: 25_000 }, verifyJob);
  expect(proof).toBe('fail_at_base');
  expect(mutation).toMatchObject({ killed: 0, survivors: [], not_tried: 3 });
});

test('comments, docs and tests are no files to mutate', async () => {
  const change = { 'src/cart.js': `${CART['src/cart.js']}// 50 > 49\n`, 'README.md': 'a < b\n', ...testsOf(['1 < 2']) };
  const { mutation } = await mutate(CART, change, { verify: NODE_TEST });
  expect(mutation).toMatchObject({ files: [], killed: 0, not_tried: 0 });
});

describe('nothing is written through', () => {
  function outside(): { dir: string; file: string } {
    const dir = tempDir('outside');
    writeFileSync(join(dir, 'cart.js'), CART['src/cart.js']);
    return { dir, file: join(dir, 'cart.js') };
  }

  test('a link that set-up has made', async () => {
    const setup = `rm -r src && ln -s ${outside().dir} src`;
    expect((await mutate(testsOf(WEAK), CART, { setup, verify: NODE_TEST })).mutation?.files).toEqual([]);
  });

  test("a link that a mutant's run has made, which ends the mutants and not the job", async () => {
    const { dir, file } = outside();
    writeFileSync(file, 'other');
    const verify = `${NODE_TEST}; git diff --quiet || { rm -r src; ln -s ${dir} src; }`;
    const { mutation } = await mutate(testsOf(WEAK), CART, { verify });
    expect(mutation).toMatchObject({ survivors: [], problem: expect.stringContaining('put a link in its place') });
    expect(readFileSync(file, 'utf8')).toBe('other');
  });

  test('a hard link', async () => {
    const { file } = outside();
    const commands = { setup: `ln -f ${file} src/cart.js`, verify: `grep -q '>= 50' ${file} && ${NODE_TEST}` };
    expect((await mutate(testsOf(WEAK), CART, commands)).mutation?.survivors).toEqual([BOUNDARY]);
  });
});
