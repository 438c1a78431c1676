// The planning steps, as a change in one repository takes them.
import type { Plan } from '@slipway/contracts';
import { fact } from '../../engine/fact';
import { hasStep } from '../../engine/state';
import { record, work, type Move } from '../../engine/step';
import { isAbove } from '../../task-folder/risk';
import { directivesOf, isPartOfLargerChange } from '../directives';
import { headOf } from '../head';
import { agentJob } from '../job-inputs';
import { givenCriteriaOf, requestOf, titleOf } from '../planning/request';
import { askForApproval, makePlan, reviewPlan, revisePlan, type PlanningSetup } from '../planning/steps';
import { isRevision } from '../pull/kinds';
import { revisionTaskTitle } from '../pull/request';
import type { ChangeRun } from '../state';

const SETUP: PlanningSetup<ChangeRun> = { commit: headOf, agentJob, repositories: () => [] };

/** Every run has a plan. Without a `plan` step it is the one given, or the instruction as its only task. */
export function plan(run: ChangeRun): Move | null {
  if (run.plan) return revisePlan(run, SETUP);
  if (isPartOfLargerChange(run)) {
    const { share } = directivesOf(run);
    return share ? usePlan(run, share) : work('pending', 'Waiting for the plan.');
  }
  const given = run.answers.input_kind?.choice === 'instruction' ? null : run.assignment.plan;
  if (given) return usePlan(run, given);
  return hasStep(run, 'plan') ? makePlan(run, SETUP) : usePlan(run, singleTaskPlan(run));
}

function usePlan(run: ChangeRun, given: Plan): Move {
  const created = fact('plan.created', { plan: given, source: 'input' });
  if (run.answers.stale_plan?.choice !== 'replan') return record(created);
  const reasons = [`These files changed after it was written: ${run.inspection?.stale_files.join(', ')}.`];
  return record(created, fact('plan.rejected', { reasons, by: 'person' }));
}

function singleTaskPlan(run: ChangeRun): Plan {
  const title = titleOf(run);
  const criteria = givenCriteriaOf(run);
  const taskTitle = isRevision(run) ? revisionTaskTitle(run) : title;
  const task = {
    id: '1',
    description: requestOf(run),
    depends_on: [],
    files: [],
    criteria: criteria.map(({ id }) => id),
    done: false,
  };
  const tasks = hasStep(run, 'code') && taskTitle !== null ? [{ ...task, title: taskTitle }] : [];
  return { title, header: '', tasks, criteria, scope_changes: [], base_sha: null };
}

export function reviewOwnPlan(run: ChangeRun): Move | null {
  return reviewPlan(run, SETUP);
}

export function approve(run: ChangeRun): Move | null {
  const tier = run.contract?.drawn?.taskRiskTier;
  // No flag skips the approval of risk.
  if (tier && isAbove(tier, run.settings.autonomy)) return askForApproval(run, tier);
  // Under a contract, a plan of lower risk waits only if that was asked for.
  const isAskedFor = run.options.approve_plan || !run.contract;
  return isAskedFor && !run.options.skip_gates ? askForApproval(run) : null;
}
