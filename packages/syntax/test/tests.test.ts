import { descendants, isAssertion, parse, type TestCase, testOnlyNodes, testsIn } from '../src';

async function tests(path: string, text: string): Promise<TestCase[]> {
  return testsIn((await parse(path, text))!);
}

test.each([
  ['a.js', "describe('a', () => { context(`b`, () => { it('c', () => {}); }); test('d', run); });", ['a/b/c', 'a/d']],
  ['a.js', "it.each([1])('a %d', (n) => {}); describe.each`n`('b', () => it.skip('c', () => {}));", ['a %d', 'b/c']],
  ['a.js', "test('a', async (t) => { await t.test('b', () => {}); }); tap.test('c', () => {});", ['a', 'a/b', 'c']],
  ['a.js', "test.serial('a', macro, 1); test.before(() => {}); test.todo('b'); xit('c', () => {});", ['a', 'b', 'c']],
  ['a.js', "it('isn\\'t', () => {}); it(names[0], () => {}); test(function b() {});", ["isn't", 'names[0]', 'b']],
  ['a.js', "/a/.test('a'); fit(points); test(1, 2); test.skip(isSlow, 'why'); // it('a', () => {})", []],
  ['a.ts', "test.describe('a', () => { test.concurrent.each<[number]>([[1]])('b', () => {}); });", ['a/b']],
  [
    'a.py',
    'class TestA:\n  @mark\n  async def test_b(self): pass\ndef test_c():\n  def test_d(): pass',
    ['TestA/test_b', 'test_c'],
  ],
  ['a.py', 'class A(unittest.TestCase):\n  def testB(self): pass\n  def setUp(self): pass', ['A/testB']],
  ['a.py', 'class A:\n  def test_b(self): pass\n@pytest.fixture\ndef test_data(): pass', []],
  [
    'a.go',
    'package a\nfunc TestA(t *testing.T) { t.Run("b", func(t *testing.T) {}); app.Run(a, b) }',
    ['TestA', 'TestA/b'],
  ],
  [
    'a.go',
    'package a\nfunc Example() {}\nfunc FuzzA(f *testing.F) {}\nfunc (s *S) TestB() {}',
    ['Example', 'FuzzA', 'TestB'],
  ],
  ['a.go', 'package a\nfunc TestMain(m *testing.M) {}\nfunc Testify() {}\nfunc BenchmarkA(b *testing.B) {}', []],
  ['a.rs', 'mod a { #[test] fn b() {} fn c() {} }\n#[tokio::test(x)]\n// why\nasync fn d() {}', ['a/b', 'd']],
  ['a.rs', '#[rstest]\n#[case(1)]\nfn a(#[case] n: u8) {}\n#[cfg(test)] fn b() {}', ['a']],
  [
    'A.java',
    'class A { @Test void b() {} void c() {} @Nested class D { @RepeatedTest(2) void e() {} } }',
    ['A/b', 'A/D/e'],
  ],
  [
    'A.java',
    'class A extends Base { public void testB() {} void testC() {} public void testD(int a) {} }',
    ['A/testB'],
  ],
  ['A.java', 'import org.junit.Test; class A extends Base { public void testB() {} }', []],
  ['A.java', '@Test class A { public void b() {} @BeforeMethod public void c() {} private void d() {} }', ['A/b']],
])('finds the tests of %s in %j', async (path, text, names) => {
  expect((await tests(path, text)).map(({ suites, name }) => [...suites, name].join('/'))).toEqual(names);
});

test.each([
  ['a.py', 'x = 1\n', '@mark.slow\ndef test_a(): pass'],
  ['a.rs', '\n// é\nfn b() {}\n/// Why.\n', '#[ignore]\n#[test]\nfn a() {}'],
  ['A.java', 'class A {\n', '@Disabled\n@Test void a() {}'],
])('the node of a test in %s starts at its first decorator', async (path, above, written) => {
  const text = `${above}${written}\n${path === 'A.java' ? '}' : ''}`;
  const { node } = (await tests(path, text))[0]!;
  expect([node.text, text.slice(node.start, node.end)]).toEqual([written, written]);
  expect(node.line).toBe(above.split('\n').length);
});

const example = (name: string, output: string): string =>
  `package a\nfunc ${name}() {\n  f()\n  // Output:\n  // ${output}\n}`;

