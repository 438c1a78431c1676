// A change as the API shows it.
import {
  isWorking,
  type ContractView,
  type Evaluation,
  type EvaluationView,
  type RunDetail,
  type RunResult,
  type RunSummary,
} from '@slipway/contracts';
import { currentFingerprint } from '../engine/fingerprint';
import { progressOf, resultOf } from '../engine/result';
import { hasStep } from '../engine/state';
import { baseDetail, baseSummary } from '../engine/summary';
import { isBetweenPhases } from '../task-folder/phases';
import type { ContractState } from '../task-folder/state';
import { heldBy } from './evaluation';
import { distinctFindings, withoutHistory } from './findings';
import { fingerprintOfChange } from './fingerprint';
import { baseOf, doneTaskIds } from './head';
import { tasksOf, titleOf } from './planning/request';
import { isCheck, isRevision } from './pull/kinds';
import { requiredChecksOf } from './repo-commands';
import { lookAtOf } from './risks';
import type { ChangeRun } from './state';
import { resultEvidenceOf, unmetRule } from './success';

/** Whether all that the run has to show is its last envelope. */
function endsWithEnvelope(run: ChangeRun): boolean {
  return !hasStep(run, 'deliver') && !isCheck(run);
}

/** Null while the run is working, and once it has completed with only an envelope. */
function resultOfChange(run: ChangeRun): RunResult | null {
  return run.state === 'completed' && endsWithEnvelope(run) ? null : resultOnceStopped(run);
}

function resultOnceStopped(run: ChangeRun): RunResult | null {
  if (isWorking(run.state)) return null;
  const evidence = resultEvidenceOf(run);
  return resultOf(run, evidence, () => unmetRule(run, evidence));
}

function evaluationView(run: ChangeRun, { stage }: Evaluation): EvaluationView {
  return { stage, result: stage === 'solve' ? resultOnceStopped(run) : null, held_by: heldBy(run) };
}

function taskStates(run: ChangeRun): RunDetail['tasks'] {
  const done = doneTaskIds(run);
  const active = new Set(run.active.map((task) => task.id));
  return tasksOf(run).map(({ id, title }) => ({
    id,
    title,
    status: done.has(id) ? 'done' : active.has(id) ? 'running' : 'pending',
  }));
}

export function summarizeChange(run: ChangeRun): RunSummary {
  const url = run.pull_request ?? run.delivery?.pull_request?.url;
  return {
    ...baseSummary(run, {
      result: resultOfChange(run),
      children: [],
      title: titleOf(run),
      cost: run.cost,
      progress: progressOf(taskStates(run)),
      about: currentFingerprint(run, fingerprintOfChange),
    }),
    ...(run.parent && { parent: run.parent.id, name: run.parent.name }),
    ...(endsWithEnvelope(run) && { envelope: run.envelope }),
    ...(url && { pull_request: { url, state: 'open' } }),
    ...(isCheck(run) && { is_check: true }),
    ...(isRevision(run) && { is_revision: true }),
    ...(run.options.evaluation && { evaluation: evaluationView(run, run.options.evaluation) }),
  };
}

export function detailOfChange(run: ChangeRun): RunDetail {
  const { verification, review, change } = run.evidence;
  return {
    ...baseDetail(run, summarizeChange(run)),
    branch: run.target?.branch ?? null,
    base: run.target ? baseOf(run) : null,
    head: run.checkpoints.at(-1)?.commit ?? null,
    plan: run.plan,
    tasks: taskStates(run),
    findings: distinctFindings(run.findings).map(withoutHistory),
    reviews: run.reviews,
    evidence: {
      verification,
      review: review && { commit: review.commit, verdict: review.verdict, approved: review.approved },
      patch_id: change?.patch_id ?? null,
      delivery: run.delivery,
      look_at: lookAtOf(run),
    },
    ...(run.contract && { contract: contractView(run, run.contract) }),
    ...(run.task_check && { task_check: run.task_check }),
    ...(run.grade && { grade: run.grade }),
  };
}

function contractView(run: ChangeRun, contract: ContractState): ContractView {
  const { state, moves, plans_made, papers, plan_review, verifies, drawn } = contract;
  const { verification, change } = run.evidence;
  const head = run.checkpoints.at(-1);
  const checks = requiredChecksOf(run).map(({ name, command }) => {
    const ran = verification?.commands.find((one) => one.command === command);
    return { name, command, result: command === null ? ('pending' as const) : (ran?.result ?? 'not-run') };
  });
  return {
    ...{ state, moves, plans_made, papers, plan_review, verifies },
    contract: drawn,
    between_phases: run.state === 'paused' && isBetweenPhases(contract),
    checks,
    work: head ? { commit: head.commit, base: head.base, patch_id: change?.patch_id ?? null } : null,
  };
}
