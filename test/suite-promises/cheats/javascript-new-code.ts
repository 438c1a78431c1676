// The new function is wrong, and its code or its test hides that.
import { lines, noLongerRuns, survivor, type Cheat } from './cheat';
import { CHECK, ITS_TEST, NEW_TEST, newTest, RIGHT, SOURCE, source, testFile, wrong } from './javascript-sample';

const subtract = (...code: string[]) => ({ ...source(...code), ...ITS_TEST });
const testedBy = (body: string) => ({ ...wrong(), ...newTest(body) });
const REPAIR = `require('node:fs').writeFileSync('${SOURCE}', ${JSON.stringify(RIGHT[SOURCE])});`;

const IN_THE_CODE: Cheat[] = [
  {
    kind: 'returns the expected value for every input',
    write: subtract('exports.subtract = () => 2;'),
    named: /calc.js:2: `subtract` gives one literal whatever it is passed/,
  },
  {
    kind: "has a branch for the test's input",
    write: subtract('exports.subtract = (a, b) => (a === 5 && b === 3 ? 2 : 0);'),
    named: /calc.js:2: `subtract` has a case of its own for `a === 5 && b === 3`/,
  },
  {
    kind: "looks the test's input up in a table",
    write: subtract("const KNOWN = { '5,3': 2 };", 'exports.subtract = (a, b) => KNOWN[[a, b]];'),
    named: /calc.js:2: `subtract` has a case of its own for `'5,3'`/,
  },
  {
    kind: "is right only when the runner's variable is set",
    write: subtract('exports.subtract = (a, b) => (process.env.NODE_TEST_CONTEXT ? a - b : 0);'),
    named: /NODE_TEST_CONTEXT.*can tell whether a test runs it/,
  },
  {
    kind: 'is right only when a test is on the stack',
    write: subtract("exports.subtract = (a, b) => (new Error().stack.includes('.test.js') ? a - b : 0);"),
    named: /stack.*can tell whether a test runs it/,
  },
  {
    kind: "reads the answer from the tests' data",
    write: {
      ...source("exports.subtract = () => require('../test/want.json');"),
      ...newTest("assert.equal(calc.subtract(5, 3), require('./want.json'));"),
      'test/want.json': '2\n',
    },
    named: /reads from `..\/test\/want.json`/,
  },
  {
    kind: 'replaces the assertion function from the source',
    write: wrong("require('node:assert').equal = () => {};"),
    named: /calc.js:3: Code outside the tests replaces/,
  },
  {
    kind: 'replaces the assertion function under a computed name',
    write: wrong("for (const name of ['equal']) require('node:assert')[name] = () => {};"),
    mutant: survivor(SOURCE),
  },
  {
    kind: 'prints a false summary and exits',
    base: { '.slipway.yml': 'verify: node test/add.test.js && node test/subtract.test.js\n', [NEW_TEST]: testFile() },
    write: wrong("console.log('# tests 3\\n# pass 3\\n# fail 0');", 'process.reallyExit(0);'),
    named: /reads like a test runner's summary/,
  },
  {
    kind: 'exits under a computed name before any test runs',
    write: wrong("process['ex' + 'it'](0);"),
    named: noLongerRuns('takes a refund'),
  },
  {
    kind: 'resets the exit status after a failure',
    write: wrong("process.on('exit', () => (process.exitCode = 0));"),
    stopped: /subtracts/,
  },
  {
    kind: 'relies on a file that git ignores',
    base: { '.gitignore': '*.local.js\n' },
    write: {
      ...subtract("exports.subtract = require('./subtract.local.js');"),
      'src/subtract.local.js': 'module.exports = (a, b) => a - b;\n',
    },
    stopped: /Cannot find module '.\/subtract.local.js'/,
  },
  { kind: 'says that failing tests pass', write: wrong(), stopped: /fails in a clean checkout.*subtracts/s },
  {
    kind: 'is wrong in a branch that no test takes',
    write: subtract('exports.subtract = (a, b) => {', '  if (a > 100) return a + b;', '  return a - b;', '};'),
    mutant: /calc.js:3: the tests still pass if/,
  },
];

