// A queue's one step: a child run for each feature in turn.
import { count } from '@slipway/contracts';
import { budgetStop } from '../engine/budget';
import { fact } from '../engine/fact';
import { needsReview, paused, record, work, type Move, type Stop } from '../engine/step';
import { budgetOfParent } from '../parent/kind';
import { childId, hasStopped } from '../parent/state';
import { describeStops, relayQuestion } from '../parent/stopped';
import { featuresOf, type FeatureState } from './features';
import type { QueueRun } from './state';

export function nextFeature(run: QueueRun): Move | null {
  const left = featuresOf(run).filter(({ status }) => status !== 'done');
  if (left.length === 0) return null;
  if (left.some(({ status }) => status === 'running')) return work('coding', `${count(left.length, 'feature')} to go.`);
  const outOfBudget = budgetStop(run, budgetOfParent(run));
  if (outOfBudget) return outOfBudget;

  const open = new Set(left.map(({ id }) => id));
  const next = left.find(({ status, depends_on }) => status === 'pending' && !depends_on.some((id) => open.has(id)));
  if (!next) return relayQuestion(run) ?? stuck(run, left);
  return iterationStop(run, left) ?? record(fact('child.started', { name: next.id, run_id: childId(run, next.id) }));
}

function iterationStop(run: QueueRun, left: readonly FeatureState[]): Stop | null {
  const { limits } = run.settings;
  const { auto_continue = true, max_iterations = Infinity } = run.queue.wishes;
  const continues = auto_continue && limits.auto_continue;
  const cap = continues ? Math.min(max_iterations, limits.max_iterations) : 1;
  if (run.iterations < cap) return null;
  const why = continues ? `The queue stops after ${count(cap, 'feature')} (max_iterations)` : 'auto_continue is off';
  return paused(`${why}, with ${count(left.length, 'feature')} left.`, { type: 'resume', run_id: run.id });
}

/** Every feature that is left has stopped, or depends on one that has. */
function stuck(run: QueueRun, left: readonly FeatureState[]): Stop {
  const stopped = run.children.filter(hasStopped);
  const held = left.filter(({ status }) => status === 'held').map(({ id }) => id);
  const heldBack = held.length > 0 ? ` Held back: ${held.join(', ')}.` : '';
  const reason = `Stopped in ${describeStops(stopped, ({ run_id }) => `run ${run_id}`)}${heldBack}`;
  const areAllPatches = stopped.every(({ report }) => report?.summary.next_action?.type === 'apply_patch');
  return areAllPatches
    ? needsReview(reason, { type: 'commit_patches', run_id: run.id, path: run.queue.path })
    : needsReview(reason, { type: 'resume_features', run_id: run.id });
}
