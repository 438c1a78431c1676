// plan, review-plan and approve: the steps that end in a plan to code.
import { count, isBlocking, splitFaults, type Plan } from '@slipway/contracts';
import { isAbove } from '../contract/risk';
import { placedPlan } from '../family/share';
import { repoNames } from '../family/view';
import { agentJob } from '../job-inputs';
import { fact, record, work, type Fact, type Move, type Readers, type StepRule } from '../move';
import { ask } from '../questions';
import type { Run } from '../run';
import { givenCriteriaOf, has, headOf, known, requestOf, titleOf } from '../view';

/** Every run has a plan. Without a `plan` step it is the one given, or the instruction as its only task. */
export const plan: StepRule = (run) => {
  if (run.plan) return run.planning.rejected_for && replan(run, run.plan, run.planning.rejected_for);

  const given = givenPlan(run);
  if (!given && run.parent?.of === 'repositories') return work('pending', 'Waiting for the plan.');
  if (!given && (run.routing || has(run, 'plan'))) return callPlanner(run, 'Planning the change.', null);
  const created = fact('plan.created', { plan: given ?? singleTask(run), source: 'input' });
  if (run.answers.stale_plan?.choice !== 'replan') return record(created);
  const reasons = [`These files changed after it was written: ${run.inspection?.stale_files.join(', ')}.`];
  return record(created, fact('plan.rejected', { reasons, by: 'person' }));
};

function givenPlan(run: Run): Plan | null {
  if (run.parent?.of === 'repositories') return run.parent.terms.share;
  if (run.routing) return placedPlan(run);
  return run.answers.input_kind?.choice === 'instruction' ? null : run.assignment.plan;
}

export const reviewPlan: StepRule = (run) =>
  run.planning.reviewed
    ? null
    : work('plan_review', 'The plan is ready for review.', {
        key: 'review-plan',
        label: 'review the plan',
        at: headOf(run),
        build: (attempt) => ({
          kind: 'review-plan',
          input: { ...agentJob(run, attempt, 'plan-reviewer'), plan: known(run.plan, 'plan') },
        }),
      });

export const approve: StepRule = (run) => {
  const tier = run.contract?.drawn?.taskRiskTier;
  // No flag skips the approval of risk. Under a contract, a plan of lower risk waits only if that was asked for.
  const risky = tier !== undefined && isAbove(tier, run.settings.autonomy);
  const asked = !run.options.skip_gates && (run.options.approve_plan || !run.contract);
  if (run.planning.approved || !(risky || asked)) return null;
  const { title, tasks } = known(run.plan, 'plan');
  const choices = [
    { id: 'approve', label: 'Approve the plan' },
    { id: 'reject', label: 'Send it back', value: 'REASON' },
  ];
  return ask(
    run,
    {
      id: 'approve_plan',
      text: `The plan "${title}", of ${count(tasks.length, 'task')}, waits for approval${risky ? `, as it is of ${tier} risk` : ''}.`,
      choices,
    },
    null,
  );
};

export const planReaders: Readers<'plan' | 'review-plan'> = {
  plan: (run, made) => [
    // Only a person can narrow the scope, so the planner's plan has the scope changes of the one that it replaces.
    fact('plan.created', {
      plan: { ...made.plan, scope_changes: (run.plan ?? run.assignment.plan)?.scope_changes ?? [] },
      source: 'planner',
      ...(made.envelope && { envelope: made.envelope }),
      ...(made.papers && { papers: made.papers }),
    }),
    ...unsplittable(run, made.plan),
    ...made.risks.map((risk) => fact('risk.noted', { risk: `The planner warns: ${risk}` })),
  ],
  'review-plan': (_run, report) => {
    const reviewed = fact('plan.reviewed', report);
    const reasons = report.findings
      .filter(isBlocking)
      .map(({ title, detail }) => (detail ? `${title}: ${detail}` : title));
    if (report.verdict === 'APPROVED' && reasons.length === 0) return [reviewed];
    return [
      reviewed,
      fact('plan.rejected', { reasons: reasons.length > 0 ? reasons : [report.summary], by: 'reviewer' }),
    ];
  },
};

function unsplittable(run: Run, { tasks }: Plan): Fact[] {
  const reasons = run.routing ? splitFaults(tasks, repoNames(run)) : [];
  return reasons.length > 0 ? [fact('plan.rejected', { reasons, by: 'reviewer' })] : [];
}

function singleTask(run: Run): Plan {
  const title = titleOf(run);
  const criteria = givenCriteriaOf(run);
  const task = {
    id: '1',
    title,
    description: requestOf(run),
    depends_on: [],
    files: [],
    criteria: criteria.map(({ id }) => id),
    done: false,
  };
  return { title, header: '', tasks: has(run, 'code') ? [task] : [], criteria, scope_changes: [], base_sha: null };
}

function replan(run: Run, rejected: Plan, reasons: string[]): Move {
  if (run.rounds.plan <= run.settings.limits.plan_rounds) {
    return callPlanner(run, `The plan goes back to the planner, as it was rejected: ${reasons.join('; ')}`, {
      plan: rejected,
      reasons,
    });
  }
  return {
    type: 'block',
    state: 'needs_human_review',
    reason: `The plan was rejected ${count(run.rounds.plan, 'time')}, last for: ${reasons.join('; ')}`,
    next: `slipway resume ${run.id} --note TEXT`,
  };
}

function callPlanner(run: Run, reason: string, rejected: { plan: Plan; reasons: string[] } | null): Move {
  return work('planning', reason, {
    key: 'plan',
    label: 'plan',
    at: headOf(run),
    build: (attempt) => ({
      kind: 'plan',
      input: {
        ...agentJob(run, attempt, 'planner'),
        criteria: givenCriteriaOf(run),
        rejected,
        split_over: repoNames(run),
      },
    }),
  });
}
