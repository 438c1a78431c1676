import {
  addUsage,
  allowanceAfter,
  budgeted,
  NO_USAGE,
  subtractUsage,
  type Allowance,
  type Usage,
} from '@slipway/contracts';
import type { Budget } from './run-kind';
import type { BaseRun } from './state';
import { paused, type Stop } from './step';

/** The budget of a run that has it to itself. */
export function ownBudget(run: BaseRun, spent: Usage): Budget {
  return { owner_id: run.id, usd: run.budget_usd, spent, reserved_by_others: NO_USAGE, shared_by: 1 };
}

/** What is left of the budget. */
export function allowanceOf({ settings: { limits } }: BaseRun, { usd, spent }: Budget): Allowance {
  return allowanceAfter({ usd: usd ?? limits.budget_usd ?? null, tokens: limits.budget_tokens ?? null }, spent);
}

/** What is set aside for the run's open jobs. */
export function reservedBy({ jobs }: BaseRun): Usage {
  return jobs.reduce((sum, { reserved = NO_USAGE }) => addUsage(sum, reserved), NO_USAGE);
}

/** The part of an attempt's whole spending that the run's cost does not hold yet. */
export function unbilled({ billed }: BaseRun, attempt: string, spent: Usage): Usage {
  return subtractUsage(spent, billed[attempt] ?? NO_USAGE);
}

/** Less than this is a rounding error, and no share. */
const SMALLEST_SHARE: Usage = { usd: 0.01, tokens: 1 };

/**
 * Divides what no open job may spend among `wanted` new agent jobs, and says how many of them start now.
 * An agent's turn cannot be stopped half way. So if a job's share is less than an earlier attempt has cost,
 * the job waits for the open jobs to end.
 */
export function shareBudget(run: BaseRun, budget: Budget, wanted: number): { starting: number; allowance: Allowance } {
  const left = allowanceOf(run, budget);
  const own = reservedBy(run);
  const { reserved_by_others: others, shared_by } = budget;
  const attempts = Object.values(run.billed).map(budgeted);
  const free = (unit: keyof Allowance): number => {
    const rest = left[unit] ?? Infinity;
    return Math.min(rest - others[unit], rest / shared_by) - own[unit];
  };
  const affordable = (unit: keyof Allowance): number => {
    const highestCost = Math.max(SMALLEST_SHARE[unit], ...attempts.map((usage) => usage[unit]));
    const hasJobToWaitFor = own[unit] + others[unit] > 0;
    return Math.max(Math.floor(free(unit) / highestCost), hasJobToWaitFor ? 0 : 1);
  };
  const starting = Math.min(wanted, affordable('usd'), affordable('tokens'));
  const share = (unit: keyof Allowance): number | null =>
    left[unit] === null ? null : free(unit) / Math.max(starting, 1);
  return { starting, allowance: { usd: share('usd'), tokens: share('tokens') } };
}

/** The stop that keeps another agent from being paid, if the budget is spent. */
export function budgetStop(run: BaseRun, budget: Budget): Stop | null {
  const { usd, tokens } = allowanceOf(run, budget);
  const { spent, owner_id: run_id } = budget;
  if (usd !== null && usd <= 0) {
    const total = (spent.usd + usd).toFixed(2);
    const reason = `The budget of $${total} is spent: the run has cost $${spent.usd.toFixed(2)}.`;
    return paused(reason, { type: 'raise_budget', run_id, usd: null });
  }
  if (tokens !== null && tokens <= 0) {
    const used = budgeted(spent).tokens;
    const cached = spent.cached_tokens ? `, counting its ${spent.cached_tokens} cached tokens at a tenth` : '';
    const reason = `The budget of ${used + tokens} tokens is spent: the run has used ${used}${cached}.`;
    return paused(reason, { type: 'raise_token_limit', run_id });
  }
  return null;
}
