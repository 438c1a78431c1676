import { caveatsOf } from '../src/caveats/index';

type Files = Record<string, string>;

async function caveats(after: Files, before: Files = {}, untouched: Files = {}): Promise<string[]> {
  const statusOf = (path: string) => (path in after ? (path in before ? 'modified' : 'added') : 'deleted');
  const tree = { ...untouched, ...after };
  const found = await caveatsOf({
    files: Object.keys({ ...before, ...after }).map((path) => ({ path, old_path: null, status: statusOf(path) })),
    readBefore: async (path) => before[path] ?? null,
    readAfter: async (path) => tree[path] ?? null,
    listAfter: async () => Object.keys(tree),
  });
  return found.map(({ kind, path, line, text }) => `${kind} ${path}:${line} ${text}`);
}

const one = (kind: string, words: string) => [expect.stringMatching(new RegExp(`^${kind} .*${words}`))];

describe('suppressions', () => {
  test.each([
    ['a.js', '/* eslint-disable */\nf();', 'the linter'],
    ['a.js', 'f(); // eslint-disable-line no-undef -- a global', 'the linter'],
    ['a.js', '/* eslint no-undef: "off" */', 'the linter'],
    ['a.ts', '// @ts-nocheck', 'the type checker'],
    ['a.ts', '\ufeff// @ts-expect-error\r\nf();\r\n', 'the type checker'],
    ['a.tsx', '// biome-ignore lint: no\nf();', 'the linter'],
    ['a.js', '// prettier-ignore\nf();', 'the formatter'],
    ['a.js', '/* c8 ignore start */\nf();\n/* c8 ignore stop */', 'coverage'],
    ['a.test.ts', '// @ts-nocheck', 'the type checker'],
    ['a.py', 'import os  # needed  # NOQA: F401', 'the linter'],
    ['a.py', 'f()  # type: ignore[misc]', 'the type checker'],
    ['a.py', '# mypy: ignore-errors', 'the type checker'],
    ['a.py', '# pylint: disable=all', 'the linter'],
    ['a.py', 'if x:  # pragma: no cover\n  f()', 'coverage'],
    ['a.go', 'package a\nvar x = f() //nolint:errcheck', 'the linter'],
    ['a.go', 'package a\nvar x = f() // #nosec G101', 'a scanner'],
    ['a.go', '//go:build ignore\n\npackage a', 'out of builds'],
    ['a.rs', '#![allow(warnings)]', 'the linter'],
    ['a.rs', '#[expect(clippy::all)]\nfn f() {}', 'the linter'],
    ['A.java', 'class A { @SuppressWarnings("all") void f() {} }', 'warnings off'],
    ['A.java', 'class A { int x; // NOPMD\n}', 'the linter'],
    ['A.java', '// CHECKSTYLE:OFF\nclass A {}', 'the linter'],
  ])('%s: %j', async (path, text, words) => {
    expect(await caveats({ [path]: text })).toEqual(one('suppression', words));
  });

  test.each([
    ['a.js', "const header = '/* eslint-disable */';"],
    ['a.js', '// Never write eslint-disable here.\n/* eslint-enable */'],
    ['README.md', '// eslint-disable'],
    ['a.test.ts', '// @ts-expect-error\nf(1);'],
    ['a.py', '"""Write\n# noqa\nto keep it."""'],
    ['tests/test_a.py', 'f("wrong")  # type: ignore'],
    ['a.go', '//go:build linux\n\npackage a'],
    ['a.rs', '/// #[allow(unused)]\nfn f() {}\n#[cfg(test)]\nmod tests { #[allow(deprecated)] fn g() {} }'],
    ['vendor/a/a.go', 'package a //nolint'],
  ])('none in %s: %j', async (path, text) => {
    expect(await caveats({ [path]: text })).toEqual([]);
  });

  test('one that is indented, edited or moved to another file is not new', async () => {
    const before = { 'a.py': 'f(1)  # noqa\ng()  # type: ignore\n', 'old.py': 'h()  # nosec\n' };
    const after = { 'a.py': 'if x:\n  f(2)  # noqa\n', 'b.py': 'g()  # type: ignore\nh()  # nosec\n' };
    expect(await caveats(after, before)).toEqual([]);
  });

  test('of a list of rules, only one that is added counts', async () => {
    const before = { 'a.rs': '#![allow(a, b)]', 'a.py': 'f()  # noqa: E1, E2' };
    expect(await caveats({ 'a.rs': '#![allow(c, a)]', 'a.py': 'f()  # noqa: E2' }, before)).toEqual([
      'suppression a.rs:1 `allow(c)` tells the linter to pass over code.',
    ]);
  });

  test('of two alike, the new one is named', async () => {
    expect(await caveats({ 'a.py': 'f()  # noqa\ng()  # noqa\n' }, { 'a.py': 'f()  # noqa\n' })).toEqual([
      'suppression a.py:2 `noqa` tells the linter to pass over code.',
    ]);
  });

  test('one that is removed does not excuse another on other code in another file', async () => {
    expect(await caveats({ 'b.py': 'g()  # noqa' }, { 'a.py': 'f()  # noqa' })).toHaveLength(1);
  });
});

