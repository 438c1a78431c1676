import { failureExcerpt } from '../src';

const passes = (from: number) =>
  Array.from({ length: 2000 }, (_, index) => `ok ${from + index} - throws a TypeError: x`);

test('a failure in the middle of a long output is kept, and so is the end', () => {
  const output = [...passes(1), 'not ok 2001 - adds', '  expected: 5', ...passes(2002), '# fail 1'].join('\n');

  const excerpt = failureExcerpt(output, 4000);

  expect(excerpt).toContain('not ok 2001 - adds\n  expected: 5');
  expect(excerpt).toMatch(/\[…\][^]*# fail 1$/);
  expect(excerpt.length).toBeLessThan(4000);
});

test('of very many failures the first are kept, within about the length', () => {
  const output = Array.from({ length: 5000 }, (_, index) => `a.c:${index}: error: no such name`).join('\n');

  const excerpt = failureExcerpt(output, 4000);

  expect(excerpt).toMatch(/^a\.c:0: error/);
  expect(excerpt.length).toBeLessThan(4200);
});

test('an output that fits is whole, and one with no known failure gives its end', () => {
  expect(failureExcerpt('one\ntwo\n', 100)).toBe('one\ntwo');
  expect(failureExcerpt(`${'noise\n'.repeat(100)}the end`, 15)).toBe('noise\nthe end');
});
