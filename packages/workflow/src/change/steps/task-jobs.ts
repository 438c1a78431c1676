// The jobs of the code step.
import type { HandOff, JobInput, Task, WritingJob } from '@slipway/contracts';
import { required } from '../../engine/state';
import type { QueueContext, WantedJob } from '../../engine/step';
import { isPartOfLargerChange } from '../directives';
import { headOf } from '../head';
import { codeJob, writingJob } from '../job-inputs';
import { isRequestAPlan, outlineForTask } from '../planning/outline';
import { tasksOf } from '../planning/request';
import { feedbackToAnswer } from '../pull/revision';
import type { ActiveTask, ChangeRun } from '../state';

export function taskById(run: ChangeRun, id: string): Task {
  return required(
    tasksOf(run).find((task) => task.id === id),
    `task ${id}`,
  );
}

/** What the coders of the tasks `ids` said of their work. */
export function handOffs(run: ChangeRun, ids: readonly string[]): HandOff[] {
  const works = new Map(run.checkpoints.map(({ task_id, work }) => [task_id, work]));
  const titles = new Map(tasksOf(run).map(({ id, title }) => [id, title]));
  return ids.map((id) => ({
    id,
    title: titles.get(id) ?? '',
    summary: works.get(id)?.summary ?? 'Done before this run.',
    notes: works.get(id)?.notes ?? '',
  }));
}

function taskJob(run: ChangeRun, context: QueueContext, role: 'coder' | 'fixer'): WritingJob {
  const { share: _, ...job } = writingJob(run, context, role);
  const goal = isRequestAPlan(run) ? required(run.plan, 'plan').header : job.goal;
  return { ...job, goal, outline: outlineForTask(run) };
}

function sharedCriteriaOf(run: ChangeRun, task: Task): JobInput<'code'>['shared_criteria'] {
  const others = tasksOf(run).filter(({ id }) => id !== task.id);
  return task.criteria.flatMap((id) => {
    const tasks = others.filter(({ criteria }) => criteria.includes(id)).map((other) => other.id);
    return tasks.length > 0 ? [{ id, tasks }] : [];
  });
}

export function codeTaskJob(run: ChangeRun, task_id: string): WantedJob {
  return {
    purpose: { type: 'code-task', task_id },
    label: `task ${task_id}`,
    at: headOf(run),
    build: (context) => {
      const task = taskById(run, task_id);
      const job = { ...taskJob(run, context, 'coder'), ...feedbackToAnswer(run) };
      const criteria = job.criteria.filter(({ id }) => task.criteria.includes(id));
      const hand_offs = handOffs(run, task.depends_on);
      const is_only_task = tasksOf(run).length === 1 && !isPartOfLargerChange(run);
      return {
        kind: 'code',
        input: { ...job, criteria, task, hand_offs, is_only_task, shared_criteria: sharedCriteriaOf(run, task) },
      };
    },
  };
}

export function integrateTaskJob(run: ChangeRun, task: ActiveTask): WantedJob {
  const incoming = required(task.coded, 'work for the task').work.commit;
  return {
    purpose: { type: 'integrate-task', task_id: task.id, commit: incoming.sha },
    label: `integrate task ${task.id}`,
    at: headOf(run),
    build: (context) => ({ kind: 'integrate', input: { ...codeJob(run, context), incoming } }),
  };
}

export function resolveTaskJob(run: ChangeRun, task: ActiveTask): WantedJob {
  const { parent, work } = required(task.coded, 'work for the task');
  return {
    purpose: { type: 'resolve-task', task_id: task.id, commit: work.commit.sha },
    label: `resolve task ${task.id}`,
    at: headOf(run),
    build: (context) => {
      const { id, title, description } = taskById(run, task.id);
      const about = { type: 'task', id, title, description } as const;
      return {
        kind: 'resolve',
        input: { ...taskJob(run, context, 'fixer'), how: 'pick', incoming: work.commit, since: parent, about },
      };
    },
  };
}
