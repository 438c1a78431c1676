// What is different about the runs of `slipway eval`.
import type { EvaluationView } from '@slipway/contracts';
import type { ChangeRun } from './state';

/** Whether agents work on a task in this run, as they would on any instruction. */
export function solvesTask({ options }: ChangeRun): boolean {
  return options.evaluation?.stage === 'solve';
}

/** Whether the run only checks a task or grades the work on it, and calls no agent. */
export function runsHiddenTests(run: ChangeRun): boolean {
  return run.options.evaluation !== undefined && !solvesTask(run);
}

/** A task's part of the evaluation's budget, which never lifts the operator's limit for one run. */
export function solvingBudgetOf({ options: { evaluation }, budget_usd, settings }: ChangeRun): number | null {
  const part = budget_usd ?? (evaluation?.stage === 'solve' ? evaluation.budget_usd : undefined);
  return part === undefined ? null : Math.min(part, settings.limits.budget_usd ?? part);
}

export function heldBy({ state, stop, cost, settings, setbacks }: ChangeRun): EvaluationView['held_by'] {
  if (state !== 'paused') return null;
  if (stop?.next_action.type === 'raise_budget')
    return cost.usd < (settings.limits.budget_usd ?? Infinity) ? 'budget' : null;
  if (stop?.next_action.type !== 'resume') return null;
  const hasGivenUp = Object.values(setbacks).some(
    ({ agent_failures, failure }) => agent_failures > settings.limits.agent_retries || failure?.cause === 'bad_input',
  );
  return hasGivenUp ? null : 'environment';
}
