// Turns a change's workflow into its list of rules: `start`, then `plan` even if it is not listed, then the others.
import { nameOf, type OwnStep, type Step } from '@slipway/contracts';
import { firstMove, type NamedStep, type StepMove, type StepRule } from '../../engine/step';
import { moveInPhase } from '../../task-folder/phases';
import { isPartOfLargerChange } from '../directives';
import { runsHiddenTests } from '../evaluation';
import { workflowSteps } from '../planning/steps';
import { isCheck } from '../pull/kinds';
import type { ChangeRun } from '../state';
import { accept } from './accept';
import { check } from './check';
import { code } from './code';
import { adoptFolderWork, drawUpContract, enforceContract, folderProgressOf } from './contract';
import { deliver } from './deliver';
import { runHiddenTests } from './hidden-tests';
import { mergeBase } from './merge-base';
import { mergeFeatures } from './merge-features';
import { ownStep } from './own-step';
import { approve, plan, reviewOwnPlan } from './plan';
import { start } from './start';
import { testBase } from './test-base';

const BUILT_IN: Record<Step, StepRule<ChangeRun>> = {
  plan,
  'review-plan': reviewOwnPlan,
  approve,
  code,
  accept,
  deliver,
};

function rulesFor({ contract, workflow }: ChangeRun, step: Step | OwnStep): NamedStep<ChangeRun>[] {
  if (typeof step !== 'string') return [[`step ${nameOf(step)}`, (run) => ownStep(run, step)]];
  const builtIn: NamedStep<ChangeRun> = [step, BUILT_IN[step]];
  if (step === 'accept' && isCheck({ workflow })) return [[step, check]];
  if (step === 'code') return [[step, testBase], builtIn];
  if (contract && step === 'plan') return [builtIn, ['contract', drawUpContract]];
  if (contract && step === 'accept') return [[step, enforceContract], builtIn];
  return [builtIn];
}

function stepsOf(run: ChangeRun): NamedStep<ChangeRun>[] {
  if (runsHiddenTests(run))
    return [
      ['start', start],
      ['evaluate', runHiddenTests],
    ];
  const opening = openingOf(run).map((rule): NamedStep<ChangeRun> => ['start', rule]);
  return run.options.base_only ? opening : [...opening, ...workflowSteps(run).flatMap((step) => rulesFor(run, step))];
}

/**
 * The base is tested before the planner is paid. Two kinds of run leave that to `code`: a contract's plan may add
 * checks, and one repository's part of a larger change has to wait for the repositories that it builds on.
 */
function openingOf(run: ChangeRun): StepRule<ChangeRun>[] {
  if (run.pull_request !== null) return [start, mergeBase];
  if (run.contract) return [start, mergeFeatures, adoptFolderWork];
  return isPartOfLargerChange(run) ? [start, mergeFeatures] : [start, mergeFeatures, testBase];
}

export function nextMove(run: ChangeRun): StepMove | null {
  const next = firstMove(run, stepsOf(run));
  if (!next || !run.contract) return next;
  return { step: next.step, move: moveInPhase(folderProgressOf(run, run.contract), next) };
}
