import { addUsage, allowanceAfter, NO_USAGE, subtractUsage, type Allowance, type Usage } from '@slipway/contracts';
import { costOf } from './family/view';
import type { Stop } from './move';
import type { Run } from './run';

/** One budget covers a parent and all its children. */
function spentBy(run: Run): Usage {
  return run.parent ? addUsage(run.cost, run.parent.terms.budget.spent) : costOf(run);
}

/** What is left of the budget. */
export function allowanceOf(run: Run): Allowance {
  const { limits } = run.settings;
  const usd = run.parent?.terms.budget.usd ?? run.budget_usd ?? limits.budget_usd ?? null;
  return allowanceAfter({ usd, tokens: limits.budget_tokens ?? null }, spentBy(run));
}

export function reservedBy({ jobs }: Run): Usage {
  return jobs.reduce((sum, { reserved = NO_USAGE }) => addUsage(sum, reserved), NO_USAGE);
}

/** The part of an attempt's whole spending that the run's cost does not hold yet. */
export function unbilled({ billed }: Run, attempt: string, spent: Usage): Usage {
  return subtractUsage(spent, billed[attempt] ?? NO_USAGE);
}

/** Less than this is a rounding error, and no share. */
const SMALLEST_SHARE: Usage = { usd: 0.01, tokens: 1 };

/**
 * Divides what no open job may spend among `wanted` new agent jobs, and says how many of them start now.
 * A turn cannot be stopped half way, so a job waits for others to end if its share is less than one has cost before.
 */
export function shareBudget(run: Run, wanted: number): { starting: number; allowance: Allowance } {
  const left = allowanceOf(run);
  const own = reservedBy(run);
  const { reserved: others = NO_USAGE, shared_by = 1 } = run.parent?.terms.budget ?? {};
  const free = (unit: keyof Usage): number => {
    const rest = left[unit] ?? Infinity;
    return Math.min(rest - others[unit], rest / shared_by) - own[unit];
  };
  const affordable = (unit: keyof Usage): number => {
    const dearest = Math.max(SMALLEST_SHARE[unit], ...Object.values(run.billed).map((usage) => usage[unit]));
    const hasJobToWaitFor = own[unit] + others[unit] > 0;
    return Math.max(Math.floor(free(unit) / dearest), hasJobToWaitFor ? 0 : 1);
  };
  const starting = Math.min(wanted, affordable('usd'), affordable('tokens'));
  const share = (unit: keyof Usage): number | null => (left[unit] === null ? null : free(unit) / Math.max(starting, 1));
  return { starting, allowance: { usd: share('usd'), tokens: share('tokens') } };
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
