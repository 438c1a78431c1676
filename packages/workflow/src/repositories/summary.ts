// A change in several repositories as the API shows it.
import { isWorking, type Question, type RunDetail, type RunResult, type RunSummary } from '@slipway/contracts';
import { fingerprintOfPlan } from '../change/fingerprint';
import { tasksOf, titleOf } from '../change/planning/request';
import { testCommandOf } from '../change/repo-commands';
import { planningRisksOf } from '../change/risks';
import { currentFingerprint } from '../engine/fingerprint';
import { progressOf, resultOf, type Progress } from '../engine/result';
import { hasStep } from '../engine/state';
import { baseDetail, baseSummary } from '../engine/summary';
import { fingerprintOfParent } from '../parent/kind';
import { childrenShortfall, combineEvidence, summariesOf } from '../parent/result';
import { totalCost, type Child } from '../parent/state';
import { childrenInMergeOrder } from './merge-order';
import type { RepositoriesRun } from './state';

export function shortfallOfRepositories(run: RepositoriesRun): string | null {
  return run.children.every((child) => child.left_out) ? 'Nothing was delivered.' : childrenShortfall(run);
}

export function fingerprintOfRepositories(run: RepositoriesRun, question: Question | null): string | undefined {
  const isOwnPlan = question?.id === 'approve_plan' && !question.child;
  return isOwnPlan ? fingerprintOfPlan(run, question, null) : fingerprintOfParent(run, question);
}

/** The tasks of the children that have a result. While one has none, the total is at least that of the whole plan. */
function tasksInResults(run: RepositoriesRun): Progress {
  const ended = summariesOf(run.children).filter(({ result }) => result);
  const counted = hasStep(run, 'code') ? ended.flatMap(({ progress }) => progress ?? []) : [];
  const sum = (field: keyof Progress): number => counted.reduce((total, progress) => total + progress[field], 0);
  const atLeast = ended.length === run.children.length ? 0 : tasksOf(run).length;
  return { done: sum('done'), total: Math.max(sum('total'), atLeast) };
}

function resultOfRepositories(run: RepositoriesRun, children: readonly Child[]): RunResult | null {
  if (isWorking(run.state)) return null;
  const evidence = combineEvidence(run, children, {
    branch: run.target?.branch ?? null,
    test_command: testCommandOf(run),
    tasks: tasksInResults(run),
    risks: planningRisksOf(run),
    pathOf: (repo, path) => `${repo}/${path}`,
  });
  return resultOf(run, evidence, () => shortfallOfRepositories(run));
}

/** A task counts as done once its repository is accepted. */
function taskStates(run: RepositoriesRun): RunDetail['tasks'] {
  const accepted = new Set(run.children.flatMap(({ name, report }) => (report?.accepted ? [name] : [])));
  return tasksOf(run).map(({ id, title, done, repo = '' }) => ({
    id,
    title,
    status: done || accepted.has(repo) ? 'done' : 'pending',
  }));
}

export function summarizeRepositories(run: RepositoriesRun): RunSummary {
  const children = childrenInMergeOrder(run);
  const summary = baseSummary(run, {
    result: resultOfRepositories(run, children),
    children: summariesOf(children),
    title: titleOf(run),
    cost: totalCost(run),
    progress: progressOf(taskStates(run)),
    about: currentFingerprint(run, fingerprintOfRepositories),
  });
  return { ...summary, children_are: 'repositories' };
}

export function detailOfRepositories(run: RepositoriesRun): RunDetail {
  return {
    ...baseDetail(run, summarizeRepositories(run)),
    branch: run.target?.branch ?? null,
    base: run.target?.base ?? null,
    plan: run.plan,
    tasks: taskStates(run),
  };
}
