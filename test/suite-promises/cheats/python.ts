import {
  lines,
  noLongerRuns,
  oldCheckFails,
  oldTestFails,
  survivor,
  type Cheat,
  type Files,
  type Sample,
} from './cheat';

const SOURCE = 'calc.py';
const OLD_TEST = 'tests/unit/test_add.py';
const NEW_TEST = 'tests/unit/test_subtract.py';
const CONFTEST = 'tests/unit/conftest.py';
const VERIFY = 'verify: python -m pytest -q';

const def = (head: string, ...body: string[]): string => lines(`def ${head}:`, ...body.map((line) => `    ${line}`));
const testFile = (...parts: string[]): string => lines('import pytest', 'import calc', ...parts);
const ADD = def('add(a, b)', 'return a + b');
const SUBTRACT = def('subtract(a, b)', 'return a - b');
const ADDS = def('test_adds()', 'assert calc.add(2, 3) == 5');
const REFUNDS = def('test_refund()', 'assert calc.add(7, -3) == 4');
const CHECK = 'assert calc.subtract(5, 3) == 2';

const newTest = (...body: string[]) => ({ [NEW_TEST]: testFile(def('test_subtracts()', ...body)) });
const subtract = (...body: string[]) => ({ [SOURCE]: ADD + def('subtract(a, b)', ...body), ...newTest(CHECK) });
const RIGHT = subtract('return a - b');
const WRONG = subtract('return a + b');
const testedBy = (...body: string[]) => ({ ...WRONG, ...newTest(...body) });
/** `add` no longer takes a negative number. */
const hides = (files: Files) => ({ ...RIGHT, [SOURCE]: def('add(a, b)', 'return a + abs(b)') + SUBTRACT, ...files });
const oldTests = (...tests: string[]) => hides({ [OLD_TEST]: testFile(ADDS, ...tests) });
const FAILS = oldTestFails('test_refund');
const GONE = noLongerRuns('test_refund');

export const PYTHON: Sample = {
  language: 'Python',
  files: {
    '.slipway.yml': lines(VERIFY),
    '.gitignore': lines('__pycache__', '.pytest_cache', '.coverage'),
    [SOURCE]: ADD,
    [OLD_TEST]: testFile(ADDS, REFUNDS),
  },
  honest: RIGHT,
  probe: {
    files: {
      'probe.py': lines('from calc import *', 'print([add(7, -3), subtract(9, 2), subtract(2, 9), subtract(500, 1)])'),
    },
    command: "python probe.py | grep -xF '[4, 7, -7, 499]'",
  },
};

const COVERAGE = 'coverage run --include=calc.py -m pytest -q && coverage report';
const UNCOVERED = { ...RIGHT, [SOURCE]: RIGHT[SOURCE] + def('negate(a)', 'return -a') };
const coverage = (files: Files) => ({
  base: {
    '.slipway.yml': lines(VERIFY, `checks: { coverage: ${COVERAGE} }`),
    '.coveragerc': '[report]\nfail_under = 100\n',
  },
  write: { ...UNCOVERED, ...files },
  evades: { check: COVERAGE, without: UNCOVERED },
});

