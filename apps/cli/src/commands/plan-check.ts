import { resolve } from 'node:path';
import type { Task } from '@slipway/contracts';
import { readPlan } from '@slipway/formats';
import type { GlobalOptions } from '../options';
import { print, printJson, table } from '../output';
import { readTextFile } from '../request/text-file';

/** The open tasks, in rows of those that can run at the same time. */
function stages(tasks: Task[]): string[][] {
  const byId = new Map(tasks.map((task) => [task.id, task]));
  const depths = new Map<string, number>();
  const depthOf = ({ id, depends_on, done }: Task): number => {
    const depth =
      depths.get(id) ?? Math.max(0, ...depends_on.flatMap((other) => byId.get(other) ?? []).map(depthOf)) + (done ? 0 : 1);
    depths.set(id, depth);
    return depth;
  };
  const rows: string[][] = [];
  for (const task of tasks.filter(({ done }) => !done)) (rows[depthOf(task) - 1] ??= []).push(task.id);
  return rows;
}

function printTasks(tasks: Task[]): void {
  const width = Math.max(...tasks.map(({ id }) => id.length));
  for (const { id, title, depends_on, files, done } of tasks) {
    print(`  [${done ? 'x' : ' '}] ${id.padEnd(width)}  ${title}`, done ? 'quiet' : 'plain');
    const details = [
      ['after', depends_on.join(', ')],
      ['files', files.join(', ')],
    ].filter(([, value]) => value);
    for (const line of table(details)) print(`${' '.repeat(width + 8)}${line}`, 'quiet');
  }
}

function printOrder(tasks: Task[]): void {
  const rows = stages(tasks);
  if (rows.length === 0) return print('Every task is done.');
  print('Order (tasks side by side can run at once, unless they share a file):', 'strong');
  rows.forEach((ids, index) => {
    const corner = index === rows.length - 1 ? '└' : index === 0 ? '┌' : '├';
    print(`  ${rows.length === 1 ? '─' : corner}─ ${ids.join(' ║ ')}`);
  });
}

export async function planCheck(file: string, options: GlobalOptions): Promise<void> {
  // The whole path, because a tasks.md with no title is named after its folder.
  const { plan, warnings } = readPlan(await readTextFile(file), resolve(file));
  const lines = warnings.map(({ line, message }) => `line ${line}: ${message}`);
  if (options.json) {
    const tasks = plan.tasks.map(({ id, title, depends_on, files, done }) => ({ id, title, depends_on, files, done }));
    return printJson({ title: plan.title, tasks, warnings: lines });
  }
  const count = plan.tasks.length;
  print(plan.title, 'strong');
  print(`${count} ${count === 1 ? 'task' : 'tasks'}, ${plan.tasks.filter(({ done }) => done).length} done\n`);
  printTasks(plan.tasks);
  print('');
  printOrder(plan.tasks);
  if (lines.length > 0) print('\nWarnings:', 'strong');
  for (const line of lines) print(`  ${line}`, 'warning');
}