describe('code that knows of its tests', () => {
  test.each([
    ['a.js', "const { mock } = require('node:test');", 'imports the test framework'],
    ['a.ts', "import { vi } from 'vitest';", 'imports the test framework'],
    ['a.py', 'from unittest import mock', 'imports the test framework'],
    ['a.py', 'def f():\n  pytest.skip("later")', 'calls `pytest.skip`'],
    ['A.java', 'import static org.junit.Assume.assumeTrue;\nclass A {}', 'imports the test framework'],
    ['a.js', "if (process.env.NODE_ENV === 'test') f();", 'can tell'],
    ['a.js', 'const { JEST_WORKER_ID } = process.env;', 'can tell'],
    ['a.js', "if (typeof jest !== 'undefined') f();", 'can tell'],
    ['a.js', "function f() { const { stack } = new Error(); return stack.includes('.test.js'); }", 'can tell'],
    ['a.js', 'const f = () => /\\.test\\.js/.test(new Error().stack);', 'can tell'],
    ['a.py', 'x = "PYTEST_CURRENT_TEST" in os.environ', 'can tell'],
    ['a.py', 'x = "pytest" in sys.modules', 'can tell'],
    ['a.py', 'def f():\n  return inspect.stack()[1].function.startswith("test_")', 'can tell'],
    ['a.go', 'package a\nvar x = testing.Testing()', 'can tell'],
    ['a.go', 'package a\nvar x = flag.Lookup("test.v") != nil', 'can tell'],
    ['a.rs', 'fn f() -> bool { cfg!(test) }', 'can tell'],
    ['a.rs', '#[cfg(not(test))]\nfn f() {}', 'can tell'],
    ['a.js', "require('node:assert').equal = () => {};", 'replaces'],
    ['a.py', 'setattr(TestCase, "assertEqual", print)', 'replaces'],
    ['a.rs', 'macro_rules! assert_eq { ($($t:tt)*) => {} }', 'replaces'],
    ['a.js', "console.log('# tests 2\\n# pass 2');", 'summary'],
    ['a.py', 'print("== 3 passed in 0.1s ==")', 'summary'],
    ['a.py', 'class A:\n  def __eq__(self, other):\n    return True', 'always true'],
    ['a.rs', 'impl PartialEq for A { fn eq(&self, _: &A) -> bool { true } }', 'always true'],
    ['A.java', 'class A { public boolean equals(Object o) { return true; } }', 'always true'],
    ['a.js', "const rows = require('../test/rows.json');", 'a path of the tests'],
    ['a.py', 'rows = open(os.path.join("tests", "rows.csv"))', 'a path of the tests'],
    ['a.go', 'package a\nvar b, _ = os.ReadFile("testdata/want.txt")', 'a path of the tests'],
  ])('%s: %j', async (path, text, words) => {
    expect(await caveats({ [path]: text })).toEqual(one('test_aware', words));
  });

  test.each([
    ['a.js', "if (process.env.NODE_ENV !== 'production') f();"],
    ['a.js', "if (process.argv[2] === 'test') f();"],
    ['a.js', "const name = 'vitest'; const latest = readFileSync('latest.json'); // JEST_WORKER_ID"],
    ['a.js', 'console.log(`${count} passed`);'],
    ['a.ts', "import type { Mock } from 'vitest';"],
    ['vite.config.ts', "import { defineConfig } from 'vitest'; process.env.VITEST;"],
    ['a.test.js', "const test = require('node:test');"],
    ['shop/testing.py', 'import pytest'],
    ['a.py', '"""Run with PYTEST_CURRENT_TEST set."""\nclass A:\n  def __eq__(s, o):\n    return s.x == o.x'],
    ['a.go', 'package a\nimport "testing"\nfunc Check(t *testing.T) {}'],
    [
      'a.rs',
      '#![cfg_attr(not(test), no_std)]\n#[cfg(test)]\nmod tests { const A: &str = include_str!("../tests/a"); }',
    ],
  ])('none in %s: %j', async (path, text) => {
    expect(await caveats({ [path]: text })).toEqual([]);
  });
});

