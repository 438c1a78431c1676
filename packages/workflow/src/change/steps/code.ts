// code: every task becomes one commit on the run's head.
import { count, type Commit, type JobOutput, type Work } from '@slipway/contracts';
import { fact, type Fact } from '../../engine/fact';
import { required, type OpenJob } from '../../engine/state';
import { record, work, type Move } from '../../engine/step';
import { directivesOf } from '../directives';
import { doneTaskIds, headOf } from '../head';
import { tasksOf } from '../planning/request';
import type { ActiveTask, ChangeRun } from '../state';
import { mostAwaited, tasksToStart } from './schedule';
import { codeTaskJob, integrateTaskJob, resolveTaskJob, taskById } from './task-jobs';

export function code(run: ChangeRun): Move | null {
  const tasks = tasksOf(run);
  const done = doneTaskIds(run);
  if (tasks.every((task) => done.has(task.id))) return null;

  const next = nextToIntegrate(run);
  if (next?.coded) {
    // No job is needed for a task that changed nothing, or whose commit is on the head already.
    const head = headOf(run);
    const { parent, work } = next.coded;
    if (work.commit.sha === parent) return record(taskCompleted(run, next.id, head));
    if (parent === head.sha) return record(taskCompleted(run, next.id, work.commit));
  }

  const busy = run.active.filter((task) => !task.coded || task.conflicted).length;
  // The task that is being integrated keeps its slot: one that waits for it may be more urgent than any that is ready.
  const slots = run.settings.limits.parallel_tasks - busy - (next ? 1 : 0);
  const starting = tasksToStart({ tasks, done, active: new Set(run.active.map((task) => task.id)), slots });
  if (starting.length > 0) {
    if (!directivesOf(run).slot && run.active.length === 0) return work('pending', 'It waits for its turn.');
    return record(...starting.map(({ id, title }) => fact('task.started', { task_id: id, title })));
  }

  const jobs = run.active.flatMap((task) => {
    if (!task.coded) return [codeTaskJob(run, task.id)];
    if (task.conflicted) return [resolveTaskJob(run, task)];
    return task === next ? [integrateTaskJob(run, task)] : [];
  });
  return work('coding', `Coding ${count(tasks.length - done.size, 'task')}.`, ...jobs);
}

/** The head takes one task at a time. */
function nextToIntegrate(run: ChangeRun): ActiveTask | undefined {
  const waiting = run.active.filter((task) => task.coded && !task.conflicted);
  const begun = waiting.find((task) => run.jobs.some((job) => job.kind === 'integrate' && isJobOf(task, job)));
  if (begun) return begun;
  const ids = waiting.map((task) => task.id);
  const chosen = mostAwaited(tasksOf(run), ids);
  return waiting.find((task) => task.id === chosen);
}

/** Whether the job works on the task as the task is now. It does not if the task was put back while the job ran. */
function isJobOf({ id, coded }: ActiveTask, { purpose }: OpenJob): boolean {
  if (purpose.type === 'code-task') return purpose.task_id === id && coded === null;
  if (purpose.type !== 'integrate-task' && purpose.type !== 'resolve-task') return false;
  return purpose.task_id === id && purpose.commit === coded?.work.commit.sha;
}

function forTaskOf(run: ChangeRun, job: OpenJob, read: (task: ActiveTask) => Fact): Fact[] {
  return run.active.filter((task) => isJobOf(task, job)).map(read);
}

function startingCommitOf(job: OpenJob): string {
  return required(job.at, 'commit for the job').sha;
}

function taskCompleted(run: ChangeRun, id: string, commit: Commit): Fact {
  return fact('task.completed', { task_id: id, title: taskById(run, id).title, commit });
}

export function readCodedTask(run: ChangeRun, work: Work, job: OpenJob): Fact[] {
  return forTaskOf(run, job, ({ id }) => fact('task.coded', { task_id: id, parent: startingCommitOf(job), work }));
}

export function readIntegration(run: ChangeRun, output: JobOutput<'integrate'>, job: OpenJob): Fact[] {
  return forTaskOf(run, job, ({ id }) =>
    output.type === 'integrated'
      ? taskCompleted(run, id, output.commit)
      : fact('task.conflicted', { task_id: id, files: output.files }),
  );
}

/** The task's work, now on a newer parent. What its coder said and disclosed still holds. */
export function readTaskResolution(run: ChangeRun, resolved: Work, job: OpenJob): Fact[] {
  return forTaskOf(run, job, ({ id, coded }) => {
    const first = required(coded, 'work for the task').work;
    const work: Work = {
      ...first,
      commit: resolved.commit,
      test_changes: [...first.test_changes, ...resolved.test_changes],
      for_review: [...first.for_review, ...resolved.for_review],
      risks: [...first.risks, ...resolved.risks],
    };
    return fact('task.coded', { task_id: id, parent: startingCommitOf(job), work });
  });
}
