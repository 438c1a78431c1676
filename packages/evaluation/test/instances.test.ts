import { readInstances } from '../src';

const BASE = 'ab'.repeat(20);
const instanceOf = (id: string, more = {}) => ({
  instance_id: id,
  repo: 'shop/cart',
  base_commit: BASE,
  problem_statement: 'Totals are wrong.',
  patch: 'the patch\n',
  test_patch: 'the tests\n',
  FAIL_TO_PASS: '["test_total"]',
  PASS_TO_PASS: [],
  ...more,
});
const [ONE, TWO] = [instanceOf('cart-1'), instanceOf('cart-2')];
const linesOf = (...instances: unknown[]) => instances.map((one) => JSON.stringify(one)).join('\n');
const upperCased = (one: object) =>
  Object.fromEntries(Object.entries(one).map(([key, value]) => [key.toUpperCase(), value]));

const TASKS = ['cart-1', 'cart-2'].map((id) => ({
  id,
  repo: 'https://github.com/shop/cart',
  base: BASE,
  instruction: 'Totals are wrong.',
  reference: { type: 'patches', patch: 'the patch\n', test_patch: 'the tests\n' },
}));

test.each([
  ['lines', linesOf(ONE, TWO)],
  ['CRLF and empty lines', `\r\n${linesOf(ONE)}\r\n \r\n${linesOf(TWO)}\r\n\r\n`],
  ['an array', JSON.stringify([ONE, TWO])],
  ['an array over many lines', JSON.stringify([ONE, TWO], null, 2).replaceAll('\n', '\r\n')],
  ['capitals', linesOf(upperCased(ONE), { ...TWO, base_commit: BASE.toUpperCase() })],
  ['a patch with no last line feed', linesOf({ ...ONE, patch: 'the patch' }, TWO)],
])('instances are read from %s', (_, text) => expect(readInstances(text, 'tasks.jsonl')).toEqual(TASKS));

test('one instance may be laid out over many lines', () => {
  expect(readInstances(JSON.stringify(ONE, null, 2), 'task.json')).toEqual(TASKS.slice(0, 1));
});

test.each(['https://git.example.com/shop/cart.git', '/srv/cart', './cart', '../shop/cart'])(
  'the repository %s is not taken to be on GitHub',
  (repo) => expect(readInstances(linesOf({ ...ONE, repo }), 'f')[0].repo).toBe(repo),
);

test.each([
  ['', 'f holds no instance'],
  ['[]', 'f holds no instance'],
  [`My tasks\n${linesOf(ONE)}`, 'f, line 1 is not JSON'],
  [`${linesOf(ONE)}\n{"instance_id": "cut`, 'f, line 2 is not JSON'],
  [linesOf(ONE, 7), 'f, line 2 is no JSON object'],
  [linesOf(ONE, ONE), 'f, line 2: the instance_id cart-1 is used twice'],
  [JSON.stringify([ONE, { ...TWO, test_patch: undefined }]), 'f, instance 2: test_patch is missing'],
  [linesOf({ ...ONE, patch: '' }), 'f, line 1: patch is empty'],
  [linesOf({ ...ONE, repo: 7 }), 'repo must be text'],
  [linesOf({ ...ONE, base_commit: '--all' }), 'base_commit must be a commit id'],
])('%j is refused: %s', (text, message) => expect(() => readInstances(text, 'f')).toThrow(message));
