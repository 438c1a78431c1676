// What `slipway eval --json` prints, and `slipway eval compare` reads.
import { Status } from '@slipway/contracts';
import * as z from 'zod';
import { Estimate, mean, rate, sum } from './statistics';

export const TaskResult = z.object({
  id: z.string(),
  title: z.string(),
  repo: z.string(),
  base: z.string(),
  /** The run that is to solve it, and how it ended. */
  run: z.string(),
  status: Status,
  blocker: z.string().optional(),
  residual_risks: z.array(z.string()),
  /** The hidden tests pass on the run's last commit. */
  solved: z.boolean(),
  /** SUCCESS, and not solved. */
  false_success: z.boolean(),
  /** Solved, and no SUCCESS. */
  refused_correct: z.boolean(),
  /** The run's last commit has exactly the files of the real change. */
  same_tree: z.boolean(),
  /** How the hidden tests did, and the run whose log has their output. */
  hidden_tests: z.string(),
  grade_run: z.string().nullable(),
  agent: z.string(),
  cost_usd: z.number(),
  tokens: z.number(),
  /** How many of `tokens` the provider read from its cache, if any. */
  cached_tokens: z.number().optional(),
  /** For how long the run was at work or waited for a worker. */
  seconds: z.number(),
});
export type TaskResult = z.infer<typeof TaskResult>;

/** Of an instance, `commit` is its base, and `id` names it. `run` is the one that checked it, if one did. */
export const Skipped = z.object({
  commit: z.string(),
  id: z.string().optional(),
  reason: z.string(),
  run: z.string().optional(),
});
export type Skipped = z.infer<typeof Skipped>;

/** A task that was begun, and counts in no figure until a later call finishes it. */
export const Unfinished = z.object({ id: z.string(), run: z.string(), reason: z.string(), cost_usd: z.number() });
export type Unfinished = z.infer<typeof Unfinished>;

const Totals = z.object({
  tasks: z.int(),
  success: z.int(),
  solved: z.int(),
  false_success: z.int(),
  refused_correct: z.int(),
  same_tree: z.int(),
  cost_usd: z.number(),
  tokens: z.number(),
  cached_tokens: z.number().optional(),
  seconds: z.number(),
});

/** Shares of all tasks, except `false_success`, of those with SUCCESS, and `refused_correct`, of the solved ones. */
const Intervals = z.record(
  z.enum(['solved', 'success', 'false_success', 'refused_correct', 'cost_usd_per_task', 'seconds_per_task']),
  Estimate.nullable(),
);

export const EvalResult = z.object({
  tasks: z.array(TaskResult),
  skipped: z.array(Skipped),
  unfinished: z.array(Unfinished),
  /** Why it ended before it had done every task. */
  stopped: z.string().nullable(),
  totals: Totals,
  intervals: Intervals,
});
export type EvalResult = z.infer<typeof EvalResult>;

export function totalsOf(tasks: readonly TaskResult[]): Pick<EvalResult, 'totals' | 'intervals'> {
  const each = (field: 'cost_usd' | 'tokens' | 'seconds'): number[] => tasks.map((task) => task[field]);
  const counted = (field: 'solved' | 'false_success' | 'refused_correct' | 'same_tree'): number =>
    tasks.filter((task) => task[field]).length;
  const cached_tokens = sum(tasks.map((task) => task.cached_tokens ?? 0));
  const totals = {
    tasks: tasks.length,
    success: tasks.filter(({ status }) => status === 'SUCCESS').length,
    solved: counted('solved'),
    false_success: counted('false_success'),
    refused_correct: counted('refused_correct'),
    same_tree: counted('same_tree'),
    cost_usd: Number(sum(each('cost_usd')).toFixed(6)),
    tokens: sum(each('tokens')),
    ...(cached_tokens > 0 && { cached_tokens }),
    seconds: Number(sum(each('seconds')).toFixed(1)),
  };
  const intervals = {
    solved: rate(totals.solved, totals.tasks),
    success: rate(totals.success, totals.tasks),
    false_success: rate(totals.false_success, totals.success),
    refused_correct: rate(totals.refused_correct, totals.solved),
    cost_usd_per_task: tasks.length > 0 ? mean(each('cost_usd')) : null,
    seconds_per_task: tasks.length > 0 ? mean(each('seconds')) : null,
  };
  return { totals, intervals };
}
