import type { RunState } from '@slipway/contracts';
import { onwards } from './contract/phases';
import type { Draft } from './draft';
import { fact, type Stop } from './move';
import { howToAnswer } from './questions';
import { shortfall } from './result';
import type { Run } from './run';
import { summarize } from './summary';
import { has } from './view';

/** A run that waits for a person lets its jobs finish and keeps their results. One that has ended cancels them. */
export function stop(draft: Draft, step: string, how: Stop): void {
  draft.beforeStop?.(how);
  if (how.type === 'fail' || how.type === 'cancel') draft.cancel(draft.run.jobs);
  const { state, reason, next } = describe(draft.run, how);
  draft.enter(state, step, reason);
  const question = how.type === 'ask' ? how.question : null;
  const data = { reason, next, summary: summarize({ ...draft.run, stop: { reason, next, question }, pausing: null }) };
  if (how.type === 'ask') draft.record(fact('run.waiting', { ...data, question: how.question }));
  else
    draft.record(
      fact(({ block: 'run.blocked', fail: 'run.failed', cancel: 'run.cancelled' } as const)[how.type], data),
    );
}

/** Every step is done. The rules of SUCCESS have the last word all the same. */
export function finish(draft: Draft): void {
  const unmet = shortfall(draft.run);
  if (unmet !== null) return stop(draft, 'deliver', { type: 'fail', reason: unmet });
  draft.cancel(draft.run.jobs);
  if (draft.run.contract) draft.record(...onwards(draft.run));
  const delivers = has(draft.run, 'deliver');
  const done = delivers ? 'The commit that was tested and approved is delivered.' : 'Every step is done.';
  draft.enter('completed', delivers ? 'deliver' : 'end', draft.run.queue ? 'Every feature is done.' : done);
  draft.record(fact('run.completed', { summary: summarize({ ...draft.run, stop: null, pausing: null }) }));
}

function describe(run: Run, how: Stop): { state: RunState; reason: string; next: string } {
  if (how.type === 'block') return how;
  if (how.type === 'ask') return { state: 'waiting', reason: how.question.text, next: howToAnswer(run, how.question) };
  const kept = run.checkpoints.some(({ commit }) => commit.bundle)
    ? `; slipway checkout ${run.id} gets the work so far`
    : '';
  return {
    state: how.type === 'fail' ? 'failed' : 'cancelled',
    reason: how.reason,
    next: `Start a new run with slipway run${kept}`,
  };
}
