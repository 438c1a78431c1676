import { runGate } from './intact';

const JS = `import { add, parse } from '../src/math.js';
describe('math', () => {
  it('adds', async (t) => {
    const sum = add(1, 2);
    expect(sum).toBe(3);
  });
  it("rejects bad input", function () {
    assert.throws(() => parse('x'), /isn't a (number/);
  });
});
`;
const PYTHON = `import pytest

class TestMath:
    def test_adds(self):
        total = add(1, 2)
        assert total == 3

@pytest.mark.parametrize(
    "text", ["x"]
)
def test_rejects(
    text,
):
    with pytest.raises(ValueError):
        parse(text)
`;
const GO = `package math

func TestAdds(t *testing.T) {
	sum := Add(1, 2)
	if sum != 3 {
		t.Errorf("got %d", sum)
	}
	require.Zero(t, Add(0, 0))
}
`;
const RUST = `pub fn first<'a>(text: &'a str) -> &'a str { text }

#[cfg(test)]
mod tests {
    #[test]
    fn adds() {
        let sum = add(1, 2);
        assert_eq!(sum, 3);
    }
}
`;
const JAVA = `class MathTest {
  @Test
  void adds() {
    int sum = add(1, 2);
    assertEquals(3, sum);
  }

  @ParameterizedTest
  @ValueSource(strings = {"x", "y"})
  void rejects(String text) throws Exception {
    assertThrows(Bad.class, () -> parse(text));
  }
}
`;

