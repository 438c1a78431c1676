import { spendingOf } from '../src/eval/report';

test.each([
  [0.5, 1000, '$0.50'],
  [0, 0, '$0.00'],
  [0, 1000, 'cost unknown'],
])('a task that cost %d dollars for %d tokens shows %s', (cost_usd, tokens, shown) => {
  expect(spendingOf({ cost_usd, tokens, seconds: 1 })[0]).toBe(shown);
});
