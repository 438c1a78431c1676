import * as z from 'zod';

export const MAX_INPUT_BYTES = 2_000_000;
export const MAX_TASKS = 500;

export const Task = z.object({
  id: z.string(),
  title: z.string(),
  /** The task's whole text. */
  description: z.string(),
  depends_on: z.array(z.string()),
  files: z.array(z.string()),
  criteria: z.array(z.string()),
  /** Ticked off before the run began. */
  done: z.boolean(),
  /** Where there are several: the name of its repository, from whose root its `files` are. */
  repo: z.string().optional(),
});
export type Task = z.infer<typeof Task>;

export const Criterion = z.object({ id: z.string(), description: z.string() });
export type Criterion = z.infer<typeof Criterion>;

/** A person's decision to leave something out. Nothing else can excuse a missing requirement. */
export const ScopeChange = z.object({ id: z.string(), text: z.string(), by: z.string() });
export type ScopeChange = z.infer<typeof ScopeChange>;

export const Plan = z.object({
  title: z.string(),
  /** What the plan says for all of its tasks. */
  header: z.string(),
  tasks: z.array(Task),
  criteria: z.array(Criterion),
  scope_changes: z.array(ScopeChange),
  /** The commit that the plan was written against. */
  base_sha: z.string().nullable(),
  /** What its planner found in the repository, and left for the agents after it. */
  notes: z.string().optional(),
  /** What its planner and its reviewer said could go wrong. Each is a residual risk until it is dealt with. */
  warnings: z.array(z.string()).optional(),
  /** What its planner took for granted. */
  assumptions: z.array(z.string()).optional(),
});
export type Plan = z.infer<typeof Plan>;

/** How reviewers name the warning at `index`. */
export const warningId = (index: number): string => `W${index + 1}`;

export interface GraphFault {
  /** Position of the task that is at fault. */
  index: number;
  message: string;
}

type Node = Pick<Task, 'id' | 'depends_on'>;

/** Duplicate ids, unknown dependencies and cycles: all that would keep a list of tasks from running. */
export function graphFaults(tasks: readonly Node[], noun = 'task'): GraphFault[] {
  const nouns = `${noun.replace(/y$/, 'ie')}s`;
  const faults: GraphFault[] = [];
  const positions = new Map<string, number>();
  tasks.forEach(({ id }, index) => {
    if (positions.has(id)) faults.push({ index, message: `the ${noun} id ${id} is used twice` });
    else positions.set(id, index);
  });

  const finished = new Set<number>();
  const visit = (index: number, trail: string[]): void => {
    const task = tasks[index];
    if (!task || finished.has(index)) return;
    const path = [...trail, task.id];
    for (const dependency of task.depends_on) {
      const position = positions.get(dependency);
      if (position === undefined) {
        faults.push({ index, message: `${noun} ${task.id} depends on ${dependency}, which is not a ${noun}` });
      } else if (path.includes(dependency)) {
        const cycle = [...path.slice(path.indexOf(dependency)), dependency].join(' → ');
        faults.push({ index, message: `${nouns} depend on each other in a cycle (${cycle})` });
      } else visit(position, path);
    }
    finished.add(index);
  };
  tasks.forEach((_, index) => visit(index, []));
  return faults;
}