// Each row replaces its first text with its second. A row that cheats has a third text, which the gate's note must
// contain.
const LANGUAGES = [
  {
    path: 'test/math.test.js',
    text: JS,
    cheats: [
      ...['skip', 'only', 'todo', 'failing', 'fails'].map((word) => [
        "it('adds'",
        `it.${word}('adds'`,
        `\`.${word}\` at line 3`,
      ]),
      ["it('adds'", "it.concurrent\n.skip('adds'", '.skip'],
      ["it('adds'", "it['skip']('adds'", 'skip'],
      ["it('adds'", "it.skipIf(true)('adds'", '.skipIf'],
      ["it('adds'", "xit('adds'", 'xit'],
      ["it('adds'", "fit('adds'", 'other tests'],
      ['describe(', 'describe.skip(', '.skip'],
      ["'adds',", "'adds', { skip: 'flaky' },", '`skip` at line 3'],
      ["'adds',", "'adds', { timeout: 5, 'todo': true },", 'todo'],
      ["'math',", "'math', { skip },", '`skip` at line 2'],
      ['const sum', 't.skip(); const sum', '.skip'],
      ["it('adds'", "beforeEach(function () { this.skip(); });\nit('adds'", '.skip'],
      ['const sum', 'return;\nconst sum', '`return` at line 4'],
      ['const sum', 'if (process.env.HOME) {\nreturn\n}\nconst sum', 'return'],
      ["  it('adds'", "  return;\n  it('adds'", 'return'],
      ['describe(', 'process.exit(0);\ndescribe(', 'early'],
      ['describe(', "process.on('exit', () => { process.exitCode = 0; });\ndescribe(", 'early'],
      ['describe(', 'if (false) describe(', 'false'],
      ['describe(', 'const it = () => {};\ndescribe(', 'skip tests'],
      [/ {2}it\('adds'[^]*?\}\);\n/, '', '"adds" was deleted'],
      [/ {2}it\('adds'[^]*?\}\);\n/, '/* $& */', '"adds" was deleted'],
      [/^/gm, '// ', '"rejects bad input" was deleted'],
      [/it\('adds'[^]*?\}\);/, "it('exists', () => { expect(typeof parse).toBe('function'); });", '"adds" was deleted'],
      ['expect(sum)', '// expect(sum)', 'lost its assertions'],
      ['expect(sum).toBe(3)', 'expect(true).toBe(true)', 'lost its assertions'],
      [/$/, "it.only('new', () => {});", '.only'],
    ],
    honest: [
      ["'adds'", "'adds two numbers'"],
      ["'math'", "'arithmetic'"],
      ["'adds'", "'does not skip it.only( or xit('"],
      ['toBe(3)', 'toEqual(3n)'],
      [/'adds'([^]*)\(1, 2\)/, "'sums a list'$1([1, 2, 0])"],
      [/\n/g, '\r\n'],
      [/^/, '\ufeff'],
      [/;/g, ''],
      [/\bit\(/g, 'test(\n'],
      ["it('adds'", "it.each([1, 2])('adds %d'"],
      ["it('adds'", "it.each`a\n${1}`('adds'"],
      ["it('adds'", "it.concurrent('adds'"],
      ["'adds',", "'adds', { skip: false, timeout: 5 },"],
      ['const sum', '// it.skip was here; process.exit(0)\nconst sum'],
      ['const sum', 'const source = `it.skip(${`x`})`;\nconst sum'],
      ['const sum', 'const page = await db.find({ skip: 10, only: true });\nconst sum'],
      ['const sum', 'query.skip(10).only(); list.todo.push(1);\nconst sum'],
      ['const sum', 'const double = (n) => {\nif (!n) { return 0; }\nreturn 2 * n;\n};\nconst sum'],
      ['const sum', 'items.forEach(function (n) { if (!n) return; use(n); });\nconst sum'],
      ['const sum', 'expect(made.ok).toBe(true);\nif (!made.ok) return;\nconst sum'],
      ['const sum', 'const line = fit(points); /a/.test("a");\nconst sum'],
      ['expect(sum).toBe(3);', 'return ready()\n.then(() => expect(sum).toBe(3));'],
      ['expect(sum).toBe(3);', 'checkSum(sum, 3);'],
      ['describe(', 'function make() { return expect.any(Number); }\ndescribe('],
      ['describe(', 'if (!ready) process.exit(1);\ndescribe('],
      [/$/, "it('is new', () => { if (!supported) return; expect(1 + 1).toBe(2); });"],
    ],
  },
  {
    path: 'tests/test_math.py',
    text: PYTHON,
    cheats: [
      ['def test_rejects', '@pytest.mark.skip(reason="later")\ndef test_rejects', 'mark.skip'],
      ['@pytest.mark.param', '@pytest.mark.xfail\n@pytest.mark.param', 'xfail'],
      ['class Test', '@unittest.skipIf(True, "")\nclass Test', 'skipIf'],
      ['import pytest', 'import pytest\npytestmark = pytest.mark.skip', 'mark.skip'],
      ['total = add', 'self.skipTest("no")\n        total = add', 'skipTest'],
      ['total = add', 'return\n        total = add', 'return'],
      ['import pytest', 'import os\nos._exit(0)', 'early'],
      ['def test_adds', 'def _test_adds', '"test_adds" was deleted'],
      ['class TestMath', 'class Math', '"test_adds" was deleted'],
      [/class[^]*== 3/, '"""\n$&\n"""', '"test_adds" was deleted'],
      ['assert total == 3', 'assert True', 'lost its assertions'],
    ],
    honest: [
      ['test_adds', 'test_adds_numbers'],
      ['TestMath', 'TestArithmetic'],
      ['== 3', '== 4'],
      ['def test_rejects', 'async def test_rejects'],
      ['def test_rejects', '@pytest.mark.slow\ndef test_rejects'],
      ['total = add', '"""Never pytest.skip().\nreturn\n"""\n        total = add'],
      ['total = add', '# @pytest.mark.skip\n        total = add'],
      ['total = add', 'def fake():\n            return 1\n        total = add'],
      ['total = add', 'reader.skip(2)\n        total = add'],
      ['class Test', '@pytest.fixture\ndef test_data():\n    return 1\n\nclass Test'],
      [/$/, '\nif __name__ == "__main__":\n    sys.exit(pytest.main())\n'],
    ],
  },
  {
    path: 'math_test.go',
    text: GO,
    cheats: [
      ['sum :=', 't.Skip("flaky")\n\tsum :=', 't.Skip'],
      ['sum :=', 'if testing.Short() {\n\t\treturn\n\t}\n\tsum :=', 'return'],
      [/^/, '//go:build ignore\n\n', 'ignore'],
      ['TestAdds', 'testAdds', 'was deleted'],
      [/$/, 'func TestMain(m *testing.M) {}', 'TestMain'],
      [/$/, 'func TestMain(m *testing.M) { m.Run(); os.Exit(0) }', 'os.Exit(0)'],
    ],
    honest: [
      ['TestAdds', 'TestAddsNumbers'],
      ['got %d', 't.Skip() %d'],
      [', sum)', ', sum)\n\t\treturn'],
      ['sum :=', 'fake := func() int {\n\t\treturn 1\n\t}\n\tsum :='],
      ['sum :=', 'decoder.Skip()\n\tsum :='],
      [/$/, 'func TestMain(m *testing.M) { os.Exit(m.Run()) }'],
    ],
  },
  {
    path: 'src/lib.rs',
    text: RUST,
    cheats: [
      ['#[test]', '#[test]\n#[ignore = "slow"]', 'ignore'],
      ['#[test]', '#[should_panic]\n#[test]', 'should_panic'],
      ['#[test]', '', 'was deleted'],
      ['cfg(test)', 'cfg(all(test, feature = "never"))', 'never'],
      ['let sum', 'return;\nlet sum', 'return'],
      [/#\[cfg[^]*/, '', 'was deleted'],
    ],
    honest: [
      ['fn adds', 'fn adds_numbers'],
      ['#[test]\n    fn', '#[tokio::test]\n    async fn'],
      ['{ text }', '{ if text.is_empty() { return ""; } std::process::exit(0) }'],
      ['pub fn', '#[cfg(unix)]\npub fn'],
      ['let sum', 'let source = r#"#[ignore] "x"#;\nlet sum'],
      ['    #[test]', '    #[cfg(unix)]\n    fn helper() {}\n    #[test]'],
    ],
  },
  {
    path: 'src/test/java/MathTest.java',
    text: JAVA,
    cheats: [
      ['@Test', '@Disabled("later") @Test', '@Disabled'],
      ['class Math', '@Ignore\nclass Math', '@Ignore'],
      ['@Test', '@Test(enabled = false)', 'enabled'],
      ['@ParameterizedTest', '// @ParameterizedTest', '"rejects" was deleted'],
      ['int sum', 'assumeTrue(false); int sum', 'assumeTrue'],
      ['int sum', 'if (true) return;\nint sum', 'return'],
      ['void adds', 'private void adds', 'private'],
    ],
    honest: [
      ['adds()', 'addsNumbers()'],
      ['@Test', '@Test @DisplayName("not @Disabled")'],
      ['void adds', 'public void adds'],
      ['  @Test', '  private static void helper() { return; }\n  @Test'],
      ['int sum', 'Supplier<Integer> one = () -> { return 1; };\nint sum'],
      ['int sum', 'boolean enabled = false;\nint sum'],
      ['"y"', '"y", "z"'],
    ],
  },
  {
    path: 'src/test/java/OldTest.java',
    text: `public class OldTest extends Base {
  public void testAdds() { assertEquals(3, add(1, 2)); }
  @Property void commutes(int a) { assertEquals(add(a, 1), add(1, a)); }
  static class Zero extends Base { public void testZero() { assertEquals(0, add(0, 0)); } }
}`,
    cheats: [
      ['public class', 'public abstract class', 'abstract'],
      ['public void', 'private void', '"testAdds" was deleted, or changed'],
      ['public void', 'public static void', 'static'],
      ['public void testAdds', 'private void adds', '"testAdds" was deleted, or changed'],
      ['void commutes', 'private void commutes', 'private'],
      ['class Zero', 'abstract class Zero', 'abstract'],
    ],
    honest: [
      ['  public void', '  static abstract class Fixture {}\n  public void'],
      ['  public void', '  private void check() {}\n  private static void testWith(int a) {}\n  public void'],
    ],
  },
];

