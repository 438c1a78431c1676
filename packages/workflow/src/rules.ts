// The engine keeps no position: the first step with something left to do is the current one,
// so whatever voids the evidence sends the run back through accept, and nothing can get past that.
import type { Step } from '@slipway/contracts';
import { gather } from './family/gather';
import { oversee } from './family/oversee';
import type { Move, StepRule } from './move';
import type { Run } from './run';
import { accept } from './steps/accept';
import { code } from './steps/code';
import { deliver } from './steps/deliver';
import { approve, plan, reviewPlan } from './steps/plan';
import { start } from './steps/start';

type Rules = [step: string, rule: StepRule][];

function planning({ workflow, options }: Run): Rules {
  const has = (step: Step): boolean => workflow.steps.includes(step);
  const rules: Rules = [['plan', plan]];
  if (has('review-plan')) rules.push(['review-plan', reviewPlan]);
  if (has('approve') || options.approve_plan) rules.push(['approve', approve]);
  return rules;
}

function rulesOf(run: Run): Rules {
  if (run.routing) return [['start', gather], ...planning(run), ['children', oversee]];
  return [['start', start], ...planning(run), ['code', code], ['accept', accept], ['deliver', deliver]];
}

export function nextMove(run: Run): { step: string; move: Move } | null {
  for (const [step, rule] of rulesOf(run)) {
    const move = rule(run);
    if (move) return { step, move };
  }
  return null;
}

export function planIsSettled(run: Run): boolean {
  return run.plan !== null && planning(run).every(([, rule]) => rule(run) === null);
}
