// plan, review-plan and approve: the steps that end in a plan to code.
import { count, type AgentJob, type Commit, type OwnStep, type Plan, type Role, type Step } from '@slipway/contracts';
import { ask } from '../../engine/questions';
import { hasStep, required } from '../../engine/state';
import { needsReview, work, type QueueContext, type Move } from '../../engine/step';
import { givenCriteriaOf } from './request';
import type { PlannedRun } from './state';

/** Where the planner and the plan's reviewer work, which depends on the kind of run. */
export interface PlanningSetup<Run extends PlannedRun> {
  commit(run: Run): Commit;
  agentJob(run: Run, context: QueueContext, role: Role): AgentJob;
  /** The names of the repositories to split the work over, if there are several. */
  repositories(run: Run): string[];
}

const PLANNING_STEPS = ['plan', 'review-plan', 'approve'] as const satisfies Step[];
export type PlanningStep = (typeof PLANNING_STEPS)[number];

export function isPlanningStep(step: Step | OwnStep): step is PlanningStep {
  return PLANNING_STEPS.some((name) => name === step);
}

/** The workflow's steps, with `plan`, which every run has, and with `approve` if `--approve-plan` adds it. */
export function workflowSteps(run: PlannedRun): (Step | OwnStep)[] {
  const steps = hasStep(run, 'plan') ? run.workflow.steps : ['plan' as const, ...run.workflow.steps];
  if (!run.options.approve_plan || hasStep(run, 'approve')) return steps;
  return steps.toSpliced(steps.findLastIndex(isPlanningStep) + 1, 0, 'approve');
}

export function makePlan<Run extends PlannedRun>(run: Run, setup: PlanningSetup<Run>): Move {
  return callPlanner(run, setup, 'Planning the change.', null);
}

/** For a run that has a plan. Null unless that plan was rejected. */
export function revisePlan<Run extends PlannedRun>(run: Run, setup: PlanningSetup<Run>): Move | null {
  const reasons = run.planning.rejected_for;
  if (!reasons) return null;
  const why = reasons.join('; ');
  if (run.plan_rounds > run.settings.limits.plan_rounds) {
    const reason = `The plan was rejected ${count(run.plan_rounds, 'time')}, last for: ${why}`;
    return needsReview(reason, { type: 'guide_planner', run_id: run.id });
  }
  const rejected = { plan: required(run.plan, 'plan'), reasons };
  return callPlanner(run, setup, `The plan goes back to the planner, as it was rejected: ${why}`, rejected);
}

function callPlanner<Run extends PlannedRun>(
  run: Run,
  setup: PlanningSetup<Run>,
  reason: string,
  rejected: { plan: Plan; reasons: string[] } | null,
): Move {
  return work('planning', reason, {
    purpose: { type: 'plan' },
    label: 'plan',
    at: setup.commit(run),
    build: (context) => ({
      kind: 'plan',
      input: {
        ...setup.agentJob(run, context, 'planner'),
        criteria: givenCriteriaOf(run),
        rejected,
        split_over: setup.repositories(run),
      },
    }),
  });
}

export function reviewPlan<Run extends PlannedRun>(run: Run, setup: PlanningSetup<Run>): Move | null {
  if (run.planning.reviewed) return null;
  return work('plan_review', 'The plan is ready for review.', {
    purpose: { type: 'review-plan' },
    label: 'review the plan',
    at: setup.commit(run),
    build: (context) => ({
      kind: 'review-plan',
      input: { ...setup.agentJob(run, context, 'plan-reviewer'), plan: required(run.plan, 'plan') },
    }),
  });
}

/** `riskTier` is given if the plan's risk is the reason to ask. */
export function askForApproval(run: PlannedRun, riskTier?: string): Move | null {
  if (run.planning.approved) return null;
  const { title, tasks } = required(run.plan, 'plan');
  const why = riskTier ? `, as it is of ${riskTier} risk` : '';
  const text = `The plan "${title}", of ${count(tasks.length, 'task')}, waits for approval${why}.`;
  const choices = [
    { id: 'approve', label: 'Approve the plan' },
    { id: 'reject', label: 'Send it back', value: 'REASON' },
  ];
  return ask(run, { id: 'approve_plan', text, choices }, null);
}
