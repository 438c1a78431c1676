import fc from 'fast-check';
import { chanceOfSplit, mean, pairedDifference, rate } from '../src/statistics';

const SEEDED = { seed: 1, numRuns: 25 };

// From Newcombe (1998), "Two-sided confidence intervals for the single proportion", the score method.
test.each([
  [81, 263, 0.2553, 0.3662],
  [15, 148, 0.0624, 0.1605],
  [0, 20, 0, 0.1611],
  [1, 29, 0.0061, 0.1718],
])('%i of %i has the interval %f to %f', (hits, of, low, high) => {
  expect(rate(hits, of)).toEqual({ value: hits / of, low: expect.closeTo(low, 4), high: expect.closeTo(high, 4) });
});

test('a share of nothing has no estimate', () => expect(rate(0, 0)).toBeNull());

test.each([
  [0, 0, 1],
  [5, 0, 2 / 32],
  [0, 6, 2 / 64],
  [8, 2, 112 / 1024],
  [3, 3, 1],
  [1000, 1000, 1],
])('a split of %i to %i has the chance %f', (wins, losses, chance) => {
  expect(chanceOfSplit(wins, losses)).toBeCloseTo(chance, 6);
});

test('the interval of a mean is as wide as its standard error says', () => {
  const { value, low, high } = mean(Array.from({ length: 100 }, (_, index) => index));
  // The standard error is 2.887, so the interval reaches 5.66 to each side.
  expect([value, low, high]).toEqual([49.5, expect.closeTo(43.84, 0), expect.closeTo(55.16, 0)]);
});

test("a mean's interval holds it, stays among the values, and does not depend on their order", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(1000), { minLength: 1, maxLength: 12 }), (values) => {
      const { value, low, high } = mean(values);
      expect([Math.min(...values), low, value, high, Math.max(...values)]).toEqual(
        [Math.min(...values), low, value, high, Math.max(...values)].sort((a, b) => a - b),
      );
      expect(mean(values.toReversed())).toEqual({ value, low, high });
    }),
    SEEDED,
  );
});

test('two results that agree on a few tasks may still differ, and more tasks narrow that', () => {
  const [few, many] = [5, 500].map((of) => pairedDifference({ gained: 0, lost: 0, of }));
  expect(few).toEqual({ value: 0, low: expect.closeTo(-0.396, 3), high: expect.closeTo(0.396, 3) });
  expect(many.high).toBeLessThan(0.01);
});
