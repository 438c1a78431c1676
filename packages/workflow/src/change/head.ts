// Where a change stands: its base, its head, and the branch that it is for.
import type { Commit, Target } from '@slipway/contracts';
import { required } from '../engine/state';
import { tasksOf } from './planning/request';
import { isRevision } from './pull/kinds';
import type { ChangeRun } from './state';

export function baseOf(run: ChangeRun): string {
  return run.checkpoints.at(-1)?.base ?? required(run.target, 'base').base;
}

export function headOf(run: ChangeRun): Commit {
  return run.checkpoints.at(-1)?.commit ?? { sha: baseOf(run), bundle: null };
}

export function targetOf(run: ChangeRun): Target {
  const { branch, base_branch } = required(run.target, 'branch');
  const { mode, push, draft, worktree } = run.options;
  const forge = mode === 'full' && run.inspection?.forge === 'ready';
  return { mode, branch, base_branch, forge, push, draft, worktree };
}

/** Whether the run adds to a branch that had commits of its own before the run began. */
export function buildsOnBranch(run: ChangeRun): boolean {
  return run.answers.branch_exists?.choice === 'build' || run.inspection?.taken_up !== undefined;
}

/** Whether a resume can move the run to a newer base. A revision merges it in; any other existing branch stays. */
export function canCatchUp(run: ChangeRun): boolean {
  return isRevision(run) || !buildsOnBranch(run);
}

/** The tasks that were ticked in the plan, and those that the head holds. */
export function doneTaskIds(run: ChangeRun): Set<string> {
  const ticked = tasksOf(run).flatMap((task) => (task.done ? [task.id] : []));
  return new Set([...ticked, ...run.checkpoints.flatMap((checkpoint) => checkpoint.task_id ?? [])]);
}

export function hasPublishJob({ jobs }: ChangeRun): boolean {
  return jobs.some(({ kind }) => kind === 'publish');
}
