// The facts that follow from what the planner, the plan's reviewer or a person says of the plan.
import { isBlocking, type JobOutput, type Plan, type ReportedFinding, type ReviewReport } from '@slipway/contracts';
import type { PlanDecision } from '../../engine/commands';
import { fact, type Fact } from '../../engine/fact';
import { remarksOn } from './outline';
import { givenCriteriaOf } from './request';
import type { PlannedRun } from './state';

/** `faults` are Slipway's own reasons to send the plan straight back. */
export function readPlan(run: PlannedRun, made: JobOutput<'plan'>, faults: string[] = []): Fact[] {
  // Only a person can narrow the scope, so the planner's plan has the scope changes of the one that it replaces.
  const scope_changes = (run.plan ?? run.assignment.plan)?.scope_changes ?? [];
  return [
    fact('plan.created', {
      plan: { ...made.plan, scope_changes },
      source: 'planner',
      ...(made.envelope && { envelope: made.envelope }),
      ...(made.papers && { papers: made.papers }),
    }),
    ...(faults.length > 0 ? [fact('plan.rejected', { reasons: faults, by: 'reviewer' })] : []),
    ...made.risks.map((risk) => warning(`The planner warns: ${risk}`)),
  ];
}

const warning = (risk: string): Fact => fact('risk.noted', { risk, of_plan: true });

const inWords = ({ title, detail }: ReportedFinding): string => (detail ? `${title}: ${detail}` : title);

export function readPlanReview(report: ReviewReport): Fact[] {
  const reviewed = fact('plan.reviewed', report);
  const blocking = report.findings.filter(isBlocking);
  const warnings = report.findings
    .filter((finding) => !isBlocking(finding))
    .map((finding) => warning(`The plan's reviewer warns: ${inWords(finding)}`));
  if (report.verdict === 'APPROVED' && blocking.length === 0) return [reviewed, ...warnings];
  const reasons = blocking.map(inWords);
  const rejected = fact('plan.rejected', { reasons: reasons.length > 0 ? reasons : [report.summary], by: 'reviewer' });
  return [reviewed, ...warnings, rejected];
}

export function readPlanDecision(run: PlannedRun, decision: PlanDecision): Fact[] {
  if (decision.type === 'reject') return [fact('plan.rejected', { reasons: [decision.reason], by: 'person' })];
  const approved = fact('plan.approved', {});
  if (!decision.plan) return [approved];
  return [
    fact('plan.created', {
      plan: { ...withGivenCriteria(run, decision.plan), ...remarksOn(run.plan) },
      source: 'person',
    }),
    approved,
  ];
}

/** The criteria of an instruction or an issue stay in force, and those of a person's edited plan follow them. */
function withGivenCriteria(run: PlannedRun, plan: Plan): Plan {
  if (run.assignment.kind === 'plan') return plan;
  const descriptions = [...new Set([...givenCriteriaOf(run), ...plan.criteria].map(({ description }) => description))];
  const ids = new Map(plan.criteria.map(({ id, description }) => [id, `vc-${descriptions.indexOf(description) + 1}`]));
  return {
    ...plan,
    criteria: descriptions.map((description, index) => ({ id: `vc-${index + 1}`, description })),
    tasks: plan.tasks.map((task) => ({ ...task, criteria: task.criteria.flatMap((id) => ids.get(id) ?? []) })),
  };
}
