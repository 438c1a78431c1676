// The one place that says SUCCESS.
import { changedPaths, clip, isBlocked, isWorking, oneLine, type CommandRun, type RunResult } from '@slipway/contracts';
import { isCovered } from './accept/coverage';
import { outdatedFiles } from './accept/verification';
import { factsOfParent } from './family/result';
import { isParent } from './family/view';
import { risksOf } from './risks';
import type { Run } from './run';
import { commandsOf, doneTaskIds, has, tasksOf } from './view';

export type Facts = Omit<RunResult, 'status' | 'blocker'>;

/** Null while the run is working, and once it has completed a workflow that delivers nothing. */
export function resultOf(run: Run): RunResult | null {
  if (isWorking(run.state) || (run.state === 'completed' && !has(run, 'deliver'))) return null;
  const facts = isParent(run) ? factsOfParent(run, factsOf(run)) : factsOf(run);
  const blocker = run.state === 'completed' ? shortfall(run) : (run.stop?.reason ?? `The run is ${run.state}.`);
  if (blocker === null) return { status: 'SUCCESS', ...facts };
  return { status: isBlocked(run.state) ? 'BLOCKED' : 'FAILED', ...facts, blocker: clip(oneLine(blocker), 3000) };
}

/** Why a run that has done all its steps is no SUCCESS, if it is none. A parent holds each child to the same rules. */
export function shortfall(run: Run): string | null {
  if (!isParent(run)) return has(run, 'deliver') ? (unmetRule(factsOf(run)) ?? unmetCoverage(run)) : null;
  const included = run.children.filter((child) => !child.left_out);
  const faults = included.flatMap(({ name, report }) => {
    const result = report?.summary.result;
    const unmet = result ? (result.blocker ?? unmetRule(result)) : 'It has no result.';
    return unmet === null ? [] : [`${name}: ${unmet}`];
  });
  return included.length === 0 && !run.queue ? 'Nothing was delivered.' : faults.join(' ') || null;
}

/** The first rule of SUCCESS that the recorded evidence does not meet. */
function unmetRule(facts: Facts): string | null {
  const { test_evidence: tests, delivered_ref } = facts;
  const [done, all] = facts.tasks_completed.split('/');
  const rules: [boolean, string][] = [
    [facts.delivery !== 'none' && delivered_ref !== 'none', 'Nothing was delivered.'],
    [facts.test_verified_ref === delivered_ref, 'The delivered commit is not the one that was tested.'],
    [facts.review_verdict === 'APPROVED', 'Review did not approve the change.'],
    [tests.result === 'passed', 'The tests did not pass.'],
    [
      facts.commands_run.some(({ command, result }) => command === tests.command && result === 'passed'),
      'The test command did not run.',
    ],
    [done === all, 'Not every task is done.'],
    [facts.changed_files.length > 0, 'No file changed.'],
    [facts.clean_worktree, 'The files that were tested differ from the commit.'],
  ];
  return rules.find(([holds]) => !holds)?.[1] ?? null;
}

function unmetCoverage(run: Run): string | null {
  return isCovered(run) ? null : 'Review was not shown every changed file.';
}

function factsOf(run: Run): Facts {
  const { delivery, evidence } = run;
  const { verification, change } = evidence;
  const commands = verification?.commands ?? [];
  const tests = commands.find(({ purpose }) => purpose === 'verify');
  const notRun = {
    command: (run.inspection ? commandsOf(run).verify : run.options.verify) ?? 'none',
    result: 'not-run',
    summary: '',
  } as const;
  const touched = run.checkpoints.flatMap(({ work }) => work?.changed_files ?? []);
  return {
    input_identity: run.assignment.identity,
    branch: delivery?.branch ?? run.target?.branch ?? 'none',
    delivery: delivery ? (delivery.pull_request?.url ?? `local-commit:${delivery.commit}`) : 'none',
    delivered_ref: delivery?.commit ?? 'none',
    review_verdict: evidence.review?.verdict ?? 'NOT_RUN',
    test_verified_ref: verification?.passed ? verification.commit : 'none',
    test_evidence: tests ? asRun(tests) : notRun,
    tasks_completed: has(run, 'code') ? `${doneTaskIds(run).size}/${tasksOf(run).length}` : '0/0',
    changed_files: change ? changedPaths(change.files) : [...new Set(touched)].sort(),
    commands_run: commands.map(asRun),
    residual_risks: risksOf(run),
    clean_worktree: !verification || outdatedFiles(run, verification).length === 0,
  };
}

function asRun({ command, result, summary }: CommandRun): CommandRun {
  return { command, result, summary };
}
