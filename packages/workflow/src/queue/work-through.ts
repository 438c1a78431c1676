// A queue's one step: a child run for each feature in turn.
import { count } from '@slipway/contracts';
import { budgetStop } from '../budget';
import { relayQuestion, whyStopped } from '../family/stopped';
import { hasStopped } from '../family/view';
import { fact, record, work, type Stop, type StepRule } from '../move';
import { childId } from '../naming';
import type { Run } from '../run';
import { patchCommand } from '../steps/deliver';
import { known } from '../view';
import { featuresOf, type Standing } from './features';

export const workThrough: StepRule = (run) => {
  const features = featuresOf(run);
  const left = features.filter(({ status }) => status !== 'done');
  if (left.length === 0) return null;
  if (left.some(({ status }) => status === 'running')) return work('coding', `${count(left.length, 'feature')} to go.`);

  const open = new Set(left.map(({ id }) => id));
  const next = left.find(({ status, depends_on }) => status === 'pending' && !depends_on.some((id) => open.has(id)));
  if (!next) return budgetStop(run) ?? relayQuestion(run) ?? heldBack(run, left);
  return (
    budgetStop(run) ??
    capStop(run, left) ??
    record(fact('child.started', { name: next.id, run_id: childId(run, next.id) }))
  );
};

function capStop(run: Run, left: readonly Standing[]): Stop | null {
  const { limits } = run.settings;
  const { auto_continue = true, max_iterations = Infinity } = known(run.queue, 'queue').wishes;
  const unasked = auto_continue && limits.auto_continue;
  const cap = unasked ? Math.min(max_iterations, limits.max_iterations) : 1;
  if (run.rounds.features < cap) return null;
  const why = unasked ? `The queue stops after ${count(cap, 'feature')} (max_iterations)` : 'auto_continue is off';
  return {
    type: 'block',
    state: 'paused',
    reason: `${why}, with ${count(left.length, 'feature')} left.`,
    next: `slipway resume ${run.id}`,
  };
}

function heldBack(run: Run, left: readonly Standing[]): Stop {
  const held = left.filter(({ status }) => status === 'held').map(({ id }) => id);
  const reason = `Stopped in ${whyStopped(run, run.children.filter(hasStopped))}${held.length > 0 ? ` Held back: ${held.join(', ')}.` : ''}`;
  const { path } = known(run.queue, 'queue');
  const onlyPatches = run.children
    .filter(hasStopped)
    .every(({ run_id, report }) => report?.summary.next === patchCommand(run_id));
  const next = onlyPatches
    ? `commit the patches, mark their features completed in ${path}, and give slipway queue that file again`
    : `slipway resume ${run.id} [--note TEXT]`;
  return { type: 'block', state: 'needs_human_review', reason, next };
}
