// How a parent's assignment and plan are divided among its children.
import { splitFaults, type Assignment, type FactData, type Plan, type Settings } from '@slipway/contracts';
import type { Run } from '../run';
import { known } from '../view';
import { NO_TERMS } from './terms';
import { providersOf, repoNamed, repoNames } from './view';

const PARENTS_STEPS: readonly unknown[] = ['plan', 'review-plan', 'approve'];

/** The plan that the input gave, if it says which repository each task is for. */
export function placedPlan(run: Run): Plan | null {
  const { kind, plan } = run.assignment;
  return kind === 'plan' && plan && splitFaults(plan.tasks, repoNames(run)).length === 0 ? plan : null;
}

function subPlanOf({ routing }: Run, name: string): { text: string; plan: Plan } | null {
  return routing?.repos.find(({ repo }) => repo.name === name)?.sub_plan ?? null;
}

export function shareOf(run: Run, plan: Plan, name: string): Plan {
  const sub = run.planning.source === 'input' && subPlanOf(run, name)?.plan;
  if (sub) {
    const header = [plan.header, sub.header].filter(Boolean).join('\n\n');
    return { ...sub, header, scope_changes: [...plan.scope_changes, ...sub.scope_changes] };
  }
  const own = plan.tasks.filter(({ repo }) => repo === name);
  const ids = new Set(own.map(({ id }) => id));
  // A criterion that no task claims is judged where the most of the change can be seen.
  const isLast = [...providersOf({ ...run, plan }).keys()].at(-1) === name;
  const claims = (tasks: Plan['tasks'], id: string): boolean => tasks.some((task) => task.criteria.includes(id));
  return {
    ...plan,
    tasks: own.map((task) => ({ ...task, depends_on: task.depends_on.filter((id) => ids.has(id)) })),
    criteria: plan.criteria.filter(({ id }) => claims(own, id) || (isLast && !claims(plan.tasks, id))),
    base_sha: name === run.repo.name ? plan.base_sha : null,
  };
}

function assignmentFor(run: Run, name: string): Assignment {
  const { assignment } = run;
  const sub = subPlanOf(run, name);
  if (sub) return { ...assignment, ...sub };
  const placed = placedPlan(run);
  if (placed) return { ...assignment, plan: shareOf(run, placed, name) };
  return { ...assignment, kind: assignment.kind === 'issue' ? 'issue' : 'instruction', plan: null };
}

export function settingsOfRepo({ settings: { confinements, ...shared } }: Run, name: string): Settings {
  return { ...shared, confinement: known(confinements?.[name], `confinement for ${name}`) };
}

export function repoCreation(run: Run, name: string): FactData<'run.created'> {
  return {
    assignment: assignmentFor(run, name),
    repo: repoNamed(run, name),
    options: { ...run.options, approve_plan: false },
    workflow: { ...run.workflow, steps: run.workflow.steps.filter((step) => !PARENTS_STEPS.includes(step)) },
    settings: settingsOfRepo(run, name),
    parent: { id: run.id, name, of: 'repositories', terms: NO_TERMS },
  };
}
