import type { UsageUpdate } from '@agentclientprotocol/sdk';
import type { Usage } from '@slipway/contracts';
import * as z from 'zod';
import type { TokenCounting } from './known-programs';

/** Not yet a stable part of the protocol, so it may be missing or have another shape. */
const TurnUsage = z.object({ totalTokens: z.number().min(0), cachedReadTokens: z.number().min(0).nullish() });

/** Turns what an agent reports into what it has newly spent, and knows what it has left unreported. */
export class Spending {
  private counting: TokenCounting = 'whole_turn';
  private sessionUsd = 0;
  private turn = { tokens: 0, usd: 0 };

  constructor(private readonly onUsage: (usage: Usage) => void) {}

  startTurn(counting: TokenCounting, isNewSession: boolean): void {
    this.counting = counting;
    this.turn = { tokens: 0, usd: 0 };
    if (isNewSession) this.sessionUsd = 0;
  }

  addUpdate({ used, cost }: UsageUpdate): void {
    // Such a program reports no total for a turn that fails.
    if (this.counting === 'context_after_each_reply') this.spend({ tokens: used, usd: 0 });
    if (cost?.currency !== 'USD' || cost.amount <= 0) return;
    // The amount covers the whole session. One that falls is from a program that counts from its own start.
    const usd = cost.amount < this.sessionUsd ? cost.amount : cost.amount - this.sessionUsd;
    this.sessionUsd = cost.amount;
    this.spend({ tokens: 0, usd });
  }

  addTurnUsage(reported: unknown): void {
    const usage = TurnUsage.safeParse(reported).data;
    if (!usage) return;
    const tokens = Math.max(usage.totalTokens - this.turn.tokens, 0);
    const cached = Math.min(usage.cachedReadTokens ?? 0, usage.totalTokens);
    this.spend({ tokens, usd: 0, ...(cached > 0 && { cached_tokens: cached }) });
  }

  get turnHasCost(): boolean {
    return this.turn.usd > 0;
  }

  /** What a user must know of the figures for a turn that was answered. A cost of 0 is a model with no known price. */
  gaps(name: string): string[] {
    const { tokens } = this.turn;
    const unknownCost =
      `The cost of ${name} is unknown, because it reports none in US dollars: ` +
      "the run's cost leaves it out, and budget_usd does not hold it back.";
    const noTokens = `${name} reports no tokens, so budget_tokens does not hold it back.`;
    const fewTokens = `${name} reports the tokens of only the last reply in each turn, so their count is too low.`;
    return [
      ...(this.turnHasCost ? [] : [unknownCost]),
      ...(tokens === 0 ? [noTokens] : this.counting === 'last_reply_only' ? [fewTokens] : []),
    ];
  }

  private spend(usage: Usage): void {
    if (usage.tokens <= 0 && usage.usd <= 0 && usage.cached_tokens === undefined) return;
    this.turn = { tokens: this.turn.tokens + usage.tokens, usd: this.turn.usd + usage.usd };
    this.onUsage(usage);
  }
}
