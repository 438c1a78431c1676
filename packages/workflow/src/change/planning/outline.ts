// What agents are told of the plan. It is bounded, so that a job does not grow with the plan.
import { clip, type Plan, type PlanOutline } from '@slipway/contracts';
import { requestOf } from './request';
import type { PlannedRun } from './state';

const MAX_TASKS_LISTED = 40;
const MAX_DESCRIPTIONS_LENGTH = 16_000;
const MAX_NOTES_LENGTH = 8000;

/** What agents said of a plan. A plan's file has no place for it, and it holds for an edited plan too. */
export function remarksOn(plan: Plan | null): Pick<Plan, 'notes' | 'warnings' | 'assumptions'> {
  const { notes, warnings, assumptions } = plan ?? {};
  return { ...(notes && { notes }), ...(warnings && { warnings }), ...(assumptions && { assumptions }) };
}

/** Whether the request is a plan that the user wrote, which holds the text of every task. */
export function isRequestAPlan({ assignment, answers }: PlannedRun): boolean {
  return assignment.kind === 'plan' && answers.input_kind?.choice !== 'instruction';
}

/**
 * For an agent that reads the whole request, and so leaves out what the request says already. Undefined while there is
 * no plan.
 */
export function outlineOf(run: PlannedRun): PlanOutline | undefined {
  if (!run.plan) return undefined;
  const { header, tasks, notes = '', warnings = [], assumptions } = run.plan;
  const isGiven = isRequestAPlan(run) && run.planning.source === 'input';
  const isOnlyTheRequest = tasks.length === 1 && tasks[0]?.description === requestOf(run);
  const listed = isGiven || isOnlyTheRequest || tasks.length > MAX_TASKS_LISTED ? [] : tasks;
  const share = Math.floor(MAX_DESCRIPTIONS_LENGTH / listed.length);
  return {
    header,
    notes: clip(notes, MAX_NOTES_LENGTH),
    warnings,
    assumptions,
    tasks: listed.map(({ id, title, description }) => ({ id, title, description: clip(description, share) })),
  };
}

/** For the agent of one task, which needs to know only what the other tasks are. */
export function outlineForTask(run: PlannedRun): PlanOutline | undefined {
  const outline = outlineOf(run);
  const tasks = run.plan?.tasks ?? [];
  const listed = tasks.length <= MAX_TASKS_LISTED ? tasks : [];
  return outline && { ...outline, tasks: listed.map(({ id, title }) => ({ id, title, description: '' })) };
}
