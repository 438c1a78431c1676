import type { Task } from '@slipway/contracts';

export interface TaskBoard {
  tasks: readonly Task[];
  done: ReadonlySet<string>;
  /** Started, and not yet part of the head. */
  active: ReadonlySet<string>;
  /** How many more may start. */
  slots: number;
}

/** The tasks to start now. Those at the head of the longest chains go first, since they decide when the run ends. */
export function tasksToStart({ tasks, done, active, slots }: TaskBoard): Task[] {
  if (slots <= 0) return [];
  const open = tasks.filter((task) => !done.has(task.id));
  const ready = open.filter((task) => !active.has(task.id) && task.depends_on.every((id) => done.has(id)));
  if (ready.length > 1) {
    const chain = chainLengths(open);
    ready.sort((first, second) => chain(second) - chain(first));
  }

  const inUse = new Set(open.filter((task) => active.has(task.id)).flatMap((task) => task.files));
  const chosen: Task[] = [];
  for (const task of ready) {
    if (chosen.length === slots) break;
    if (task.files.some((file) => inUse.has(file))) continue;
    task.files.forEach((file) => inUse.add(file));
    chosen.push(task);
  }
  return chosen;
}

/** Of `ids`, the task that the longest chain of other tasks waits for. */
export function mostAwaited(tasks: readonly Task[], ids: readonly string[]): string | undefined {
  if (ids.length <= 1) return ids[0];
  const chain = chainLengths(tasks);
  return tasks.filter((task) => ids.includes(task.id)).sort((first, second) => chain(second) - chain(first))[0]?.id;
}

/** For each task, the length of the longest chain of tasks that starts with it. */
function chainLengths(tasks: readonly Task[]): (task: Task) => number {
  const followers = new Map<string, Task[]>(tasks.map((task) => [task.id, []]));
  for (const task of tasks) for (const id of task.depends_on) followers.get(id)?.push(task);

  const lengths = new Map<string, number>();
  const length = (task: Task): number => {
    const found = lengths.get(task.id) ?? 1 + Math.max(0, ...(followers.get(task.id) ?? []).map(length));
    lengths.set(task.id, found);
    return found;
  };
  return length;
}
