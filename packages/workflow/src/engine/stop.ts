// How a run stops for a person, and how it ends.
import { describeNextAction, type NextAction, type Question, type RunState } from '@slipway/contracts';
import type { Draft } from './draft';
import { fact } from './fact';
import { hasStep } from './state';
import type { Stop } from './step';

const STOP_EVENTS = { block: 'run.blocked', fail: 'run.failed', cancel: 'run.cancelled' } as const;

/** A run that waits for a person lets its jobs finish and keeps their results. One that has ended cancels them. */
export function stop(draft: Draft, step: string, how: Stop): void {
  draft.beforeStop?.(how);
  if (how.type === 'fail' || how.type === 'cancel') draft.cancelJobs(draft.run.jobs);
  const { state, reason, next_action } = explain(draft, how);
  draft.transition(state, step, reason);

  const question = how.type === 'ask' ? how.question : null;
  const summary = draft.kind.summarize({ ...draft.run, stop: { reason, next_action, question }, pausing: null });
  const data = { reason, next: describeNextAction(next_action), summary };
  if (how.type === 'ask') draft.record(fact('run.waiting', { ...data, question: how.question }));
  else draft.record(fact(STOP_EVENTS[how.type], data));
}

/** Every step is done. The run still fails if its evidence does not meet the rules of SUCCESS. */
export function finish(draft: Draft): void {
  const conclusion = draft.kind.conclude(draft.run);
  if (conclusion.type === 'fail') return stop(draft, 'deliver', conclusion);
  draft.cancelJobs(draft.run.jobs);
  draft.record(...conclusion.facts);
  draft.transition('completed', hasStep(draft.run, 'deliver') ? 'deliver' : 'end', conclusion.reason);
  draft.record(fact('run.completed', { summary: draft.kind.summarize({ ...draft.run, stop: null, pausing: null }) }));
}

function explain(draft: Draft, how: Stop): { state: RunState; reason: string; next_action: NextAction } {
  if (how.type === 'block') return how;
  if (how.type === 'ask')
    return { state: 'waiting', reason: how.question.text, next_action: howToAnswer(draft, how.question) };
  const has_work = draft.kind.workSoFar(draft.run).commits.some(({ bundle }) => bundle);
  return {
    state: how.type === 'fail' ? 'failed' : 'cancelled',
    reason: how.reason,
    next_action: { type: 'start_again', run_id: draft.run.id, has_work },
  };
}

function howToAnswer({ run, kind }: Draft, question: Question): NextAction {
  const about = kind.fingerprint(run, question) ?? null;
  if (question.id === 'approve_plan') return { type: 'approve_plan', run_id: run.id, about };
  const choices = question.choices.map(({ id, value = null }) => ({ id, value }));
  return { type: 'answer', run_id: run.id, choices, about };
}
