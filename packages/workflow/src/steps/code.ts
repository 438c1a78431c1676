// code: every task becomes one commit on the run's head.
import { count, type Commit, type HandOff, type Task, type Work } from '@slipway/contracts';
import { codeJob, writingJob } from '../job-inputs';
import { fact, record, work, type Fact, type Readers, type StepRule, type Wanted } from '../move';
import type { ActiveTask, OpenJob, Run } from '../run';
import { mostAwaited, tasksToStart } from '../schedule';
import { doneTaskIds, headOf, known, tasksOf } from '../view';

export const code: StepRule = (run) => {
  const tasks = tasksOf(run);
  const done = doneTaskIds(run);
  if (tasks.every((task) => done.has(task.id))) return null;

  const next = nextToIntegrate(run);
  const head = headOf(run);
  if (next?.coded) {
    const { parent, work } = next.coded;
    if (work.commit.sha === parent) return record(completed(run, next.id, head));
    if (parent === head.sha) return record(completed(run, next.id, work.commit));
  }

  const slots = run.settings.limits.parallel_tasks - run.active.filter((task) => !task.coded || task.conflicted).length;
  // A task that waits for the one about to be integrated may matter more than any that is ready, so that one keeps its slot.
  const starting = tasksToStart({
    tasks,
    done,
    active: new Set(run.active.map((task) => task.id)),
    slots: next ? slots - 1 : slots,
  });
  if (starting.length > 0 && run.parent?.terms.slot === false && run.active.length === 0)
    return work('pending', 'It waits for its turn.');
  if (starting.length > 0)
    return record(...starting.map(({ id, title }) => fact('task.started', { task_id: id, title })));

  const jobs = run.active.flatMap((task) => {
    if (!task.coded) return [coding(run, taskById(run, task.id))];
    if (task.conflicted) return [resolving(run, task)];
    return task === next ? [integrating(run, task)] : [];
  });
  return work('coding', `Coding ${count(tasks.length - done.size, 'task')}.`, ...jobs);
};

/** The head takes one task at a time. */
function nextToIntegrate(run: Run): ActiveTask | undefined {
  const waiting = run.active.filter((task) => task.coded && !task.conflicted);
  const begun = waiting.find((task) => run.jobs.some(({ key }) => key === keyOf('integrate', task)));
  const id =
    begun?.id ??
    mostAwaited(
      tasksOf(run),
      waiting.map((task) => task.id),
    );
  return waiting.find((task) => task.id === id);
}

export const codeReaders: Readers<'code' | 'integrate'> = {
  code: (run, work, job) =>
    forTask(run, job, (task) => fact('task.coded', { task_id: task.id, parent: parentOf(job), work })),
  integrate: (run, answer, job) => {
    if (parentOf(job) !== headOf(run).sha) return [];
    return forTask(run, job, (task) =>
      answer.type === 'integrated'
        ? completed(run, task.id, answer.commit)
        : fact('task.conflicted', { task_id: task.id, files: answer.files }),
    );
  },
};

/** The task's work, now on a newer parent. What its coder said and disclosed still holds. */
export function readTaskResolution(run: Run, resolved: Work, job: OpenJob): Fact[] {
  return forTask(run, job, ({ id, coded }) => {
    const first = known(coded, 'work for the task').work;
    const work: Work = {
      ...first,
      commit: resolved.commit,
      test_changes: [...first.test_changes, ...resolved.test_changes],
      for_review: [...first.for_review, ...resolved.for_review],
      risks: [...first.risks, ...resolved.risks],
    };
    return fact('task.coded', { task_id: id, parent: parentOf(job), work });
  });
}

/** What the finished ones among `ids` said of their work. */
export function handOffs(run: Run, ids: readonly string[]): HandOff[] {
  const works = new Map(run.checkpoints.map(({ task_id, work }) => [task_id, work]));
  const titles = new Map(tasksOf(run).map(({ id, title }) => [id, title]));
  return ids.map((id) => ({
    id,
    title: titles.get(id) ?? '',
    summary: works.get(id)?.summary ?? 'Done before this run.',
    notes: works.get(id)?.notes ?? '',
  }));
}

function keyOf(job: 'code' | 'integrate' | 'resolve', task: Pick<ActiveTask, 'id' | 'coded'>): string {
  return `${job}:${task.coded?.work.commit.sha ?? ''}:${task.id}`;
}

/** Nothing, if the task was put back while its job ran. */
function forTask(run: Run, job: OpenJob, read: (task: ActiveTask) => Fact): Fact[] {
  return run.active
    .filter((task) =>
      (['code', 'integrate', 'resolve'] as const).some((kind) => job.kind === kind && keyOf(kind, task) === job.key),
    )
    .map(read);
}

function parentOf(job: OpenJob): string {
  return known(job.at, 'commit for the job').sha;
}

function taskById(run: Run, id: string): Task {
  return known(
    tasksOf(run).find((task) => task.id === id),
    `task ${id}`,
  );
}

function completed(run: Run, id: string, commit: Commit): Fact {
  return fact('task.completed', { task_id: id, title: taskById(run, id).title, commit });
}

function coding(run: Run, task: Task): Wanted {
  return {
    key: keyOf('code', { id: task.id, coded: null }),
    label: `task ${task.id}`,
    at: headOf(run),
    build: (attempt) => {
      const { header, criteria } = known(run.plan, 'plan');
      const own = { goal: header, criteria: criteria.filter(({ id }) => task.criteria.includes(id)) };
      const hand_offs = handOffs(run, task.depends_on);
      return { kind: 'code', input: { ...writingJob(run, attempt, 'coder'), ...own, task, hand_offs } };
    },
  };
}

function integrating(run: Run, task: ActiveTask): Wanted {
  const incoming = known(task.coded, 'work for the task').work.commit;
  return {
    key: keyOf('integrate', task),
    label: `integrate task ${task.id}`,
    at: headOf(run),
    build: (attempt) => ({ kind: 'integrate', input: { ...codeJob(run, attempt), incoming } }),
  };
}

function resolving(run: Run, task: ActiveTask): Wanted {
  const { parent, work } = known(task.coded, 'work for the task');
  return {
    key: keyOf('resolve', task),
    label: `resolve task ${task.id}`,
    at: headOf(run),
    build: (attempt) => {
      const { title, description } = taskById(run, task.id);
      const about = `Task ${task.id}, "${title}", was coded while other tasks changed the same lines. It was to do this:\n\n${description}`;
      const conflict = { how: 'pick', incoming: work.commit, since: parent, about } as const;
      return {
        kind: 'resolve',
        input: { ...writingJob(run, attempt, 'fixer'), goal: known(run.plan, 'plan').header, ...conflict },
      };
    },
  };
}
