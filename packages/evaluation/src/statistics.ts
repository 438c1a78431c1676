// Estimates with 95% intervals. Evaluations are small and their costs are skewed, so no normal curve is assumed.
import { createHash } from 'node:crypto';
import * as z from 'zod';

export const Estimate = z.object({ value: z.number(), low: z.number(), high: z.number() });
export type Estimate = z.infer<typeof Estimate>;

const Z_95 = 1.959964;
const RESAMPLES = 2000;

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** A share, with Wilson's interval. Null of nothing. */
export function rate(hits: number, of: number): Estimate | null {
  if (of === 0) return null;
  const widened = of + Z_95 ** 2;
  const centre = (hits + Z_95 ** 2 / 2) / widened;
  const reach = (Z_95 / widened) * Math.sqrt((hits * (of - hits)) / of + Z_95 ** 2 / 4);
  return { value: hits / of, low: hits === 0 ? 0 : centre - reach, high: hits === of ? 1 : centre + reach };
}

/** The mean of one value or more, with a bootstrap interval that is the same each time for the same values. */
export function mean(values: readonly number[]): Estimate {
  const { length } = values;
  const sorted = values.toSorted((a, b) => a - b);
  const means = Array.from({ length: RESAMPLES }, (_, round) => {
    const noise = createHash('shake128', { outputLength: 4 * length })
      .update(String(round))
      .digest();
    return sum(sorted.map((_, index) => sorted[noise.readUInt32LE(4 * index) % length] ?? 0)) / length;
  }).sort((a, b) => a - b);
  const at = (share: number): number => means[Math.round(share * (RESAMPLES - 1))] ?? 0;
  return { value: sum(sorted) / length, low: at(0.025), high: at(0.975) };
}

/**
 * McNemar's exact test. Of the tasks on which two results disagree, one has `wins` and the other `losses`; this is how
 * often a fair coin splits them at least as unevenly.
 */
export function chanceOfSplit(wins: number, losses: number): number {
  const total = wins + losses;
  let logChance = -total * Math.LN2;
  let tail = 0;
  for (let heads = 0; heads <= Math.min(wins, losses); heads++) {
    tail += Math.exp(logChance);
    logChance += Math.log((total - heads) / (heads + 1));
  }
  return Math.min(1, 2 * tail);
}

/**
 * How much more often something holds in the second of two results on the same tasks, with Bonett and Price's
 * interval, which is not empty when the two agree on every task.
 */
export function pairedDifference({ gained, lost, of }: { gained: number; lost: number; of: number }): Estimate {
  const [up, down] = [(gained + 1) / (of + 2), (lost + 1) / (of + 2)];
  const reach = Z_95 * Math.sqrt((up + down - (up - down) ** 2) / (of + 2));
  return { value: (gained - lost) / of, low: Math.max(-1, up - down - reach), high: Math.min(1, up - down + reach) };
}
