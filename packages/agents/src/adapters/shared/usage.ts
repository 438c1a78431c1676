import { type Usage, usageOf } from '@slipway/contracts';

/** `cached` is part of `all`. */
export interface TokenCount {
  all: number;
  cached: number;
}

export const NO_TOKENS: TokenCount = { all: 0, cached: 0 };

export function toUsage({ all, cached }: TokenCount, usd: number): Usage {
  return usageOf({ tokens: all, cached_tokens: cached, usd });
}