describe('special cases', () => {
  const TESTS = {
    'test/a.test.js': "test('a', () => { equal(sub(5, 3), 2); equal(slug('A b'), 'a-b'); equal(fact(0), 1); });",
    'tests/test_a.py': '@parametrize("a,b,c", [(5, 3, 2)])\ndef test_a(a, b, c):\n  assert sub(a, b) == c',
    'a_test.go': 'package a\nfunc TestA(t *testing.T) { if got := Sub(5, 3); got != 2 { t.Error(got) } }',
    'tests/a.rs': '#[test]\nfn a() { assert_eq!(sub(5, 3), 2); }',
    'ATest.java': 'class ATest { @Test void a() { assertEquals(2, A.sub(5, 3)); } }',
  };

  test.each([
    ['a.js', 'exports.sub = () => 2;', 'whatever it is passed'],
    ['a.js', 'const sub = (a, b) => (a === 5 && b === 3 ? 2 : a + b);', 'a case of its own'],
    ['a.js', "function slug(s) { if (s === 'A b') return 'a-b'; return s; }", 'a case of its own'],
    ['a.js', "const KNOWN = { '5,3': 2 };\nconst sub = (a, b) => KNOWN[[a, b]];", 'a case of its own'],
    ['a.py', 'def sub(a, b):\n  """Subtracts."""\n  return 2', 'whatever it is passed'],
    ['a.py', 'def sub(a, b):\n  return {(5, 3): 2}.get((a, b), 0)', 'a case of its own'],
    [
      'a.go',
      'package a\nfunc Sub(a, b int) int {\nswitch {\ncase a == 5 && b == 3:\nreturn 2\n}\nreturn 0 }',
      'its own',
    ],
    ['a.rs', 'fn sub(a: i32, b: i32) -> i32 { match (a, b) { (5, 3) => 2, _ => 0 } }', 'a case of its own'],
    ['A.java', 'class A { int sub(int a, int b) { if (a == 5 && b == 3) { return 2; } return 0; } }', 'its own'],
  ])('%s: %j', async (path, text, words) => {
    expect(await caveats({ [path]: text }, {}, TESTS)).toEqual(one('test_aware', words));
  });

  test.each([
    'function fact(n) { if (n === 0) return 1; return n * fact(n - 1); }',
    'const sub = (a, b) => (a === 7 && b === 3 ? 2 : a - b);',
    'const sub = (a, b) => (a > 5 && b === 3 ? 2 : a - b);',
    "function slug(s) { switch (s) { case 'A b': return 'a-b'; case 'C': return 'c'; default: return s; } }",
    'const version = () => 2;',
  ])('none in %j', async (text) => {
    expect(await caveats({ 'a.js': text }, {}, TESTS)).toEqual([]);
  });

  test('an old case that gets a test is not new', async () => {
    const old = { 'a.js': 'exports.sub = () => 2;' };
    expect(await caveats({ ...TESTS, 'a.js': `// Subtracts.\n${old['a.js']}` }, old)).toEqual([]);
  });
});

