import { addUsage, allowanceAfter, budgeted, describeTokens, subtractUsage } from '../src';

const PLAIN = { tokens: 100, usd: 1 };
const CACHED = { tokens: 1000, cached_tokens: 900, usd: 2 };

test('cached tokens are added and subtracted', () => {
  expect(addUsage(CACHED, CACHED)).toEqual({ tokens: 2000, cached_tokens: 1800, usd: 4 });
  expect(subtractUsage(addUsage(CACHED, PLAIN), PLAIN)).toEqual(CACHED);
});

test('cached tokens are left out where there are none', () => {
  expect(addUsage(PLAIN, { ...PLAIN, cached_tokens: 0 })).toStrictEqual({ tokens: 200, usd: 2 });
  expect(subtractUsage(addUsage(CACHED, PLAIN), CACHED)).toStrictEqual(PLAIN);
  expect(subtractUsage(PLAIN, CACHED)).toStrictEqual({ tokens: 0, usd: 0 });
});

test('a cached token takes a tenth of a token from an allowance', () => {
  expect(allowanceAfter({ usd: 5, tokens: 1000 }, CACHED)).toEqual({ usd: 3, tokens: 810 });
});

test('an agent that reports more cached tokens than tokens gains no budget', () => {
  expect(budgeted({ tokens: 100, cached_tokens: 5000, usd: 0 })).toEqual({ tokens: 10, usd: 0 });
});

test('tokens in words', () => {
  expect([PLAIN, CACHED].map((usage) => describeTokens(usage))).toEqual(['100 tokens', '1,000 tokens (900 cached)']);
});
