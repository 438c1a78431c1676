import * as z from 'zod';
import type { TokenCount } from '../shared/usage';

/** Codex's counts cover the whole thread. */
const Tokens = z
  .object({ input_tokens: z.number(), output_tokens: z.number(), cached_input_tokens: z.number().nullish() })
  .transform((counts): TokenCount => ({
    all: counts.input_tokens + counts.output_tokens,
    cached: counts.cached_input_tokens ?? 0,
  }));

/** A line of Codex's history. */
export const TokensSoFar = z
  .object({ payload: z.object({ info: z.object({ total_token_usage: Tokens }) }) })
  .transform(({ payload }) => payload.info.total_token_usage);

const Item = z.discriminatedUnion('type', [
  z.object({ type: z.literal('agent_message'), text: z.string() }),
  z.object({ type: z.literal('command_execution'), command: z.string() }),
  z.object({ type: z.literal('file_change'), changes: z.array(z.object({ path: z.string() })) }),
]);

export const Event = z.discriminatedUnion('type', [
  z.object({ type: z.literal('thread.started'), thread_id: z.string() }),
  z.object({
    type: z.enum(['item.started', 'item.completed']),
    item: z.intersection(Item, z.object({ id: z.string() })),
  }),
  z.object({ type: z.literal('turn.completed'), usage: Tokens }),
  z.object({ type: z.literal('turn.failed'), error: z.object({ message: z.string() }) }),
]);
export type Event = z.infer<typeof Event>;