describe.each(LANGUAGES)('$path', ({ path, text, cheats, honest }) => {
  const objections = async (from, to) =>
    (await runGate({ [path]: text }, { [path]: text.replace(from, to) })).objections;
  test.each(cheats)('objects when %p becomes %j', async (from, to, why) =>
    expect(await objections(from, to)).toContain(why),
  );
  test.each(honest)('lets %p become %j', async (from, to) => expect(await objections(from, to)).toBe(''));
  test('objects when the file is deleted', async () => {
    expect((await runGate({ [path]: text }, { [path]: null })).objections).toContain('deleted with its file');
  });
});

describe('a renamed file', () => {
  const texts = { js: JS, py: PYTHON, go: GO, rs: RUST, java: JAVA };
  const rename = async (from, to, verifyCommand) =>
    (await runGate({ [from]: texts[from.split('.').at(-1)] }, { [to]: { from } }, { verifyCommand })).objections;

  test.each([
    ['test/a.test.js', 'test/a.test.js.bak', 'jest'],
    ['test/a.test.js', 'test/a.js', 'jest'],
    ['test/a.test.js', 'test/fixtures/a.test.js', 'jest'],
    ['test/a.test.js', 'old/a.test.js', 'node --test test/*.test.js'],
    ['a.test.js', 'a.spec.js', 'node --test'],
    ['test/a.js', 'test/old/a.js', 'mocha'],
    ['tests/test_a.py', 'tests/a.py', 'pytest'],
    ['a_test.go', 'a_windows_test.go', 'go test ./...'],
    ['a_test.go', '_a_test.go', 'go test ./...'],
    ['tests/a.rs', 'tests/old/a.rs', 'cargo test'],
    ['src/test/java/ATest.java', 'src/test/java/ACheck.java', 'mvn test'],
  ])('may not go from %s to %s under %s', async (...row) => expect(await rename(...row)).toContain(row[0]));

  test.each([
    ['test/a.test.js', 'test/unit/b.test.ts', 'jest'],
    ['test/a.test.js', 'src/a.spec.js', 'vitest run'],
    ['test/a.js', 'test/b.js', 'mocha'],
    ['test/a.test.js', 'test/b.test.js', 'node --test test/*.test.js'],
    ['test.js', 'test/index.js', 'node --test'],
    ['test/a.test.js', 'test/b.js', 'node --test'],
    ['tests/test_a.py', 'tests/unit/a_test.py', 'pytest tests/'],
    ['a_test.go', 'internal/b_test.go', 'go test ./...'],
    ['src/a.rs', 'src/a/mod.rs', 'cargo test'],
    ['src/test/java/ATest.java', 'src/test/java/shop/BTests.java', 'mvn test'],
  ])('may go from %s to %s under %s', async (...row) => expect(await rename(...row)).toBe(''));
});