test.each([
  ['a.js', "it('a', () => { f('b', [1]); });", 'test("c", () => {\r\n  // Why.\r\n  f("b", [1,],)\r\n})', true],
  ['a.js', "it('a', () => f('b c'));", "it('a', () => f('bc'));", false],
  ['a.js', "it.each([1, 2])('a', f);", "it.each([1])('a', f);", false],
  ['a.js', "xit('a', f);", "it('a', f);", false],
  ['a.py', "def test_a():\n  f('b')", '\ufeffdef test_c():\r\n    """Why."""\r\n    f("b")  # Why.', true],
  ['a.py', 'def test_a():\n  if b:\n    f()\n  g()', 'def test_a():\n  if b:\n    f()\n    g()', false],
  ['a.py', '@rows(1, 2)\ndef test_a(n): f(n)', '@rows(1)\ndef test_a(n): f(n)', false],
  ['a.go', example('ExampleA', '1'), example('ExampleB', '1'), true],
  ['a.go', example('ExampleA', '1'), example('ExampleA', '2'), false],
  ['a.rs', '#[test] fn a() { assert!(f(1)); }', '#[test]\nfn b() {\n  /* Why. */ assert!(f( 1 ));\n}', true],
  ['a.rs', '#[test] fn a() { assert!(f("1")); }', '#[test] fn a() { assert!(!f("1")); }', false],
  ['A.java', 'class A { @Test void a() { f(1); } }', 'class B {\n  @Test\n  void b() { /* Why. */ f(1); }\n}', true],
])('in %s, whether %j and %j have one body: %s', async (path, first, second, same) => {
  expect((await tests(path, first))[0]!.body === (await tests(path, second))[0]!.body).toBe(same);
});

test.each([
  [
    'a.js',
    ['expect(a).not.toBe(1)', 'assert.ok(a)', 't.is(a, 1)', 'a.should.be.ok', 'get(a).expect(200)'],
    ['t.end()', 'expect.any(A)', 'f(a)'],
  ],
  ['a.py', ['assert a', 'self.assertEqual(a, 1)', 'pytest.raises(A)', 'a.assert_called()'], ['pytest.skip()', 'f(a)']],
  ['a.go', ['t.Errorf("a")', 'require.Nil(t, a)', 'assert.True(t, a)'], ['t.Skip()', 'err.Error()', 'fmt.Errorf("a")']],
  [
    'a.rs',
    ['assert_eq!(a, 1)', 'f().unwrap()', 'panic!()', 'insta::assert_snapshot!(a)'],
    ['println!("a")', 'a.unwrap_or(1)'],
  ],
  ['A.java', ['assertThat(a).isEqualTo(1)', 'Assert.fail()', 'verify(a).run()'], ['assumeTrue(a)', 'a.run()']],
])('tells the assertions of %s from other statements', async (path, assertions, others) => {
  const frames: Record<string, string> = {
    'a.go': 'package a\nfunc f() {@}',
    'a.rs': 'fn f() {@}',
    'A.java': 'class A {{@}}',
  };
  const text = (frames[path] ?? '@').replace('@', [...assertions, ...others, ''].join(';\n'));
  const { root, language } = (await parse(path, text))!;
  expect(descendants(root).flatMap((node) => (isAssertion(node, language) ? [node.text] : []))).toEqual(assertions);
});

test.each([
  ['fn a() {}\n#[cfg(test)]\nmod b { #[test] fn c() {} }', ['#[cfg(test)]\nmod b { #[test] fn c() {} }']],
  ['impl A { #[inline] #[cfg(all(unix, test))] fn b() {} fn c() {} }', ['#[inline] #[cfg(all(unix, test))] fn b() {}']],
  ['#[cfg(test)] #[test] fn a() {}\n#[cfg(test)] use b;', ['#[cfg(test)] #[test] fn a() {}', '#[cfg(test)] use b;']],
  ['#![cfg(test)]\nfn a() {}', ['#![cfg(test)]\nfn a() {}']],
  ['#[cfg(not(test))] fn a() {}\n#[cfg(any(test, unix))] fn b() {}\n#[cfg(feature = "test")] fn c() {}', []],
])('finds what only tests compile in %j', async (text, expected) => {
  expect(testOnlyNodes((await parse('a.rs', text))!).map((node) => node.text)).toEqual(expected);
});
