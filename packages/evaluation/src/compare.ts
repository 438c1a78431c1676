// Two results, task by task. Only the tasks that both have are compared, since tasks differ far more than models do.
import { BadInput } from '@slipway/contracts';
import type { EvalResult, TaskResult } from './result';
import { chanceOfSplit, type Estimate, mean, pairedDifference, sum } from './statistics';

/** `first` and `second` are shares or means over the tasks, and `difference` is the second less the first. */
export interface Difference {
  first: number;
  second: number;
  difference: Estimate;
  /** Of a share: how likely so uneven a split is by chance, and the tasks for which only one result has it. */
  p?: number;
  only_first?: string[];
  only_second?: string[];
}

export interface Comparison {
  tasks: number;
  /** How many tasks only one of the results has. */
  left_out: { first: number; second: number };
  measures: Record<'solved' | 'success' | 'false_success' | 'refused_correct' | 'cost_usd' | 'seconds', Difference>;
}

type Pair = readonly [TaskResult, TaskResult];

export function compareResults(first: Pick<EvalResult, 'tasks'>, second: Pick<EvalResult, 'tasks'>): Comparison {
  const byId = new Map(second.tasks.map((task) => [task.id, task]));
  const pairs = first.tasks.flatMap((task): Pair[] => {
    const other = byId.get(task.id);
    return other ? [[task, other]] : [];
  });
  if (pairs.length === 0)
    throw new BadInput('The two results have no task in common; evaluate the same commits or instances in both.');
  return {
    tasks: pairs.length,
    left_out: { first: first.tasks.length - pairs.length, second: second.tasks.length - pairs.length },
    measures: {
      solved: compareShares(pairs, (task) => task.solved),
      success: compareShares(pairs, (task) => task.status === 'SUCCESS'),
      false_success: compareShares(pairs, (task) => task.false_success),
      refused_correct: compareShares(pairs, (task) => task.refused_correct),
      cost_usd: compareMeans(pairs, (task) => task.cost_usd),
      seconds: compareMeans(pairs, (task) => task.seconds),
    },
  };
}

function sides(pairs: readonly Pair[], valueOf: (task: TaskResult) => number): Pick<Difference, 'first' | 'second'> {
  const of = (side: 0 | 1): number => sum(pairs.map((pair) => valueOf(pair[side]))) / pairs.length;
  return { first: of(0), second: of(1) };
}

function compareShares(pairs: readonly Pair[], holds: (task: TaskResult) => boolean): Difference {
  const only_first = pairs.filter(([one, other]) => holds(one) && !holds(other)).map(([{ id }]) => id);
  const only_second = pairs.filter(([one, other]) => !holds(one) && holds(other)).map(([{ id }]) => id);
  const [lost, gained] = [only_first.length, only_second.length];
  return {
    ...sides(pairs, (task) => Number(holds(task))),
    difference: pairedDifference({ gained, lost, of: pairs.length }),
    p: chanceOfSplit(gained, lost),
    only_first,
    only_second,
  };
}

function compareMeans(pairs: readonly Pair[], valueOf: (task: TaskResult) => number): Difference {
  return { ...sides(pairs, valueOf), difference: mean(pairs.map(([one, other]) => valueOf(other) - valueOf(one))) };
}
