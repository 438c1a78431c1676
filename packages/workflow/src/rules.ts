// The engine keeps no position: the first step with something left to do is the current one,
// so whatever voids the evidence sends the run back through accept, and nothing can get past that.
import { nameOf, type OwnStep, type Step } from '@slipway/contracts';
import { inPhase } from './contract/phases';
import { draw, enforce, takeUpWork } from './contract/rules';
import { gather } from './family/gather';
import { oversee } from './family/oversee';
import type { Move, StepRule } from './move';
import { workThrough } from './queue/work-through';
import type { Run } from './run';
import { accept } from './steps/accept';
import { code } from './steps/code';
import { deliver } from './steps/deliver';
import { own } from './steps/own';
import { approve, plan, reviewPlan } from './steps/plan';
import { stack } from './steps/stack';
import { start } from './steps/start';
import { has } from './view';

type Rule = [step: string, rule: StepRule];

const BUILT_IN: Record<Step, StepRule> = { plan, 'review-plan': reviewPlan, approve, code, accept, deliver };
const PLANNING: readonly unknown[] = ['plan', 'review-plan', 'approve'] satisfies Step[];

/** The workflow's steps, with those that every run has or that a flag adds. */
function stepsOf(run: Run): (Step | OwnStep)[] {
  const steps = has(run, 'plan') ? run.workflow.steps : ['plan' as const, ...run.workflow.steps];
  if (!run.options.approve_plan || has(run, 'approve')) return steps;
  return steps.toSpliced(steps.findLastIndex((step) => PLANNING.includes(step)) + 1, 0, 'approve');
}

function rulesFor(run: Run, step: Step | OwnStep): Rule[] {
  if (typeof step !== 'string') return [[`step ${nameOf(step)}`, own(step)]];
  const rule: Rule = [step, BUILT_IN[step]];
  if (run.contract && step === 'plan') return [rule, ['contract', draw]];
  return run.contract && step === 'accept' ? [[step, enforce], rule] : [rule];
}

function planning(run: Run): Rule[] {
  return stepsOf(run).flatMap((step) => (PLANNING.includes(step) ? rulesFor(run, step) : []));
}

function rulesOf(run: Run): Rule[] {
  if (run.queue) return [['queue', workThrough]];
  if (run.routing) return [['start', gather], ...planning(run), ['children', oversee]];
  const opening = [start, stack, ...(run.contract ? [takeUpWork] : [])].map((rule): Rule => ['start', rule]);
  return [...opening, ...stepsOf(run).flatMap((step) => rulesFor(run, step))];
}

export function nextMove(run: Run): { step: string; move: Move } | null {
  for (const [step, rule] of rulesOf(run)) {
    const move = rule(run);
    if (move) return { step, move: run.contract ? inPhase(run, step, move) : move };
  }
  return null;
}

export function planIsSettled(run: Run): boolean {
  return run.plan !== null && planning(run).every(([, rule]) => rule(run) === null);
}
