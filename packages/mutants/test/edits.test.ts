import { parse } from '@slipway/syntax';
import { applyMutant } from '../src/index';
import { candidatesOfNewFile, SAMPLES } from './samples';

const AROUND = {
  js: (body: string) => `function f(a, b) {\n${body}\n}`,
  py: (body: string) => `def f(a, b):\n${body.replace(/^/gm, '    ')}\n`,
  go: (body: string) => `package p\nfunc f(a, b int) (int, error) {\n${body}\n}`,
  rs: (body: string) => `fn f(a: u8, b: u8) -> u8 {\n${body}\n}`,
  java: (body: string) => `class A { int f(int a, int b) {\n${body}\n} }`,
};
type Row = [keyof typeof AROUND, string, string];

/** Each mutated line, or `removed`. */
async function editsOf(extension: Row[0], body: string): Promise<string[]> {
  const candidates = await candidatesOfNewFile(`src/a.${extension}`, AROUND[extension](body));
  return candidates.map(({ to }) => to || 'removed');
}

test.each<Row>([
  ['js', 'if (a < b) go();', 'if (a <= b) go()'],
  ['js', 'if (a.length > 0) go();', 'if (a.length > 1) go()'],
  ['js', 'if (a && b) go();', 'if (a) go()'],
  ['js', 'if (!a) throw new Error("no a");', 'if (false) throw new Error("no a")'],
  ['js', 'return a ?? b;', 'return a'],
  ['js', 'return a.slice(0, b + 1);', 'return a.slice(0, b)'],
  ['js', 'return a.trim();', 'return a'],
  ['js', 'return a.some(b);', 'return a.every(b)'],
  ['js', 'return /^\\d+$/.test(a);', 'return /^\\d+/.test(a)'],
  ['js', 'await a.save(b);', 'removed'],
  ['js', 'for (const c of a) { if (c) continue; }', 'for (const c of a) { if (c) break; }'],
  ['py', 'if a >= b:\n    go()', 'if a > b:'],
  ['py', 'if len(a) > b:\n    return a[: b - 1] + "~"', 'if len(a) >= b:'],
  ['js', 'if (a.length > b) return a.slice(0, b) + "…";', 'if (a.length >= b) return a.slice(0, b) + "…"'],
  ['py', 'if a or b:\n    go()', 'if b:'],
  ['py', 'return a if b else 3', 'return a if False else 3'],
  ['py', 'return 0 <= a < b', 'return 0 <= a <= b'],
  ['py', 'return a is not None', 'return a is None'],
  ['py', 'return a not in b', 'return a in b'],
  ['py', 'return [c for c in a if c.ok]', 'return [c for c in a if True]'],
  ['py', 'go(a, mode=b)', 'go(a, mode=None)'],
  ['py', 'a.total = b', 'removed'],
  ['py', 'return sorted(a)', 'return a'],
  ['go', 'if len(s) == 0 {\nreturn 0, nil\n}', 'if len(s) <= 1'],
  ['go', 'if a > b || ok {\nrun()\n}', 'if a > b'],
  ['go', 'return a, nil', 'return a + 1, nil'],
  ['go', 'return 0, errors.New("too long")', 'return 0, nil'],
  ['go', 'p := Point{\nX: a,\n}', 'removed'],
  ['js', 'go({ size: a.size });', 'go({ size: undefined })'],
  ['go', 'n, err := strconv.ParseUint(s, 0, 64)', 'n, err := strconv.ParseUint(s, 10, 64)'],
  ['go', 's.count++', 'removed'],
  ['go', 'ok := strings.HasPrefix(s, t)', 'ok := strings.HasSuffix(s, t)'],
  ['rs', 'if a <= b { run(); }', 'if a < b { run(); }'],
  ['rs', 'for i in 0..=a { run(i); }', 'for i in 0..a { run(i); }'],
  ['rs', 'a - b', 'a + b'],
  ['rs', 'if ok {\nrun(a)\n} else {\nb\n}', 'run(a) + 1'],
  ['rs', 'let c = a == 255;', 'let c = a == 254'],
  ['java', 'if (a > b && ok) run();', 'if (ok) run()'],
  ['java', 'this.open = true;', 'this.open = false'],
  ['java', 'total += a;', 'total -= a'],
  ['java', 'return Math.max(a, b);', 'return Math.min(a, b)'],
  ['java', 'run(s.equals("on"));', 'run(s.equals("onX"))'],
])('%s: %j can become %j', async (extension, body, edit) => {
  expect(await editsOf(extension, body)).toContain(edit);
});

