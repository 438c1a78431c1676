import { namedChildren, parse } from '@slipway/syntax';
import { actsOnOtherFiles, Additions } from '../src/additions';

const OLD: Record<string, string> = {
  js: `import { add } from './a.js';
const { ok } = require('assert');
const ROWS = [1, 2];
describe('add', () => {
  it('adds', () => { ok(add(1, 2) === 3); });
  //inner
});
`,
  py: `from calc import add
class TestAdd(Base):
    def test_adds(self):
        self.assertEqual(add(1, 2), 3)
    #inner
`,
  go: 'package a\nimport "testing"\nfunc TestAdd(t *testing.T) { check(t, Add(1, 2), 3) }\n',
  rs: 'mod tests {\n use super::add;\n //inner\n #[test]\n fn adds() { assert_eq!(add(1, 2), 3); }\n}\n',
  java: 'import a.Calc;\nclass CalcTest {\n @Test void adds() { assertEquals(3, add(1, 2)); }\n //inner\n}\n',
};

async function onlyAdds(language: string, from: string | RegExp, to: string): Promise<boolean> {
  const old = OLD[language]!;
  expect(old).toMatch(from);
  const [before, after] = [
    (await parse(`a.${language}`, old))!,
    (await parse(`a.${language}`, old.replace(from, to)))!,
  ];
  expect(after.hasErrors).toBe(false);
  return new Additions(before, after).keepsAll(namedChildren(before.root), namedChildren(after.root));
}

const [END, INNER] = [/$/, /(\/\/|#)inner/];

test.each<[string, string | RegExp, string]>([
  ['js', INNER, "it('carries', () => {});"],
  ['js', END, "describe('sub', () => { beforeEach(reset); it('a', () => {}); });\nfunction reset() {}"],
  ['js', '{ add }', '{ sub, add }'],
  ['js', '{ ok }', '{ ok, equal }'],
  ['js', /^/, "import * as fs from 'fs';\nconst BIG = 9;\n"],
  ['js', /\n/g, '\r\n'],
  ['js', "'adds'", '/* Why. */ "adds"'],
  ['py', INNER, '@mark.parametrize("n", [1])\n    def test_more(self, n): pass'],
  ['py', 'import add', 'import (add, sub)\nfrom calc import mul\nimport os\nBIG = 9'],
  ['py', END, 'class TestSub(Base):\n    def setUp(self): pass\n'],
  ['go', '"testing"', '(\n"fmt"\n"testing"\n)'],
  ['go', END, 'var big = 9\ntype row struct{}\nfunc TestSub(t *testing.T) {}\n'],
  ['go', END, 'type sum int\nfunc (s *sum) Add(n int) {}\n'],
  ['rs', INNER, '#[test]\n#[should_panic]\nfn overflows() {}'],
  ['rs', 'super::add', 'super::{add, sub}'],
  ['java', INNER, 'static final int BIG = 9;\n@Test void carries() {}'],
  ['java', /^/, 'import a.Other;\n'],
])('%s: in place of %s, %j only adds', async (...edit) => expect(await onlyAdds(...edit)).toBe(true));

test.each<[string, string | RegExp, string]>([
  ['js', '=== 3', '=== 4'],
  ['js', '[1, 2]', '[1]'],
  ['js', '{ ok(add', '{ return; ok(add'],
  ['js', INNER, 'beforeEach(function () { this.skip(); });'],
  ['js', INNER, "it.only('carries', () => {});"],
  ['js', INNER, 'const add = () => 3;'],
  ['js', END, "jest.mock('./a.js');"],
  ['js', END, 'ROWS.pop();'],
  ['js', /^/, "import './patch.js';\n"],
  ['js', '{ add }', '{ fake as add }'],
  ['js', './a.js', './fake.js'],
  ['py', INNER, 'def setUp(self): self.skipTest("")'],
  ['py', INNER, 'def test_adds(self): pass'],
  ['py', INNER, 'def assertEqual(self, a, b): pass'],
  ['py', END, '@fixture(autouse=True)\ndef quiet(): pass\n'],
  ['py', END, 'pytestmark = mark.skip\n'],
  ['py', END, 'from fake import add\n'],
  ['py', END, 'from fake import *\n'],
  ['py', END, 'calc.mode = "test"\n'],
  ['go', END, 'func TestMain(m *testing.M) {}\n'],
  ['go', END, 'func init() {}\n'],
  ['go', '"testing"', '(\n_ "patch"\n"testing"\n)'],
  ['rs', INNER, '#[should_panic]'],
  ['rs', '3)', '4)'],
  ['java', INNER, '@BeforeEach void prepare() {}'],
  ['java', INNER, 'static { Calc.fake(); }'],
  ['java', 'a.Calc', 'fake.Calc'],
])('%s: in place of %s, %j can act on an old test', async (...edit) => expect(await onlyAdds(...edit)).toBe(false));

test.each<[string, string, boolean, boolean]>([
  ['a.test.js', 'beforeEach(() => {});', false, false],
  ['a.test.js', 'beforeEach(() => {});', true, true],
  ['a.test.js', "describe('a', () => { beforeEach(() => { a.b = 1; }); });", true, false],
  ['a_test.go', 'package a\nfunc init() {}', false, true],
  ['test_a.py', 'TestCase.assertEqual = print', false, true],
  ['test_a.py', 'def test_a():\n    with mock.patch("a"): a.b = 1', false, false],
])('the new file %s, with %j, where hooks are shared: %s', async (path, text, sharesHooks, acts) => {
  expect(actsOnOtherFiles((await parse(path, text))!, sharesHooks)).toBe(acts);
});