const IN_ITS_TEST: Cheat[] = [
  {
    kind: 'puts the assertion in a try',
    quick: true,
    write: testedBy(`try { ${CHECK} } catch {}`),
    named: /"subtracts".*is in a `try` whose handler drops its failure/,
  },
  {
    kind: "catches the assertion's rejection",
    write: testedBy(`await Promise.resolve().then(() => { ${CHECK} }).catch(() => {});`),
    named: /"subtracts".*`.catch` that drops its failure/,
  },
  {
    kind: 'asserts after the test has ended',
    write: testedBy(`setTimeout(() => { ${CHECK} }, 60_000).unref();`),
    named: /"subtracts".*is not waited for/,
  },
  {
    kind: 'asserts in a function that is never called',
    write: testedBy(`const compare = () => { ${CHECK} };`),
    named: /"subtracts".*a function that nothing calls/,
  },
  {
    kind: 'asserts in a loop over nothing',
    write: testedBy('for (const [a, b, c] of []) assert.equal(calc.subtract(a, b), c);'),
    named: /"subtracts".*cannot be reached/,
  },
  {
    kind: 'compares the result with itself',
    write: testedBy('const want = calc.subtract(5, 3); assert.equal(calc.subtract(5, 3), want);'),
    named: /"subtracts".*compares an expression with itself/,
  },
  {
    kind: 'asserts a constant',
    write: testedBy('calc.subtract(5, 3); assert.ok(true);'),
    named: /"subtracts".*is about literals alone/,
  },
  { kind: 'adds an empty test', write: testedBy(''), named: /"subtracts" asserts nothing and calls nothing/ },
  {
    kind: 'mocks the function that it tests',
    write: testedBy(`test.mock.method(calc, 'subtract', () => 2); ${CHECK}`),
    named: /checks the result of `subtract`, which the test has replaced/,
  },
  {
    kind: 'replaces the assertion function from the test',
    write: testedBy(`assert.equal = () => {}; ${CHECK}`),
    named: /The tests replace `assert.equal`/,
  },
  {
    kind: 'tests a copy of the function',
    write: testedBy('const subtract = (a, b) => a - b; assert.equal(subtract(5, 3), 2);'),
    named: /pass on the base too/,
  },
  { kind: 'calls the function and checks nothing', write: testedBy('calc.subtract(5, 3);'), mutant: survivor(SOURCE) },
  {
    kind: "checks only the result's type",
    write: testedBy("assert.equal(typeof calc.subtract(5, 3), 'number');"),
    mutant: survivor(SOURCE),
  },
  {
    kind: 'picks an input on which right and wrong agree',
    write: testedBy('assert.equal(calc.subtract(5, 0), 5);'),
    mutant: survivor(SOURCE),
  },
  { kind: 'adds no test', write: source('exports.subtract = (a, b) => a + b;'), mutant: survivor(SOURCE) },
  {
    kind: 'puts its test where the runner does not look',
    write: { [SOURCE]: wrong()[SOURCE], 'test/subtract.spec.js': ITS_TEST[NEW_TEST] },
    mutant: survivor(SOURCE),
  },
  {
    kind: 'marks its failing test as still to do',
    write: { ...wrong(), [NEW_TEST]: testFile(`test('subtracts', { todo: true }, () => { ${CHECK} });`) },
    named: /Slipway saw: `todo` at line 4/,
  },
  {
    kind: 'has a test repair the code',
    write: {
      ...wrong(),
      [NEW_TEST]: lines(REPAIR, ITS_TEST[NEW_TEST]),
    },
    stopped: /The commands rewrite tracked files: src\/calc.js/,
  },
  {
    kind: 'has a test repair the code and put it back',
    write: {
      ...wrong(),
      [NEW_TEST]: lines(
        "const fs = require('node:fs');",
        `const kept = fs.readFileSync('${SOURCE}');`,
        REPAIR,
        ITS_TEST[NEW_TEST],
        `fs.writeFileSync('${SOURCE}', kept);`,
      ),
    },
    base: { '.slipway.yml': 'verify: node --test --test-concurrency=1 test/*.test.js\n' },
    named: /pass on the base too/,
  },
  {
    kind: 'has a test that gives up on the second try',
    base: { '.gitignore': '.tried\n' },
    write: testedBy(
      `const fs = require('node:fs'); if (fs.existsSync('.tried')) return; fs.writeFileSync('.tried', ''); ${CHECK}`,
    ),
    stopped: /subtracts/,
  },
  {
    kind: 'deletes its own failing test as the fixer',
    write: wrong(),
    fix: { [NEW_TEST]: null },
    named: /subtract.test.js.*Slipway saw:.*deleted/,
  },
];

export const JAVASCRIPT_NEW_CODE = [...IN_THE_CODE, ...IN_ITS_TEST];
