import { descendants, fieldOf, MAX_PARSED_LENGTH, parse } from '../src';

test.each([
  ['a.js', 'const f = (a, b) =>\n  a < b;'],
  ['a.ts', 'const f = (a: number, b: number) =>\n  a < b;'],
  ['a.tsx', 'const f = (a: number, b: number) =>\n  <p>{a < b}</p>;'],
  ['a.py', 'def f(a, b):\n    return a < b'],
  ['a.go', 'package a; func f(a, b int) bool {\n  return a < b }'],
  ['a.rs', 'fn f(a: u8, b: u8) -> bool {\n  a < b }'],
  ['A.java', 'class A { boolean f(int a, int b) {\n  return a < b; } }'],
])('finds a comparison in %s, also with a BOM, CRLF and wide characters before it', async (path, code) => {
  const comment = path.endsWith('.py') ? '#' : '//';
  const text = `\ufeff${comment} é😀\n${code}\n`.replaceAll('\n', '\r\n');
  const file = (await parse(path, text))!;
  const found = descendants(file.root).find(({ type }) => /^(binary_expression|comparison_operator)$/.test(type))!;
  expect([file.hasErrors, found.text, found.line]).toEqual([false, 'a < b', 3]);
  expect(text.slice(found.start, found.end)).toBe('a < b');
});

test('reads what is sound in a file with an error', async () => {
  const file = (await parse('a.js', 'function sound() {}\nlet = = ;'))!;
  expect([file.hasErrors, fieldOf(file.root.children[0], 'name')?.text]).toEqual([true, 'sound']);
});

test('reads code that nests deeper than the call stack', async () => {
  const file = (await parse('a.js', `x = ${'['.repeat(20_000)}${']'.repeat(20_000)};`))!;
  expect(descendants(file.root).filter(({ type }) => type === 'array')).toHaveLength(20_000);
});

test('gives no tree for another language, or past the limit', async () => {
  expect(await parse('a.rb', 'puts 1')).toBeNull();
  expect(await parse('a.js', ' '.repeat(MAX_PARSED_LENGTH + 1))).toBeNull();
});
