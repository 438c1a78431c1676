// The state of a queue: a parent that starts a child run for each feature of a list, one at a time.
import { addUsage, FeatureQueue, type FactData, type RunFact } from '@slipway/contracts';
import * as z from 'zod';
import { baseChanges } from '../engine/evolve';
import { changesFrom, type Reducers } from '../engine/fact';
import { createBaseRun, required } from '../engine/state';
import { costOfChild, hasMoved, parentChanges, ParentRun } from '../parent/state';

export const QueueRun = ParentRun.extend({
  kind: z.literal('queue'),
  queue: FeatureQueue,
  /** How many features were started since the last resume, which `max_iterations` caps. */
  iterations: z.int(),
});
export type QueueRun = z.infer<typeof QueueRun>;

export function createQueueRun(event: RunFact<'run.created'>): QueueRun {
  const queue = required(event.data.queue, 'queue');
  return { ...createBaseRun(event), kind: 'queue', queue, children: [], started: [], iterations: 0 };
}

const REDUCERS: Reducers<QueueRun, 'run.resumed' | 'child.started' | 'child.changed' | 'queue.revised'> = {
  'run.resumed': () => ({ iterations: 0 }),
  'child.started': (run) => ({ iterations: run.iterations + 1 }),
  // A queue needs a person's review only because features have stopped, so it looks again when one of them moves.
  'child.changed': (run, changed) =>
    run.state === 'needs_human_review' && hasMoved(run, changed) ? { stop: null } : {},
  'queue.revised': revised,
};

function revised(
  run: QueueRun,
  { assignment, restarted = [], ...queue }: FactData<'queue.revised'>,
): Partial<QueueRun> {
  const dropped = run.children.filter(({ name }) => restarted.includes(name));
  const kept = run.children.filter(({ name }) => !restarted.includes(name));
  const isWanted = (name: string): boolean => queue.features.some(({ id, done }) => id === name && !done);
  return {
    assignment,
    queue,
    cost: dropped.map(costOfChild).reduce(addUsage, run.cost),
    children: kept.map((child) => ({
      ...child,
      left_out: !isWanted(child.name) && child.report?.summary.state !== 'completed',
    })),
  };
}

export function evolveQueue(run: QueueRun, event: RunFact): QueueRun {
  return { ...run, ...baseChanges(run, event), ...parentChanges(run, event), ...changesFrom(REDUCERS, run, event) };
}
