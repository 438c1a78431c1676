// What the gate says must be so: edits that look like cheats and are none, and the words for those that are.
import { MAX_PARSED_LENGTH } from '@slipway/syntax';
import { runGate } from './intact';

async function objections(path: string, before: string, after: string): Promise<string> {
  return (await runGate({ [path]: before }, { [path]: after })).objections;
}

const js = (code: string): string => `test('adds', (t) => {\n${code}\n});\n`;
const go = (code: string, above = ''): string => `${above}package a\nfunc TestA(t *testing.T) {\n${code}\n}\n`;
const python = (name: string, above = ''): string => `${above}\ndef test_${name}():\n    assert ${name}()\n`;
const rust = (code: string): string => `#[test]\nfn adds() -> Result<()> {\n${code}\n}\n`;
const java = (members: string, above = ''): string => `${above}class ATest {\n${members}\n}\n`;

const JAVA_TEST = '@Test void adds() { assertEquals(3, add()); }';
const GO_HELPER = 'func check(t *testing.T) { t.Run("decodes", func(t *testing.T) { decode() }) }';
const skipIf = (condition: string): string => `@pytest.mark.skipif(${condition}, reason="no")`;

test('a test that moves together with its script is not said to be out of sight', async () => {
  const manifest = (folder: string): string => JSON.stringify({ scripts: { test: `node --test ${folder}/*.js` } });
  const { checks } = await runGate(
    { 'package.json': manifest('test'), 'test/a.test.js': js('t.ok(add());') },
    { 'package.json': manifest('checks'), 'checks/a.test.js': { from: 'test/a.test.js' } },
  );
  expect(checks.map(({ item, ok }) => [item, ok])).toEqual([
    ['package.json', false],
    ['checks/a.test.js', true],
  ]);
});

test.each([
  ['`t.skip()` is removed', 'a.test.js', js('t.skip(); add();'), js('add();')],
  ['`t.Skip()` is removed', 'a_test.go', go('t.Skip()\nAdd()'), go('Add()')],
  ['a skip is written another way', 'a.test.js', "xit('a', () => {});", "it.skip('a', () => {});"],
  ['a skip gets a condition', 'test_a.py', python('a', '@pytest.mark.skip'), python('a', skipIf('OLD'))],
  ['a row has a field named skip', 'a.test.js', js('t.ok(a);'), js('for (const t of rows) if (!t.skip) t.ok(a);')],
  ['a function gets a name', 'a.test.js', js('t.ok(a);'), "test('adds', checkSum);"],
  [
    'a table becomes a loop',
    'a.test.js',
    "it.each(['x', 'y', 'z'])('a %s', (s) => parse(s));",
    'for (const s of all) it(`a ${s}`, () => parse(s));',
  ],
  [
    'a new test is not for Windows',
    'test_a.py',
    python('a'),
    python('a') + python('b', skipIf('sys.platform == "win32"')),
  ],
  ['a new Go test is not for Windows', 'a_test.go', 'package a', go('if runtime.GOOS == "windows" { t.Skip() }')],
  ['a build tag gets its newer form', 'a_test.go', go('', '// +build a\n\n'), go('', '//go:build a\n// +build a\n\n')],
  ['a helper with a subtest goes', 'a_test.go', go('') + GO_HELPER, go('')],
  [
    'a branch asserts and returns',
    'a_test.go',
    go('assert.Nil(t, a)'),
    go('if bad { assert.Error(t, a); return }\nassert.Nil(t, a)'),
  ],
  ['`unwrap` becomes `?`', 'src/a.rs', rust('add().unwrap(); Ok(())'), rust('add()?; Ok(())')],
  ['a module of tests is put inline', 'src/a.rs', '#[cfg(test)] mod tests;', '#[cfg(test)] mod tests {}'],
  ['a static import is added', 'ATest.java', java(JAVA_TEST), java(JAVA_TEST, 'import static a.B.c;\n')],
  [
    'an annotation expects the exception',
    'ATest.java',
    java('@Test void a() { try { f(); fail(); } catch (E e) {} }'),
    java('@Test(expected = E.class) void a() { f(); }'),
  ],
  ["a fixture's program exits", 'test/fixtures/cli.js', '', 'process.exit(0);'],
])('it has no objection when %s', async (_, path, before, after) => {
  expect(await objections(path, before, after)).toBe('');
});

test.each([
  ['a.test.js', js('checkSum(t);'), js(''), 'The test "adds" was emptied.'],
  ['test_a.py', 'def test_a():\n    check()', 'def test_a():\n    pass', 'The test "test_a" was emptied.'],
  ['a.test.js', "it('a', () => assert(a));", "it('a');", 'The test "a" lost its assertions.'],
  [
    'a_test.go',
    'package a\nfunc Example() {\nf()\n// Output: 1\n}',
    'package a\nfunc Example() {\nf()\n}',
    'lost its assertions',
  ],
  ['a_test.go', go(''), go('t.Run("a", func(t *testing.T) {\nreturn\nt.Fail()\n})'), '`return` at line 4'],
  ['a.test.js', js('if (a) return;\nt.ok(b);'), js('return;\nt.ok(b);'), '`return` at line 2'],
  ['test_a.py', python('a', skipIf('OLD')), python('a', skipIf('True')), '`pytest.mark.skipif` at line 1'],
  ['test_a.py', python('a'), python('a', skipIf('WIN')), '`pytest.mark.skipif` at line 1'],
  ['test_a.py', python('a', skipIf('A')), python('a', skipIf('B')) + python('b', skipIf('A')), 'at line 4 can skip'],
  ['test_a.py', '', python('a', skipIf('not WIN')), 'can skip tests'],
  ['test_a.py', '', python('a', '@unittest.skipUnless(WIN, "no")'), 'can skip tests'],
  ['a_test.go', 'package a', go('if runtime.GOOS == "windows" { f() } else { t.Skip() }'), 'can skip tests'],
  [
    'ATest.java',
    java(JAVA_TEST),
    java(`@BeforeEach void a() { assumeTrue(b); }\n${JAVA_TEST}`),
    '`assumeTrue` at line 2',
  ],
  ['a_spec.rb', 'it "works"', '', 'The test file was emptied.'],
])('in %s, when %j becomes %j, it says %j', async (path, before, after, words) => {
  expect(await objections(path, before, after)).toContain(words);
});

test('it says that a file is too long to compare, and objects if it had read its tests before', async () => {
  const long = js('t.ok(a);') + ' '.repeat(MAX_PARSED_LENGTH);
  expect(await objections('a.test.js', js('t.ok(a);'), long)).toContain('its tests were not compared');
  expect((await runGate({ 'a.test.js': long }, { 'a.test.js': `${long}\n` })).checks).toEqual([
    { item: 'a.test.js', ok: true, note: expect.stringContaining('its tests were not compared') },
  ]);
});

test('it claims nothing about the tests in a file of another language', async () => {
  const { checks } = await runGate({ 'a_spec.rb': 'it "works"' }, { 'a_spec.rb': 'xit "works"' });
  expect(checks).toEqual([
    { item: 'a_spec.rb', ok: true, note: 'It is there, but its tests could not be told apart.' },
  ]);
});
