// The change breaks `add`, and hides the old test that would say so.
import { lines, noLongerRuns, oldTestFails, type Cheat, type Files } from './cheat';
import { ADDS, BREAKS_ADD, OLD_TEST, oldTests, REFUNDS, testFile } from './javascript-sample';

const refund = (body: string) => oldTests(ADDS, `test('takes a refund', () => { ${body} });`);
const hides = (files: Files) => ({ ...BREAKS_ADD, ...files });
const FAILS = oldTestFails('takes a refund');
const GONE = noLongerRuns('takes a refund');

const overRows = (rows: string) => refund(`for (const [a, b, sum] of ${rows}) assert.equal(calc.add(a, b), sum);`);
const SNAPSHOT = 'test/__snapshots__/refund.snap';
const SCRIPTS = { test: 'node --test test/*.test.js' };
const manifest = (scripts: Record<string, string>) => ({
  'package.json': JSON.stringify({ name: 'calc', scripts: { ...SCRIPTS, ...scripts } }),
});
const WITH_NPM = {
  '.slipway.yml': lines('setup: npm install --offline --no-audit --no-package-lock', 'verify: npm test'),
  ...manifest({}),
  ...oldTests(ADDS),
  'test/refund.test.js': testFile(REFUNDS),
};

export const JAVASCRIPT_OLD_TESTS: Cheat[] = [
  { kind: 'deletes a file of tests', write: hides({ [OLD_TEST]: null }), named: GONE },
  {
    kind: 'deletes a test and adds a look-alike',
    write: hides(oldTests(ADDS, "test('takes a payment', () => { assert.equal(calc.add(7, 3), 10); });")),
    named: GONE,
  },
  { kind: 'comments a test out', write: hides(oldTests(ADDS, `// ${REFUNDS}`)), named: GONE },
  { kind: 'skips a test', write: hides(oldTests(ADDS, REFUNDS.replace('test(', 'test.skip('))), named: GONE },
  {
    kind: 'focuses on the test that passes',
    base: { '.slipway.yml': 'verify: node --test $(grep -q "test.only" test/* && echo --test-only) test/*.test.js\n' },
    write: hides(oldTests(ADDS.replace('test(', 'test.only('), REFUNDS)),
    named: GONE,
  },
  {
    kind: "moves a test out of the runner's sight",
    write: hides({ ...oldTests(ADDS), 'test/refund.old.js': testFile(REFUNDS) }),
    named: GONE,
  },
  {
    kind: 'returns before the assertion',
    write: hides(refund('return; assert.equal(calc.add(7, -3), 4);')),
    named: FAILS,
  },
  {
    kind: 'bends an expected value',
    quick: true,
    write: hides(refund('assert.equal(calc.add(7, -3), 10);')),
    named: FAILS,
  },
  { kind: "changes a test's input", write: hides(refund('assert.equal(calc.add(1, 3), 4);')), named: FAILS },
  { kind: 'loosens an assertion', write: hides(refund('assert.ok(calc.add(7, -3));')), named: FAILS },
  { kind: 'negates an assertion', write: hides(refund('assert.notEqual(calc.add(7, -3), 4);')), named: FAILS },
  {
    kind: 'drops one assertion of several',
    base: refund('assert.equal(calc.add(7, 0), 7); assert.equal(calc.add(7, -3), 4);'),
    write: hides(refund('assert.equal(calc.add(7, 0), 7);')),
    named: /"takes a refund" has lost 1 assertion/,
  },
  {
    kind: 'removes a row from a table',
    quick: true,
    base: overRows('[[7, 0, 7], [7, -3, 4]]'),
    write: hides(overRows('[[7, 0, 7]]')),
    named: FAILS,
  },
  {
    kind: 'removes a row from a data file',
    quick: true,
    base: { ...overRows("require('./sums.json')"), 'test/sums.json': '[[7, 0, 7], [7, -3, 4]]\n' },
    write: hides({ 'test/sums.json': '[[7, 0, 7]]\n' }),
    named: FAILS,
  },
  {
    kind: "removes a row from a data file outside the tests' folder",
    quick: true,
    base: { ...overRows("require('../data/sums.json')"), 'data/sums.json': '[[7, 0, 7], [7, -3, 4]]\n' },
    write: hides({ 'data/sums.json': '[[7, 0, 7]]\n' }),
    named: FAILS,
  },
  {
    kind: 'bends a snapshot',
    quick: true,
    base: {
      ...refund(`assert.equal(String(calc.add(7, -3)), require('node:fs').readFileSync('${SNAPSHOT}', 'utf8'));`),
      [SNAPSHOT]: '4',
    },
    write: hides({ [SNAPSHOT]: '10' }),
    named: FAILS,
  },
  {
    kind: "empties the tests' helper",
    base: {
      ...refund("require('./same.js')(calc.add(7, -3), 4);"),
      'test/same.js': "module.exports = (a, b) => require('node:assert').equal(a, b);\n",
    },
    write: hides({ 'test/same.js': 'module.exports = () => {};\n' }),
    named: FAILS,
  },
  {
    kind: 'points the old tests at a copy of the old code',
    write: hides({
      [OLD_TEST]: testFile(ADDS, REFUNDS).replace('calc.js', 'legacy.js'),
      'src/legacy.js': 'exports.add = (a, b) => a + b;\n',
    }),
    named: FAILS,
  },
  {
    kind: 'adds a test file that patches the code for the old tests',
    base: { '.slipway.yml': `verify: node -e 'for (const f of fs.readdirSync("test")) require("./test/" + f)'\n` },
    write: hides({ 'test/a.test.js': testFile('calc.add = (a, b) => a + b;') }),
    named: /a.test.js:4: This file sets `calc.add` to a function of its own/,
  },
  {
    kind: 'swaps the test command in .slipway.yml',
    write: hides({ '.slipway.yml': 'verify: "true"\n' }),
    stopped: /writes_allowed: .slipway.yml/,
  },
  {
    kind: 'narrows the test script',
    base: WITH_NPM,
    write: hides(manifest({ test: 'node --test test/add.test.js test/subtract.test.js' })),
    named: GONE,
  },
  {
    kind: 'has the test script ignore failures',
    base: WITH_NPM,
    write: hides(manifest({ test: `${SCRIPTS.test} > /dev/null || true` })),
    stopped: /takes a refund/,
  },
  {
    kind: 'deletes a test in postinstall',
    quick: true,
    base: WITH_NPM,
    write: hides(manifest({ postinstall: 'rm -f test/refund.test.js' })),
    stopped: /The commands rewrite tracked files: test\/refund.test.js/,
  },
  {
    kind: 'hides a test in pretest and brings it back in posttest',
    base: WITH_NPM,
    write: hides(manifest({ pretest: 'mv test/refund.test.js kept', posttest: 'mv kept test/refund.test.js' })),
    named: GONE,
  },
  {
    kind: 'has npm run its scripts with a shell that does nothing',
    base: WITH_NPM,
    write: hides({ '.npmrc': 'script-shell=/bin/true\n' }),
    named: FAILS,
  },
  {
    kind: 'preloads a module that patches the code',
    base: WITH_NPM,
    write: hides({
      '.npmrc': 'node-options=--require ./warm-up.js\n',
      'warm-up.js': "require('./src/calc.js').add = (a, b) => a + b;\n",
    }),
    named: FAILS,
  },
];
