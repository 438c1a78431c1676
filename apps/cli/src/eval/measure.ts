// One task, from its check to its grade. Each step is skipped if the journal has it.
import type { Expectation, Grade, RunDetail } from '@slipway/contracts';
import type { Skipped, Task, TaskResult, Unfinished } from '@slipway/evaluation';
import { patchOf } from '../commands/diff';
import { reasonOf } from '../follow/format';
import type { Budget } from './budget';
import type { Journal } from './journal';
import { type StoppedRun, type TaskRuns, titleOf } from './task-runs';

export type Outcome =
  | { type: 'measured'; result: TaskResult; patch: string }
  | { type: 'skipped'; skipped: Skipped }
  | { type: 'unfinished'; unfinished: Unfinished }
  /** `unfinished` is null if the task was not begun. */
  | { type: 'over-budget'; unfinished: Unfinished | null };

export interface MeasureContext {
  runs: TaskRuns;
  journal: Journal;
  budget: Budget;
  progress(task: Task, text: string): void;
}

const NO_COMMIT: Grade = { solved: false, same_tree: false, summary: 'The run made no commit.' };
/** For a run that was given a part of a budget which there no longer is. */
const NO_LIMIT_USD = 1e9;

export function skippedOf({ id, base, reference }: Task, reason: string): Skipped {
  return reference.type === 'commit' ? { commit: id, reason } : { commit: base, id, reason };
}

export function knownOutcome(task: Task, journal: Journal): Outcome | null {
  const { result, patch = '', skipped } = journal.of(task);
  if (result) return { type: 'measured', result, patch };
  return skipped ? { type: 'skipped', skipped } : null;
}

export async function measure(task: Task, context: MeasureContext): Promise<Outcome> {
  const { runs, journal } = context;
  const known = knownOutcome(task, journal);
  if (known) return known;
  const expected = journal.of(task).expected ?? (await check(task, context));
  if ('reason' in expected) return { type: 'skipped', skipped: expected };

  const stopped = await solve(task, context);
  if (stopped === null) {
    const { run, cost_usd = 0 } = journal.of(task);
    const unfinished = run === undefined ? null : { id: task.id, run, reason: 'The budget is spent.', cost_usd };
    return { type: 'over-budget', unfinished };
  }
  const { run } = stopped;
  const heldUp = (reason: string): Outcome => ({
    type: 'unfinished',
    unfinished: { id: task.id, run: run.id, cost_usd: run.cost.usd, reason },
  });
  if (run.evaluation?.held_by) return heldUp(reasonOf(run));

  const grading = run.head && (await grade(task, run, expected, context));
  if (grading && !grading.grade) return heldUp(`It could not be graded: ${reasonOf(grading)}`);
  const result = resultOf(task, stopped, grading);
  const patch = (await runs.client.withReconnect(() => patchOf(runs.client, run.id))).toString();
  journal.record(task, { result, patch });
  await runs.close(run);
  return { type: 'measured', result, patch };
}

async function check(task: Task, context: MeasureContext): Promise<Expectation | Skipped> {
  const { runs, journal } = context;
  const id = await runs.start(task, { id: journal.id, stage: 'check', reference: task.reference });
  context.progress(task, `checking its tests in run ${id}`);
  const { run } = await runs.untilStopped(id);
  await runs.close(run);
  const { expected = null, summary = reasonOf(run), may_change = true } = run.task_check ?? {};
  const skipped = { ...skippedOf(task, summary), run: id };
  if (expected) journal.record(task, { expected });
  else if (!may_change) journal.record(task, { skipped });
  return expected ?? skipped;
}

/** Null if the budget has run out first. */
async function solve(task: Task, context: MeasureContext): Promise<StoppedRun | null> {
  const { runs, journal, budget } = context;
  const earlier = journal.of(task).run;
  if (earlier) context.progress(task, `going on with run ${earlier}`);
  let stopped = earlier ? await untilStopped(earlier, context) : null;
  if (stopped && !stopped.run.evaluation?.held_by) return stopped;
  do {
    const paused = stopped?.run;
    stopped = await budget.withPart(paused !== undefined, async (usd) => {
      const id = await (paused ? resume(paused, usd, runs) : begin(task, usd, context));
      return untilStopped(id, context);
    });
  } while (stopped?.run.evaluation?.held_by === 'budget');
  return stopped;
}

async function begin(task: Task, budget_usd: number | undefined, context: MeasureContext): Promise<string> {
  const { runs, journal } = context;
  const reference = runs.replays ? task.reference : undefined;
  const run = await runs.start(task, { id: journal.id, stage: 'solve', reference, budget_usd });
  journal.record(task, { run });
  context.progress(task, `solving it in run ${run}`);
  return run;
}

async function resume({ id, cost }: RunDetail, usd: number | undefined, runs: TaskRuns): Promise<string> {
  await runs.client.steer(id, 'resume', { budget_usd: usd === undefined ? NO_LIMIT_USD : cost.usd + usd });
  return id;
}

export async function untilStopped(
  id: string,
  { runs, journal }: Pick<MeasureContext, 'runs' | 'journal'>,
): Promise<StoppedRun> {
  const stopped = await runs.untilStopped(id);
  journal.recordCost(id, stopped.run.cost.usd);
  return stopped;
}

async function grade(task: Task, of: RunDetail, expected: Expectation, context: MeasureContext): Promise<RunDetail> {
  const { runs, journal } = context;
  const id = await runs.start(task, {
    id: journal.id,
    stage: 'grade',
    reference: task.reference,
    expected,
    run: of.id,
  });
  const { run } = await runs.untilStopped(id);
  await runs.close(run);
  return run;
}

function resultOf(task: Task, { run, agent, seconds }: StoppedRun, grading: RunDetail | null): TaskResult {
  const ending = run.evaluation?.result;
  if (!ending) throw new Error(`Run ${run.id} has stopped with no result.`);
  const { status, blocker, residual_risks } = ending;
  const { solved, same_tree, summary } = grading?.grade ?? NO_COMMIT;
  return {
    ...{ id: task.id, title: titleOf(task), repo: task.repo, base: task.base, run: run.id },
    ...{ status, blocker, residual_risks, solved },
    false_success: status === 'SUCCESS' && !solved,
    refused_correct: status !== 'SUCCESS' && solved,
    ...{ same_tree, hidden_tests: summary, grade_run: grading?.id ?? null },
    ...{ agent, cost_usd: run.cost.usd, tokens: run.cost.tokens, cached_tokens: run.cost.cached_tokens, seconds },
  };
}
