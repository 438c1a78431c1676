import { addUsage, type AgentJob, type Usage } from '@slipway/contracts';
import { costOf } from './family/view';
import type { Stop } from './move';
import type { Run } from './run';

/** One budget covers a parent and all its children. */
function spentBy(run: Run): Usage {
  return run.parent ? addUsage(run.cost, run.parent.terms.budget.spent) : costOf(run);
}

export function allowanceOf(run: Run): AgentJob['allowance'] {
  const { limits } = run.settings;
  const cost = spentBy(run);
  const usd = run.parent?.terms.budget.usd ?? run.budget_usd ?? limits.budget_usd;
  return {
    usd: usd === undefined ? null : usd - cost.usd,
    tokens: limits.budget_tokens === undefined ? null : limits.budget_tokens - cost.tokens,
  };
}

/** The stop that keeps another agent from being paid, if the budget is spent. */
export function budgetStop(run: Run): Stop | null {
  const { usd, tokens } = allowanceOf(run);
  const cost = spentBy(run);
  const id = run.parent?.id ?? run.id;
  if (usd !== null && usd <= 0) {
    const reason = `The budget of $${(cost.usd + usd).toFixed(2)} is spent: the run has cost $${cost.usd.toFixed(2)}.`;
    return { type: 'block', state: 'paused', reason, next: `Raise the total with: slipway resume ${id} --budget USD` };
  }
  if (tokens !== null && tokens <= 0) {
    const reason = `The budget of ${cost.tokens + tokens} tokens is spent: the run has used ${cost.tokens}.`;
    const next = `Raise limits.budget_tokens in the configuration, then: slipway resume ${id}`;
    return { type: 'block', state: 'paused', reason, next };
  }
  return null;
}
