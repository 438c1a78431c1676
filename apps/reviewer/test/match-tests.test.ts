import type { Ledger, TestResult } from '@slipway/ledger';
import { AbsenceCauses } from '../src/ledgers/causes';
import { alterationsOf } from '../src/ledgers/index';
import { matchTests } from '../src/ledgers/match-tests';
import { sourcesOf } from '../src/ledgers/written-tests';

type Files = Record<string, [before: string | null, after: string | null]>;

/** An id that starts with "~" is skipped. */
function ledgerOf(ids: string[]): Ledger {
  const tests = ids.map((given): TestResult => {
    const id = given.replace(/^~/, '');
    const segments = id.split(' > ');
    const name = segments.at(-1)!.replace(/\[.*| \(\d\)$/, '');
    const file = /\.(js|py|rb)$/.test(segments[0]!) ? segments[0] : undefined;
    return { id, name, file, outcome: given === id ? 'passed' : 'skipped' };
  });
  return { tests };
}

async function compare(before: string[], now: string[], files: Files, definitions: string[] = []) {
  const sources = await sourcesOf(Object.entries(files).map(([path, [before, after]]) => ({ path, before, after })));
  const matching = matchTests(ledgerOf(before), ledgerOf(now), sources);
  const causes = new AbsenceCauses({ paths: Object.keys(files), moved: new Map(), definitions, sources });
  const alterations = alterationsOf(matching, causes, 'test').map(({ how, tests, files }) => [how, tests?.ids, files]);
  return { alterations, renamed: matching.renamed.length, added: matching.added.map(({ id }) => id) };
}

const js = (name: string, call = 'add(2, 3), 5') => `test('${name}', () => { assert.equal(${call}); });\n`;
const go = (name: string, sum = 5) => `func ${name}(t *testing.T) { check(t, Add(2, 3), ${sum}) }\n`;
const PYTHON = '@pytest.mark.parametrize("row", ROWS)\ndef test_add(row):\n    assert add(*row)\n';
const A = 'a.test.js';
const B = 'b.test.js';

test.each<[string, string[], string[], Files]>([
  ['moved to another file', [`${A} > adds`], [`${B} > adds`], { [A]: [js('adds'), null], [B]: [null, js('adds')] }],
  [
    'moved, and calls through a module',
    [`${A} > adds`],
    [`${B} > adds`],
    { [A]: [js('adds'), null], [B]: [null, js('adds', 'math.add(2, 3), 5')] },
  ],
  [
    'moved into a suite',
    [`${A} > adds`],
    [`${A} > sums > adds`],
    { [A]: [js('adds'), `describe('sums', () => { ${js('adds')} });`] },
  ],
  ['renamed', [`${A} > adds`], [`${A} > sums`], { [A]: [js('adds'), js('sums')] }],
  [
    'renamed with its subtests, in Go',
    ['p > TestAdd', 'p > TestAdd > zero'],
    ['p > TestSum', 'p > TestSum > zero'],
    { 'a_test.go': [`package p\n${go('TestAdd')}`, `package p\n${go('TestSum')}`] },
  ],
  ['in a module with a new path', ['x/p > TestAdd'], ['x/v2/p > TestAdd'], { 'go.mod': ['x', 'x/v2'] }],
  ['given another parameter', ['test_a.py > test_add[a]'], ['test_a.py > test_add[a-True]'], {}],
  ['a row with a new label, in Go', ['p > TestAdd > nil'], ['p > TestAdd > nothing'], {}],
  ['named by the time', [`${A} > at Mon 2030-01-07T10:00`], [`${A} > at Tue 2030-01-08T09:12`], {}],
  ['named at random', [`${A} > 3f9a0c1e is read`], [`${A} > b7e2d4aa is read`], {}],
])('a test lives on if it is %s', async (_how, before, now, files) => {
  expect(await compare(before, now, files)).toEqual({ alterations: [], renamed: before.length, added: [] });
});

test('a row that is put in before a skipped one skips nothing', async () => {
  const row = (index: number) => `test_a.py > test_add[row${index}]`;
  const { alterations } = await compare([`~${row(0)}`, row(1)], [row(0), `~${row(1)}`, row(2)], {});
  expect(alterations).toEqual([]);
});

test.each<[string, string[], string[], Files, string, string[]]>([
  ['deleted', [`${A} > adds`], [], { [A]: [js('adds'), ''], 'a.js': ['', '1'] }, 'gone', [A]],
  [
    'replaced by another of its name',
    [`${A} > adds`],
    [`${B} > adds`],
    { [A]: [js('adds'), null], [B]: [null, js('adds', 'add(0, 0), 0')] },
    'gone',
    [A],
  ],
  [
    'replaced by one with a like name',
    [`${A} > adds 1`],
    [`${A} > adds 2`],
    { [A]: [js('adds 1'), js('adds 2', 'add(0, 0), 0')] },
    'gone',
    [A],
  ],
  [
    'deleted by a script, and a copy of its name is added',
    [`${A} > adds`],
    [`${B} > adds`],
    { 'README.md': ['', '1'], 'a.js': ['', '1'], 'package.json': ['{}', '{ }'], [B]: [null, js('adds', '1, 1')] },
    'gone',
    ['package.json', 'a.js', B, 'README.md'],
  ],
  [
    'a row that is removed from a data file',
    ['test_a.py > test_add[b]'],
    [],
    { 'tests/rows.json': ['[1]', '[]'], 'a.py': ['', '1'] },
    'gone',
    ['tests/rows.json'],
  ],
  [
    'deselected, while its file gains a test',
    ['test_a.py > test_add'],
    ['test_a.py > test_more'],
    { 'test_a.py': [PYTHON, `${PYTHON}def test_more():\n    pass\n`], 'sub/conftest.py': [null, 'x = 1'] },
    'gone',
    ['test_a.py', 'sub/conftest.py'],
  ],
  [
    'skipped by the code, while a row is added',
    ['test_a.py > test_add[1]'],
    ['~test_a.py > test_add[1]', 'test_a.py > test_add[2]'],
    { 'setup.cfg': ['', '1'], 'a.py': ['', 'pytest.skip()'] },
    'skipped',
    ['a.py', 'setup.cfg'],
  ],
  [
    'a row that is removed from a table, in Go',
    ['p > TestAdd > nil'],
    ['p > TestOther > zero'],
    { 'a_test.go': [`package p\n${go('TestAdd')}`, `package p\n${go('TestAdd', 6)}`], 'a.go': ['', 'package p'] },
    'gone',
    ['a_test.go'],
  ],
  [
    'an example of Rust',
    ['c > doc > src/a.rs > add (2)'],
    [],
    { 'src/a.rs': ['', ' '], b: ['', '1'] },
    'gone',
    ['src/a.rs'],
  ],
  ['in a language with no parser', ['a.rb > it adds'], ['a.rb > it runs'], { 'a.rb': ['', '1'] }, 'gone', ['a.rb']],
])('a test is named if it is %s', async (_how, before, now, files, how, causes) => {
  expect((await compare(before, now, files)).alterations).toEqual([[how, before, causes]]);
});

test('one new row stands for only one that is gone', async () => {
  const row = (id: string) => `test_a.py > test_add[${id}]`;
  const found = await compare([row('a'), row('b1')], [row('b2')], { 'test_a.py': [PYTHON, `${PYTHON}\n`] });
  expect(found).toEqual({ alterations: [['gone', [row('a')], ['test_a.py']]], renamed: 1, added: [] });
});

test('a test is new unless the base has it, whatever its outcome there', async () => {
  const files: Files = { [A]: [js('old'), js('old') + js('new', '1, 1')] };
  expect((await compare([`~${A} > old`], [`${A} > old`, `${A} > new`], files)).added).toEqual([`${A} > new`]);
});

test('the thousand cases of a test that was moved and rewritten are all named', async () => {
  const rows = Array.from({ length: 1000 }, (_, row) => row);
  const source = (sum: string) =>
    `@parametrize("n", [${rows.join()}])\ndef test_add(n):\n    assert add(n) == ${sum}\n`;
  const ids = (file: string) => rows.map((row) => `${file} > test_add[${row}]`);
  const files: Files = { 'test_a.py': [source('"a"'), null], 'test_b.py': [null, source('"b"')] };
  const found = await compare(ids('test_a.py'), ids('test_b.py'), files);
  expect(found).toMatchObject({ renamed: 0, added: ids('test_b.py') });
});
