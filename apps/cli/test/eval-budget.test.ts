import fc from 'fast-check';
import { Budget } from '../src/eval/budget';

/** Starts all the tasks at once. Each spends what it costs, or its part if that is less, and then asks for more. */
async function spend(totalUsd: number | undefined, costs: number[]) {
  const entries = costs.map(() => ({}) as { run?: string; cost_usd?: number });
  const budget = new Budget(totalUsd, () => entries);
  const atOnce = { now: 0, most: 0 };
  await Promise.all(
    entries.map(async (entry, index) => {
      const work = async (usd = Infinity) => {
        atOnce.most = Math.max(atOnce.most, ++atOnce.now);
        await new Promise(setImmediate);
        atOnce.now--;
        return Object.assign(entry, { run: 'r', cost_usd: Math.min(costs[index], (entry.cost_usd ?? 0) + usd) });
      };
      while (entry.cost_usd !== costs[index] && (await budget.withPart(entry.run !== undefined, work)));
    }),
  );
  return { spent: entries.map(({ cost_usd }) => cost_usd ?? null), atOnce: atOnce.most };
}

test.each([
  ['with no budget, all run at once', undefined, [1, 1, 1], [1, 1, 1], 3],
  ['the first runs alone, and then the others together', 100, [1, 1, 1], [1, 1, 1], 2],
  ['none is begun that the rest would not pay for', 2.5, [1, 1, 1], [1, 1, null], 1],
  ['one that is dearer than its part gets more', 10, [1, 7], [1, 7], 1],
  ['one that is dearer than the budget stops at it', 2, [5, 1], [2, null], 1],
  ['agents that cost nothing are not held back', 1, [0, 0, 0], [0, 0, 0], 2],
])('%s', async (_, total, costs, spent, atOnce) => expect(await spend(total, costs)).toEqual({ spent, atOnce }));

test('the parts never add up to more than the budget', async () => {
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 1, max: 50 }), fc.array(fc.nat(20), { maxLength: 8 }), async (total, costs) => {
      const { spent } = await spend(total, costs);
      expect(spent.reduce((sum, usd) => sum + (usd ?? 0), 0)).toBeLessThanOrEqual(total + 1e-9);
    }),
    { seed: 1, numRuns: 100 },
  );
});