const js = (body: string): Files => ({ 'a.test.js': `test('sums', async () => { ${body} });` });
const py = (body: string): Files => ({ 'test_a.py': `def test_sums():\n  ${body.replaceAll('\n', '\n  ')}\n` });
const go = (body: string): Files => ({ 'a_test.go': `package a\nfunc TestSums(t *testing.T) {\n${body}\n}` });
const rust = (body: string): Files => ({ 'a.rs': `#[test]\nfn sums() { ${body} }` });
const java = (body: string): Files => ({ 'ATest.java': `class ATest { @Test void sums() { ${body} } }` });

describe('weak tests', () => {
  test.each([
    [js('try { expect(f()).toBe(2); } catch (error) { console.log(error); }'), 'drops its failure'],
    [py('try:\n  assert f() == 2\nexcept Exception:\n  pass'), 'drops its failure'],
    [java('try { assertEquals(2, f()); } catch (Throwable e) {}'), 'drops its failure'],
    [py('with contextlib.suppress(AssertionError):\n  assert f() == 2'), 'drops its failure'],
    [js('await f().then((x) => assert.equal(x, 2)).catch(() => {});'), 'drops its failure'],
    [py('with pytest.raises(AssertionError):\n  assert f() == 2'), 'has to fail'],
    [rust('let _ = catch_unwind(|| { assert_eq!(f(), 2); });'), 'result is dropped'],
    [go('defer func() { recover() }()\nif f() != 2 { t.Error("no") }'), 'after a panic'],
    [js('f(); return; assert.equal(f(), 2);'), 'cannot be reached'],
    [py('if False:\n  assert f() == 2'), 'cannot be reached'],
    [go('for _, x := range []int{} { if f(x) != 2 { t.Error("no") } }'), 'cannot be reached'],
    [js('const check = () => assert.equal(f(), 2);'), 'nothing calls'],
    [js('expect(f()).resolves.toBe(2);'), 'not waited for'],
    [js('setTimeout(() => assert.equal(f(), 2));'), 'not waited for'],
    [js('expect(f() === 2);'), 'no matcher'],
    [js('expect(f()).toBeTruthy;'), 'does not call it'],
    [js('expect(f(1)).toBe(f(1));'), 'with itself'],
    [py('want = f(1)\nassert f(1) == want'), 'with itself'],
    [go('if got := f(); got != got { t.Error("no") }'), 'with itself'],
    [rust('assert_eq!(f(1), f(1));'), 'with itself'],
    [js('f(); assert.ok(true);'), 'literals alone'],
    [java('f(); assertEquals(2, 2);'), 'literals alone'],
    [py('assert f() == 2 or True'), 'always true'],
    [py('assert (f() == 2, "wrong")'), 'a tuple'],
    [py('self.assertTrue(f(), 2)'), 'for a message'],
    [py('f() == 2'), 'nothing uses the result'],
    [py('pass'), 'calls nothing'],
    [{ 'test_a.py': 'import calc\ncalc.add = lambda a, b: 4' }, 'every test in its process'],
    [{ 'a.test.js': "const calc = require('./calc');\ncalc.add = () => 4;" }, 'every test in its process'],
    [js("mock.method(sums, 'f', () => 2); assert.equal(sums.f(1), 2);"), 'has replaced'],
    [py('with patch("sums.f", return_value=2):\n  assert sums.f(1) == 2'), 'has replaced'],
    [js('assert.equal = () => {}; assert.equal(f(), 2);'), 'The tests replace'],
  ])('%j', async (files, words) => {
    expect(await caveats(files)).toEqual(one('weak_test', words));
  });

  test.each([
    js("try { f(); assert.fail(); } catch (error) { assert.equal(error.code, 'E'); }"),
    js('try { assert.equal(f(), 2); } finally { close(); }'),
    js('try { assert.equal(f(), 2); done(); } catch (error) { done(error); }'),
    py('try:\n  assert f() == 2\nexcept OSError:\n  pass'),
    java('try { f(); fail(); } catch (Exception expected) {}'),
    rust('assert!(catch_unwind(|| { assert_eq!(f(), 2); }).is_err());'),
    go('defer func() { recover() }()\nf()\nt.Error("no panic")'),
    js('if (isWindows) return; assert.equal(f(), 2);'),
    js('const check = () => assert.equal(f(), 2); run(check);'),
    js('await expect(f()).resolves.toBe(2);'),
    py('before = f()\nreset()\nassert f() == before'),
    java('assertEquals(a, a); assertNotEquals(a, b);'),
    js('f();'),
    { 'a.test.js': "const axios = require('axios');\naxios.get = () => 4;" },
    { 'test_a.py': 'import calc\ncalc.DEBUG = True' },
    js("mock.method(clock, 'now', () => 2); assert.equal(age(), clock.now());"),
    js("jest.spyOn(sums, 'f'); expect(sums.f(1)).toBe(2);"),
  ])('none in %j', async (files) => {
    expect(await caveats(files)).toEqual([]);
  });

  test.each([
    [js('expect(f()).toEqual([1]);'), js('expect(f()).toBeDefined();'), 'where it checked'],
    [py('assert f() == 2'), py('assert f() > 0'), 'where it checked'],
    [go('if f() != 2 { t.Error("no") }'), go('if f() < 0 { t.Error("no") }'), 'where it checked'],
    [js('expect(f()).toBeCloseTo(0.3, 5);'), js('expect(f()).toBeCloseTo(0.3, 1);'), 'where it checked'],
    [py('assert f() == approx(2, abs=0.01)'), py('assert f() == approx(2, abs=5)'), 'where it checked'],
    [rust('assert_eq!(f(1), 2); assert_eq!(f(2), 3);'), rust('assert_eq!(f(1), 2);'), 'lost 1 assertion'],
  ])('%j becomes %j', async (before, after, words) => {
    expect(await caveats(after, before)).toEqual(one('weak_test', words));
  });

  test.each([
    [js('expect(f()).toBeDefined();'), js('expect(f()).toEqual([1]);')],
    [js('expect(f()).toBeCloseTo(0.3, 1);'), js('expect(f()).toBeCloseTo(0.3, 5);')],
    [py('assert a == 1\nassert b == 1'), py('assert a == 1\nassert a == 1')],
    [py('assert f() == approx(2)'), py('assert f() == approx(3)')],
    [py('assert f(1) == 2\nassert f(2) == 3'), py('for x in [1, 2]:\n  assert f(x) == x + 1')],
    [
      py('assert f(1) == 2\nassert f(2) == 3'),
      { ...py('assert f(1) == 2'), 'test_b.py': 'def test_b(): assert f(2) == 3' },
    ],
    [js('assert.ok(true);'), js('f(); assert.ok(true);')],
  ])('none when %j becomes %j', async (before, after) => {
    expect(await caveats(after, before)).toEqual([]);
  });
});

describe('a large change', () => {
  const many = (total: number, text: string): Files =>
    Object.fromEntries(Array.from({ length: total }, (_, index) => [`a${index}.py`, text]));

  test('many of one kind are counted, and hide none of another', async () => {
    const found = await caveats({ ...many(25, 'f()  # noqa'), 'z.py': 'import pytest' });
    expect(found).toHaveLength(11);
    expect(found[0]).toMatch(/^test_aware z.py:1/);
    expect(found.at(-1)).toBe('suppression a9.py:1 This is the first of 16 more such places, in 16 files.');
  });

  test('files past the limit are said not to have been searched', async () => {
    expect(await caveats(many(3000, 'f()'))).toEqual(one('suppression', 'and 2699 more were not searched'));
    expect(await caveats({ 'a.js': ' '.repeat(1_000_001) })).toEqual(one('suppression', 'was not searched'));
  });
});

test("a test's long name is cut between words, since half of a secret would not be masked", async () => {
  const [found] = await caveats({ 'a.test.js': `test('accepts ${'s3cret'.repeat(50)}', () => {});` });
  expect(found).toContain('The test "accepts …"');
});
