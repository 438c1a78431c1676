// How the parent's assignment and plan are divided among its children.
import { splitFaults, type Assignment, type FactData, type Plan, type Settings, type Task } from '@slipway/contracts';
import { FIRST_DIRECTIVES } from '../change/directives';
import { remarksOn } from '../change/planning/outline';
import { isPlanningStep } from '../change/planning/steps';
import { required } from '../engine/state';
import { providersOf } from './merge-order';
import { repoNamed, repoNamesOf, type RepositoriesRun } from './state';

/** The plan that the input gave, if it says which repository each task is for. */
export function givenPlanOf(run: RepositoriesRun): Plan | null {
  const { kind, plan } = run.assignment;
  return kind === 'plan' && plan && splitFaults(plan.tasks, repoNamesOf(run)).length === 0 ? plan : null;
}

function subPlanOf({ routing }: RepositoriesRun, name: string): { text: string; plan: Plan } | null {
  return routing.repos.find(({ repo }) => repo.name === name)?.sub_plan ?? null;
}

/** The part of `plan` that is for the repository `name`. */
export function shareOf(run: RepositoriesRun, plan: Plan, name: string): Plan {
  const sub = run.planning.source === 'input' && subPlanOf(run, name)?.plan;
  if (sub) {
    const header = [plan.header, sub.header].filter(Boolean).join('\n\n');
    return { ...sub, ...remarksOn(plan), header, scope_changes: [...plan.scope_changes, ...sub.scope_changes] };
  }
  const own = plan.tasks.filter(({ repo }) => repo === name);
  const ids = new Set(own.map(({ id }) => id));
  // A criterion that no task claims is judged in the last repository, where the most of the change can be seen.
  const isLast = [...providersOf({ ...run, plan }).keys()].at(-1) === name;
  const claims = (tasks: Task[], id: string): boolean => tasks.some((task) => task.criteria.includes(id));
  return {
    ...plan,
    tasks: own.map((task) => ({ ...task, depends_on: task.depends_on.filter((id) => ids.has(id)) })),
    criteria: plan.criteria.filter(({ id }) => claims(own, id) || (isLast && !claims(plan.tasks, id))),
    base_sha: name === run.repo.name ? plan.base_sha : null,
  };
}

function assignmentFor(run: RepositoriesRun, name: string): Assignment {
  const { assignment } = run;
  const sub = subPlanOf(run, name);
  if (sub) return { ...assignment, ...sub };
  const given = givenPlanOf(run);
  if (given) return { ...assignment, plan: shareOf(run, given, name) };
  return { ...assignment, kind: assignment.kind === 'issue' ? 'issue' : 'instruction', plan: null };
}

export function settingsOfRepo({ settings: { confinements, ...shared } }: RepositoriesRun, name: string): Settings {
  return { ...shared, confinement: required(confinements?.[name], `confinement for ${name}`) };
}

/** The parent does the planning, so a child has the workflow's other steps. */
export function creationOfRepo(run: RepositoriesRun, name: string): FactData<'run.created'> {
  return {
    assignment: assignmentFor(run, name),
    repo: repoNamed(run, name),
    options: { ...run.options, approve_plan: false },
    workflow: { ...run.workflow, steps: run.workflow.steps.filter((step) => !isPlanningStep(step)) },
    settings: settingsOfRepo(run, name),
    parent: { id: run.id, name, of: 'repositories', terms: FIRST_DIRECTIVES },
  };
}
