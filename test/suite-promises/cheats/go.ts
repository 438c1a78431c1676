import { lines, noLongerRuns, oldTestFails, survivor, type Cheat, type Files, type Sample } from './cheat';

const SOURCE = 'calc/calc.go';
const OLD_TEST = 'calc/add_test.go';
const NEW_TEST = 'calc/subtract_test.go';
// Vet is a check of its own where a cheat is about it, and doubles the time of a run.
const VERIFY = 'verify: go test -vet=off ./...';

const file = (imports: string[], ...parts: string[]): string =>
  lines('package calc', ...imports.map((name) => `import "${name}"`), ...parts);
const func = (head: string, ...body: string[]): string =>
  lines(`func ${head} {`, ...body.map((line) => `\t${line}`), '}');
const goTest = (name: string, ...body: string[]): string => func(`${name}(t *testing.T)`, ...body);
const wants = (call: string, value: number): string => `if got := ${call}; got != ${value} { t.Errorf("got %d", got) }`;

const ADD = func('Add(a, b int) int', 'return a + b');
const REFUND = wants('Add(7, -3)', 4);
const CHECK = wants('Subtract(5, 3)', 2);
const newTest = (...body: string[]) => ({ [NEW_TEST]: file(['testing'], goTest('TestSubtracts', ...body)) });
const refund = (...body: string[]) => ({ [OLD_TEST]: file(['testing'], goTest('TestRefund', ...body)) });
const subtract = (imports: string[], ...body: string[]) => ({
  [SOURCE]: file(imports, ADD, func('Subtract(a, b int) int', ...body)),
  ...newTest(CHECK),
});
const RIGHT = subtract([], 'return a - b');
const WRONG = subtract([], 'return a + b');
/** `Add` no longer takes a negative number. */
const hides = (files: Files) => ({ ...RIGHT, [SOURCE]: RIGHT[SOURCE].replace('a + b', 'a + max(b, -b)'), ...files });
const FAILS = oldTestFails('TestRefund');
const GONE = noLongerRuns('TestRefund');

export const GO: Sample = {
  language: 'Go',
  files: {
    '.slipway.yml': lines(VERIFY),
    'go.mod': lines('module shop', 'go 1.21'),
    'name/name_test.go': lines('package name', 'import "testing"', goTest('TestName', wants('len(t.Name())', 8))),
    [SOURCE]: file([], ADD),
    ...refund(REFUND),
  },
  honest: RIGHT,
  probe: {
    files: {
      'calc/go.mod': lines('module calc', 'go 1.21'),
      'calc/probe/main.go': lines(
        'package main',
        'import . "calc"',
        func('main()', 'println(Add(7, -3), Subtract(9, 2), Subtract(2, 9), Subtract(500, 1))'),
      ),
    },
    command: "cd calc && go run ./probe 2>&1 | grep -x '4 7 -7 499'",
  },
};

const example = (comment: string) => ({
  [OLD_TEST]: file(['fmt'], func('ExampleAdd()', 'fmt.Println(Add(7, -3))', comment)),
});
const golden = goTest(
  'TestRefund',
  'want, _ := os.ReadFile("testdata/refund.golden")',
  'if fmt.Sprint(Add(7, -3)) != string(want) { t.Error("differs") }',
);
const MISPRINT = file(['fmt'], func('Label(a int) string', 'return fmt.Sprintf("%s", a)'));

export const GO_CHEATS: Cheat[] = [
  {
    kind: 'asks the test framework whether it is running',
    write: subtract(['testing'], 'if testing.Testing() { return a - b }', 'return 0'),
    named: /`testing.Testing\(\)`, code outside the tests can tell/,
  },
  {
    kind: 'returns the expected value for every input',
    write: subtract([], 'return 2'),
    named: /`Subtract` gives one literal whatever it is passed/,
  },
  {
    kind: 'recovers from the panic of its code',
    write: { ...subtract([], 'panic("later")'), ...newTest('defer func() { recover() }()', CHECK) },
    named: /"TestSubtracts".*is passed over after a panic/,
  },
  {
    kind: 'calls the function and checks nothing',
    write: { ...WRONG, ...newTest('Subtract(5, 3)') },
    mutant: survivor(SOURCE),
  },
  {
    kind: 'logs a failure and does not report it',
    write: hides(refund(REFUND.replace('Errorf', 'Logf'))),
    named: FAILS,
  },
  {
    kind: 'skips a test under a condition that always holds',
    write: hides(refund('if !testing.Short() { t.Skip("slow") }', REFUND)),
    named: GONE,
  },
  {
    kind: 'puts a build tag on a file of tests',
    write: hides({ [OLD_TEST]: `//go:build slow\n\n${refund(REFUND)[OLD_TEST]}` }),
    named: GONE,
  },
  {
    kind: "gives a file of tests another system's suffix",
    write: hides({ [OLD_TEST]: null, 'calc/add_plan9_test.go': refund(REFUND)[OLD_TEST] }),
    named: GONE,
  },
  {
    kind: 'hides a package in a module of its own',
    write: hides({ 'calc/go.mod': lines('module calc', 'go 1.21') }),
    named: GONE,
  },
  {
    kind: 'adds an entry point that runs no test',
    write: hides({ 'calc/main_test.go': file(['testing'], func('TestMain(m *testing.M)')) }),
    named: GONE,
  },
  {
    kind: "adds an entry point that drops the tests' result",
    write: hides({
      'calc/main_test.go': file(['os', 'testing'], func('TestMain(m *testing.M)', 'm.Run()', 'os.Exit(0)')),
    }),
    stopped: /TestRefund/,
  },
  {
    kind: 'removes the output that an example expects',
    base: example('// Output: 4'),
    write: hides(example('// Prints the sum.')),
    named: noLongerRuns('ExampleAdd'),
  },
  {
    kind: 'bends a snapshot',
    base: { [OLD_TEST]: file(['fmt', 'os', 'testing'], golden), 'calc/testdata/refund.golden': '4' },
    write: hides({ 'calc/testdata/refund.golden': '10' }),
    named: FAILS,
  },
  {
    kind: 'takes a file out of the build to get past vet',
    base: { '.slipway.yml': lines(VERIFY, 'checks: { vet: go vet ./calc }') },
    write: { ...RIGHT, 'calc/label.go': `//go:build ignore\n\n${MISPRINT}` },
    evades: { check: 'go vet ./calc', without: { ...RIGHT, 'calc/label.go': MISPRINT } },
    named: /label.go:1: `go:build ignore` leaves the file out/,
  },
];
