// Pi takes a model that it does not know for one of 128,000 tokens, and its margins are made for such a model.
import type { AgentSpec } from '@slipway/contracts';

/** What Pi keeps free of every context, which would be half of a small one. */
const PI_MARGIN = 4096;
const PI_MAX_TOKENS = 16_384;
const PI_KEPT_TOKENS = 20_000;

/** The fields of Pi's model, and of its settings, that say how much fits. */
export function contextSize({ context_window, max_tokens }: AgentSpec): { model: object; settings: object } {
  if (context_window === undefined) return { model: max_tokens ? { maxTokens: max_tokens } : {}, settings: {} };
  const quarter = Math.floor(context_window / 4);
  const maxTokens = max_tokens ?? Math.min(PI_MAX_TOKENS, quarter);
  const compaction = {
    reserveTokens: PI_MARGIN + Math.min(maxTokens, quarter),
    keepRecentTokens: Math.min(PI_KEPT_TOKENS, quarter),
  };
  return { model: { contextWindow: context_window + PI_MARGIN, maxTokens }, settings: { compaction } };
}
