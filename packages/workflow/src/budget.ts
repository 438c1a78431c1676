import type { AgentJob } from '@slipway/contracts';
import type { Stop } from './move';
import type { Run } from './run';

export function allowanceOf({ budget_usd, cost, settings: { limits } }: Run): AgentJob['allowance'] {
  const usd = budget_usd ?? limits.budget_usd;
  return {
    usd: usd === undefined ? null : usd - cost.usd,
    tokens: limits.budget_tokens === undefined ? null : limits.budget_tokens - cost.tokens,
  };
}

/** The stop that keeps another agent from being paid, if the budget is spent. */
export function budgetStop(run: Run): Stop | null {
  const { usd, tokens } = allowanceOf(run);
  if (usd !== null && usd <= 0) {
    const reason = `The budget of $${(run.cost.usd + usd).toFixed(2)} is spent: the run has cost $${run.cost.usd.toFixed(2)}.`;
    return { type: 'block', state: 'paused', reason, next: `Raise the total with: slipway resume ${run.id} --budget USD` };
  }
  if (tokens !== null && tokens <= 0) {
    const reason = `The budget of ${run.cost.tokens + tokens} tokens is spent: the run has used ${run.cost.tokens}.`;
    const next = `Raise limits.budget_tokens in the configuration, then: slipway resume ${run.id}`;
    return { type: 'block', state: 'paused', reason, next };
  }
  return null;
}