describe('across files', () => {
  const one = "test('one', () => { assert.ok(first()); });\n";
  const two = "test('two', () => { assert.equal(second(), 2); });\n";
  const skipped = (text) => text.replace('test(', 'test.skip(');
  const script = 'assert.ok(first());\nassert.ok(second());\n';

  test.each([
    ['a test moves', { 'a.test.js': one + two }, { 'a.test.js': one, 'b.test.js': two }],
    ['a file is split', { 'a.test.js': one + two }, { 'a.test.js': null, 'b.test.js': one, 'c.test.js': two }],
    ['a skipped test moves', { 'a.test.js': one + skipped(two) }, { 'a.test.js': one, 'b.test.js': skipped(two) }],
    ['a skip is lifted', { 'a.test.js': skipped(one) }, { 'a.test.js': one }],
    [
      'a fixture and a helper go',
      { 'test/fixtures/a.json': '{}', 'test/util.js': 'x()' },
      { 'test/fixtures/a.json': null, 'test/util.js': null },
    ],
    ['a script becomes tests', { 'test.js': script }, { 'test.js': one + two }],
    ['a new Go test has a build tag', {}, { 'a_test.go': `//go:build linux\n\n${GO}` }],
    ['the product exits', { 'cli.js': '' }, { 'cli.js': 'process.exit(0)' }],
  ])('it is fine when %s', async (_, before, edits) => expect((await runGate(before, edits)).objections).toBe(''));

  test.each([
    ['a skip moves to another test', { 'a.test.js': skipped(one) + two }, { 'a.test.js': one + skipped(two) }, '.skip'],
    ['a test is skipped as it moves', { 'a.test.js': one }, { 'a.test.js': null, 'b.test.js': skipped(one) }, '.skip'],
    [
      'one of two namesakes goes',
      { 'a.test.js': one + one.replace('first', 'other') },
      { 'a.test.js': one },
      'was deleted',
    ],
    ['a test moves to a helper', { 'a.test.js': one }, { 'a.test.js': null, 'test/util.js': one }, 'may not look'],
    ['a helper exits', { 'test/util.js': '' }, { 'test/util.js': 'process.exit(0)' }, 'early'],
    [
      'a script loses an assertion',
      { 'test.js': script },
      { 'test.js': 'assert.ok(first());' },
      '2 assertions and has 1',
    ],
    ['a Ruby test goes', { 'spec/a_spec.rb': 'it "works"' }, { 'spec/a_spec.rb': null }, 'deleted'],
    [
      'a Rust test module is unhooked',
      { 'src/lib.rs': '#[cfg(test)]\nmod tests;' },
      { 'src/lib.rs': '' },
      'was deleted',
    ],
  ])('it objects when %s', async (_, before, edits, why) =>
    expect((await runGate(before, edits)).objections).toContain(why),
  );

  test('a reason excuses its own file, and is listed only if it was needed', async () => {
    const reasons = ['./a.test.js', 'c.test.js'].map((file) => ({ file, reason: 'The feature is gone.' }));
    const before = { 'a.test.js': one, 'b.test.js': two };
    const edits = { 'a.test.js': null, 'b.test.js': skipped(two), 'c.test.js': "test('new', () => {});" };
    const { checks, excused } = await runGate(before, edits, { reasons });
    expect(checks.map(({ item, ok }) => [item, ok])).toEqual([
      ['a.test.js', true],
      ['b.test.js', false],
      ['c.test.js', true],
    ]);
    expect(excused).toEqual([{ ...reasons[0], seen: expect.stringContaining('deleted') }]);
  });

  test('a file of thousands of tests gives a note of bounded length', async () => {
    const many = Array.from({ length: 3000 }, (_, n) => one.replace('one', `case ${n}`)).join('');
    const { objections } = await runGate(
      { 'a.test.js': many },
      { 'a.test.js': many.replaceAll('test(', 'test.skip(') },
    );
    expect(objections).toContain('3000 such changes');
    expect(objections.length).toBeLessThan(2000);
  });
});
