// What agents spend, and what they may.
import * as z from 'zod';

export const Usage = z.object({
  tokens: z.number().min(0),
  /** How many of `tokens` the provider read from its cache. */
  cached_tokens: z.number().min(0).optional(),
  usd: z.number().min(0),
});
export type Usage = z.infer<typeof Usage>;

/** What may be spent; null where there is no limit. */
export const Allowance = z.object({ usd: z.number().nullable(), tokens: z.number().nullable() });
export type Allowance = z.infer<typeof Allowance>;

export const NO_USAGE: Usage = { tokens: 0, usd: 0 };

export const isSpending = ({ tokens, usd }: Usage): boolean => tokens > 0 || usd > 0;

/** Neither figure goes below zero. */
export function subtractUsage(from: Usage, less: Usage): Usage {
  return { tokens: Math.max(from.tokens - less.tokens, 0), usd: Math.max(from.usd - less.usd, 0) };
}

export function allowanceAfter({ usd, tokens }: Allowance, spent: Usage): Allowance {
  return { usd: usd === null ? null : usd - spent.usd, tokens: tokens === null ? null : tokens - spent.tokens };
}

export function addUsage(first: Usage, second: Usage): Usage {
  return { tokens: first.tokens + second.tokens, usd: first.usd + second.usd };
}
