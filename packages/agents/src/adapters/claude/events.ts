import * as z from 'zod';
import type { TokenCount } from '../shared/usage';

const Tokens = z
  .object({
    input_tokens: z.number().nullish(),
    output_tokens: z.number().nullish(),
    cache_creation_input_tokens: z.number().nullish(),
    cache_read_input_tokens: z.number().nullish(),
  })
  .transform((counts): TokenCount => ({
    all: Object.values(counts).reduce<number>((sum, tokens) => sum + (tokens ?? 0), 0),
    cached: counts.cache_read_input_tokens ?? 0,
  }));

const Block = z.object({
  type: z.string(),
  text: z.string().optional(),
  name: z.string().optional(),
  input: z.unknown().optional(),
});

export const Event = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('assistant'),
    message: z.object({ id: z.string(), content: z.array(Block), usage: Tokens }),
  }),
  z.object({
    type: z.literal('rate_limit_event'),
    rate_limit_info: z.object({ status: z.literal('rejected'), resetsAt: z.number() }),
  }),
  z.object({
    type: z.literal('result'),
    session_id: z.string(),
    is_error: z.boolean(),
    result: z.string().optional(),
    errors: z.array(z.string()).default([]),
    api_error_status: z.number().nullish(),
    total_cost_usd: z.number(),
    usage: Tokens,
  }),
]);
export type Event = z.infer<typeof Event>;
