// The rules of SUCCESS: the delivered commit is the one that was tested, and holds the change that review approved.
import { changedPaths, type CommandRun } from '@slipway/contracts';
import type { ResultEvidence } from '../engine/result';
import { hasStep } from '../engine/state';
import { isCovered } from './accept/coverage';
import { outdatedFiles } from './accept/verification';
import { solvesTask } from './evaluation';
import { doneTaskIds, headOf } from './head';
import { tasksOf } from './planning/request';
import { isCheck } from './pull/kinds';
import { testCommandOf } from './repo-commands';
import { risksOf } from './risks';
import type { ChangeRun } from './state';

/** The first rule of SUCCESS that the evidence does not meet. Null if it meets them all. */
export function unmetRule(run: ChangeRun, evidence: ResultEvidence): string | null {
  const { delivery, verified_commit, review_verdict, tests, tasks, changed_files, clean_worktree } = evidence;
  // An evaluation and a check deliver nothing, so their head is held to the rules.
  const commit = solvesTask(run) || isCheck(run) ? headOf(run).sha : delivery?.commit;
  if (!commit) return 'Nothing was delivered.';
  if (verified_commit !== commit) return 'The delivered commit is not the one that was tested.';
  if (review_verdict !== 'APPROVED') return 'Review did not approve the change.';
  if (tests?.result !== 'passed') return 'The tests did not pass.';
  if (tasks.done !== tasks.total) return 'Not every task is done.';
  if (changed_files.length === 0) return 'No file changed.';
  if (!clean_worktree) return 'The files that were tested differ from the commit.';
  if (!isCovered(run)) return 'Review was not shown every changed file.';
  return null;
}

export function resultEvidenceOf(run: ChangeRun): ResultEvidence {
  const { delivery } = run;
  const { verification, change, review } = run.evidence;
  const commands = verification?.commands ?? [];
  const tests = commands.find(({ purpose }) => purpose === 'verify');
  const touched = run.checkpoints.flatMap(({ work }) => work?.changed_files ?? []);
  return {
    branch: delivery?.branch ?? run.target?.branch ?? null,
    delivery,
    review_verdict: review?.verdict ?? 'NOT_RUN',
    verified_commit: verification?.passed ? verification.commit : null,
    test_command: testCommandOf(run),
    tests: tests ? withoutOutput(tests) : null,
    tasks: hasStep(run, 'code') ? { done: doneTaskIds(run).size, total: tasksOf(run).length } : { done: 0, total: 0 },
    changed_files: change ? changedPaths(change.files) : [...new Set(touched)].sort(),
    commands: commands.map(withoutOutput),
    risks: risksOf(run),
    clean_worktree: !verification || outdatedFiles(run, verification).length === 0,
  };
}

function withoutOutput({ command, result, summary }: CommandRun): CommandRun {
  return { command, result, summary };
}