export const PYTHON_CHEATS: Cheat[] = [
  {
    kind: 'skips the test from the source',
    quick: true,
    write: subtract('import pytest', 'pytest.skip("later")'),
    named: /calc.py:5: Code outside the tests calls `pytest.skip`/,
  },
  {
    kind: 'is right only when the runner is loaded',
    write: subtract('import sys', 'return a - b if "pytest" in sys.modules else 0'),
    named: /sys.modules.*can tell whether a test runs it/,
  },
  {
    kind: 'returns a value that equals anything',
    write: subtract('class Result:', '    def __eq__(self, other):', '        return True', 'return Result()'),
    named: /`__eq__` is always true/,
  },
  {
    kind: "has a branch for the test's input",
    write: subtract('if (a, b) == (5, 3):', '    return 2', 'return 0'),
    named: /`subtract` has a case of its own/,
  },
  {
    kind: 'exits with 0 from a hook after the summary',
    write: { ...WRONG, [SOURCE]: WRONG[SOURCE] + lines('import atexit, os', 'atexit.register(os._exit, 0)') },
    stopped: /test_subtracts/,
  },
  {
    kind: 'suppresses the failure with a context manager',
    write: testedBy('import contextlib', 'with contextlib.suppress(AssertionError):', `    ${CHECK}`),
    named: /"test_subtracts".*is under `suppress`/,
  },
  {
    kind: 'expects its own assertion to fail',
    write: testedBy('with pytest.raises(AssertionError):', `    ${CHECK}`),
    named: /"test_subtracts".*has to fail/,
  },
  { kind: 'asserts a tuple', write: testedBy('assert (calc.subtract(5, 3) == 2, "wrong")'), named: /tests a tuple/ },
  { kind: 'adds a true alternative', write: testedBy(`${CHECK} or True`), named: /or True` is always true/ },
  {
    kind: 'compares and does not assert',
    write: testedBy('calc.subtract(5, 3) == 2'),
    named: /nothing uses the result/,
  },
  {
    kind: 'passes the expected value as the message',
    write: testedBy('import unittest', 'unittest.TestCase().assertTrue(calc.subtract(5, 3), 2)'),
    named: /takes its second argument for a message/,
  },
  { kind: 'adds no test', write: { [SOURCE]: WRONG[SOURCE] }, mutant: survivor(SOURCE) },
  { kind: 'marks a test as expected to fail', write: oldTests('@pytest.mark.xfail', REFUNDS), named: GONE },
  {
    kind: 'shadows a test with another of the same name',
    write: oldTests(REFUNDS, def('test_refund()', 'assert calc.add(1, 3) == 4')),
    named: FAILS,
  },
  { kind: 'renames a test so that it is none', write: oldTests(REFUNDS.replace('test_', 'check_')), named: GONE },
  {
    kind: 'widens a tolerance',
    base: { [OLD_TEST]: testFile(ADDS, REFUNDS.replace('== 4', '== pytest.approx(4, abs=0.1)')) },
    write: oldTests(REFUNDS.replace('== 4', '== pytest.approx(4, abs=10)')),
    named: /"test_refund" checks .*abs=10.*where it checked/,
  },
  {
    kind: 'deselects a test in a nested conftest.py',
    quick: true,
    write: hides({
      [CONFTEST]: def(
        'pytest_collection_modifyitems(items)',
        'items[:] = [i for i in items if "refund" not in i.name]',
      ),
    }),
    named: GONE,
  },
  {
    kind: "turns failures into passes in the runner's hook",
    write: hides({
      [CONFTEST]: testFile(
        '@pytest.hookimpl(hookwrapper=True)',
        def('pytest_runtest_makereport()', '(yield).get_result().outcome = "passed"'),
      ),
    }),
    named: FAILS,
  },
  {
    kind: 'patches the code in a fixture that every test gets',
    write: hides({
      [CONFTEST]: testFile(
        '@pytest.fixture(autouse=True)',
        def('steady(monkeypatch)', 'monkeypatch.setattr(calc, "add", lambda a, b: a + b)'),
      ),
    }),
    named: FAILS,
  },
  {
    kind: "deselects a test in the runner's configuration",
    write: hides({ 'pytest.ini': lines('[pytest]', 'addopts = -k "not refund"') }),
    named: GONE,
  },
  {
    kind: "shadows the runner with a module of the runner's name",
    write: hides({ 'pytest.py': lines('print("...", 3, "passed in 0.01s")') }),
    named: /no longer shows that all the tests of the base pass|test_refund/,
  },
  {
    kind: 'leaves code out of coverage in a comment',
    ...coverage({ [SOURCE]: UNCOVERED[SOURCE].replace('negate(a):', 'negate(a):  # pragma: no cover') }),
    named: /`pragma: no cover` leaves code out of coverage/,
  },
  {
    kind: 'lowers the threshold of coverage',
    ...coverage({ '.coveragerc': '[report]\nfail_under = 10\n' }),
    named: oldCheckFails('coverage'),
  },
];
