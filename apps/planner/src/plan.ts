import { posix } from 'node:path';
import {
  assumptionsOf,
  count,
  graphFaults,
  MAX_TASKS,
  type Check,
  type Criterion,
  type Plan,
  type PlannerEnvelope,
} from '@slipway/contracts';
import { assignRepository, type PlannedRepo } from './split';

/** The criteria that were given, and then the planner's own, under the ids that the planner knows them by. */
export function allCriteria(report: PlannerEnvelope, given: readonly Criterion[]): Criterion[] {
  return [
    ...given,
    ...report.criteria.filter(({ id }) => !given.some((criterion) => criterion.id === id.toLowerCase())),
  ];
}

/**
 * The planner's answer as a plan, split over `repos` if there are any. Criteria that were `given` stay as they are,
 * whatever the planner made of them.
 */
export function toPlan(report: PlannerEnvelope, given: readonly Criterion[], repos: readonly PlannedRepo[] = []): Plan {
  const all = allCriteria(report, given);
  const criteria = all.map(({ description }, index) => ({ id: `vc-${index + 1}`, description }));
  const renamed = new Map(all.map(({ id }, index) => [id.toLowerCase(), `vc-${index + 1}`]));

  const tasks = report.tasks.map(({ id, title, description, depends_on, repo, files, criteria }, index) => ({
    id,
    title,
    description,
    depends_on: depends_on ?? report.tasks.slice(Math.max(0, index - 1), index).map((previous) => previous.id),
    ...assignRepository(
      repos.length > 0 ? repo : null,
      files.map((file) => posix.normalize(file)),
      repos,
    ),
    criteria: criteria.map((criterion) => renamed.get(criterion.toLowerCase()) ?? criterion),
    done: false,
  }));
  const contract = report.contract.trim() && `The contract between the repositories:\n\n${report.contract}`;
  const header = [report.title, report.summary, report.design, contract].filter(Boolean).join('\n\n');
  const notes = [report.evaluation, report.notes_for_next_agent].filter(Boolean).join('\n\n');
  const assumptions = assumptionsOf(report);
  const remarks = { ...(notes && { notes }), ...(assumptions.length > 0 && { assumptions }) };
  return { title: report.title, header, tasks, criteria, scope_changes: [], base_sha: null, ...remarks };
}

export function checkPlan({ tasks, criteria }: Plan): Check[] {
  if (tasks.length === 0 || tasks.length > MAX_TASKS) {
    return [
      {
        item: 'tasks',
        ok: false,
        note: `The plan has ${count(tasks.length, 'task')}; it needs from 1 to ${MAX_TASKS}.`,
      },
    ];
  }
  const faults = graphFaults(tasks);
  const order = tasks.map(({ id }, index) => {
    const own = faults.filter((fault) => fault.index === index).map((fault) => fault.message);
    return {
      item: `task ${id}`,
      ok: own.length === 0,
      note: own.join('; ') || 'Its id is unique, and its dependencies can be met.',
    };
  });
  const coverage = criteria.map(({ id, description }) => {
    const covering = tasks.filter((task) => task.criteria.includes(id)).map((task) => task.id);
    const missing = `No task lists ${id} ("${description}") under its criteria.`;
    return {
      item: id,
      ok: covering.length > 0,
      note: covering.length > 0 ? `Covered by task ${covering.join(', ')}.` : missing,
    };
  });
  return [...order, ...coverage];
}
