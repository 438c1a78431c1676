import { toEarsSyntax } from '../src/contract';

test.each([
  ['The parser shall reject tabs.', 'The parser shall reject tabs.'],
  ['when `f(a, b)` is called, it returns 2', 'When `f(a, b)` is called, the system shall ensure that it returns 2'],
  ['If it is empty, then it throws', 'If it is empty, then the system shall ensure that it throws'],
  ['When a, b or c is set, it stops', 'The system shall ensure that this holds: When a, b or c is set, it stops'],
])('%j is put in EARS form', (said, worded) => {
  expect(toEarsSyntax(said)).toBe(worded);
});
