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

/** Providers usually charge a tenth of the price for a token that they read from their cache. */
const CACHED_TOKENS_PER_TOKEN = 10;

/** Leaves `cached_tokens` out where it is 0, and holds it to `tokens`, of which it is a part. */
export function usageOf({ tokens, cached_tokens = 0, usd }: Usage): Usage {
  const cached = Math.min(cached_tokens, tokens);
  return { tokens, ...(cached > 0 && { cached_tokens: cached }), usd };
}

export function addUsage(first: Usage, second: Usage): Usage {
  return usageOf({
    tokens: first.tokens + second.tokens,
    cached_tokens: (first.cached_tokens ?? 0) + (second.cached_tokens ?? 0),
    usd: first.usd + second.usd,
  });
}

/** No figure goes below zero. */
export function subtractUsage(from: Usage, less: Usage): Usage {
  return usageOf({
    tokens: Math.max(from.tokens - less.tokens, 0),
    cached_tokens: (from.cached_tokens ?? 0) - (less.cached_tokens ?? 0),
    usd: Math.max(from.usd - less.usd, 0),
  });
}

/** What a usage takes from a budget, where a cached token counts at its price. */
export function budgeted(usage: Usage): Usage {
  const { tokens, cached_tokens: cached = 0, usd } = usageOf(usage);
  return { tokens: tokens - cached + Math.ceil(cached / CACHED_TOKENS_PER_TOKEN), usd };
}

export function allowanceAfter({ usd, tokens }: Allowance, spent: Usage): Allowance {
  return {
    usd: usd === null ? null : usd - spent.usd,
    tokens: tokens === null ? null : tokens - budgeted(spent).tokens,
  };
}

/** "12,000 tokens (9,000 cached)". */
export function describeTokens(
  { tokens, cached_tokens = 0 }: Omit<Usage, 'usd'>,
  format = (amount: number): string => amount.toLocaleString('en-US'),
): string {
  const all = `${format(tokens)} ${tokens === 1 ? 'token' : 'tokens'}`;
  return cached_tokens > 0 ? `${all} (${format(cached_tokens)} cached)` : all;
}