test.each<Row>([
  ['js', 'return a < b ? a : b;', 'return a <= b ? a : b'],
  ['js', 'if (a < 0) a = -a;', 'if (a <= 0) a = -a'],
  ['js', 'if (a.length === 0) return [];', 'if (false) return []'],
  ['js', 'if (cache.has(a)) return cache.get(a);', 'if (false) return cache.get(a)'],
  ['js', 'cache.set(a, b);', 'removed'],
  ['js', 'while (a < b) {\na += 2;\n}', 'removed'],
  ['js', 'return "n" + a.length;', 'return "n" - a.length'],
  ['py', 'if self.n is not None:\n    return self.n\nself.n = go()', 'if False:'],
  ['py', 'if a > 100:\n    a = 100', 'if a >= 100:'],
  ['py', 'if len(a) > b:\n    a = a[:b]', 'if len(a) >= b:'],
  ['py', 'if len(a) < b:\n    a += " " * (b - len(a))', 'if len(a) <= b:'],
  ['py', 'if len(a) > 0:\n    go()', 'if len(a) >= 0:'],
  ['go', 'if a != b {\nreturn pick(a < b), nil\n}', 'return pick(a <= b), nil'],
  ['go', 'for i := 0; i < a; i++ {\n}', 'removed'],
  ['go', 'mu.Unlock()', 'removed'],
  ['rs', 'if s.is_empty() {\nreturn b;\n}', 'if false'],
  ['rs', 'let c;\nc = a;', 'removed'],
  ['java', 'int c;\nc = a;', 'removed'],
  ['java', 'if (this == other) return 0;', 'if (false) return 0'],
  ['java', 'if (!(o instanceof String s)) return 0;', 'if (false) return 0'],
])('%s: %j does not become %j, which would be the same, not end or not compile', async (extension, body, edit) => {
  expect(await editsOf(extension, body)).not.toContain(edit);
});

test.each<[Row[0], string]>([
  ['js', 'console.log(a + 1);'],
  ['js', 'if (a > b) this.logger.warn("odd", a - b);'],
  ['js', 'throw new RangeError(a > 1 ? "many" : "one");'],
  ['js', 'if (process.platform === "win32") a.push(b);'],
  ['js', '// Fast path.\nif (a < b) return go(a);'],
  ['py', '"""Adds 1."""\nassert a > b'],
  ['py', 'warnings.warn("old", stacklevel=2)'],
  ['py', 'if a > b:  # pragma: no cover\n    go()'],
  ['py', 'if sys.version_info < (3, 9):\n    go()'],
  ['py', 'msg = "many" if a > 1 else "one"'],
  ['go', 's := make([]int, 0, a+1)'],
  ['go', 'if err != nil {\nreturn 0, fmt.Errorf("reading: %w", err)\n}'],
  ['go', 'log.Printf("%d", a-b)'],
  ['rs', 'debug_assert!(a < b);'],
  ['rs', 'let v = Vec::with_capacity(a + 1);'],
  ['rs', '#[cfg(feature = "fast")]\nrun(a + 1);'],
  ['java', 'LOG.debug("at {}", a + 1);'],
  ['java', 'assert a > b;'],
  ['java', 'if (a > b) throw new AssertionError();'],
])('%s: %j has no mutant', async (extension, body) => {
  expect(await editsOf(extension, body)).toEqual([]);
});

describe.each(Object.entries(SAMPLES))('%s', (path, text) => {
  test('every mutant parses, and differs from the file and from every other', async () => {
    const mutants = (await candidatesOfNewFile(path, text)).map(applyMutant);
    expect(mutants.length).toBeGreaterThan(15);
    expect(new Set([text, ...mutants]).size).toBe(mutants.length + 1);
    for (const mutant of mutants) expect([mutant, (await parse(path, mutant))?.hasErrors]).toEqual([mutant, false]);
  });

  test('CRLF and a byte order mark change nothing', async () => {
    const edits = async (source: string) =>
      (await candidatesOfNewFile(path, source)).map(({ line, from, to }) => ({ line, from, to }));
    expect(await edits(`\uFEFF${text.replaceAll('\n', '\r\n')}`)).toEqual(await edits(text));
  });
});

test('a TypeScript mutant that undoes a narrowing is not type-checked, and keeps its #! line', async () => {
  const candidates = await candidatesOfNewFile('src/cart.ts', SAMPLES['src/cart.ts']);
  const textOf = (wanted: string) => candidates.filter(({ kind }) => kind === wanted).map(applyMutant)[0];
  expect(textOf('guard')).toMatch(/^#!.*\n.*\n\/\/ @ts-nocheck\n/);
  expect(textOf('boundary')).not.toContain('@ts-nocheck');
});

test('in a long line, both texts show the place of the edit', async () => {
  const long = `run(${'argument, '.repeat(30)}a <= b, ${'argument, '.repeat(30)});`;
  const [{ from, to }] = await candidatesOfNewFile('a.js', AROUND.js(long));
  expect([from, to]).toEqual([expect.stringMatching(/^….* a <= b, .*…$/), expect.stringMatching(/^….* a < b, .*…$/)]);
});

test('of a condition over several lines, only the dropped operand is shown', async () => {
  const candidates = await candidatesOfNewFile('a.js', AROUND.js('return a.ready &&\n  b.ready;'));
  expect(candidates.slice(0, 2)).toMatchObject([
    { line: 3, from: '&& b.ready', to: '' },
    { line: 2, from: 'a.ready &&', to: '' },
  ]);
});
