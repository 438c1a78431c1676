// What a decision means for knowledge.
import type { SyncMoment } from '@slipway/contracts';
import { parentIdOf, type Run } from '@slipway/workflow';
import { type Learned, learnedBy } from './records';

/** Whether the run is a queue, or a feature of one, that wants no sync. */
export function optsOutOfSync(run: Run, family: readonly Run[]): boolean {
  return [run, ...family].some((one) => one.kind === 'queue' && one.queue.wishes.sync_knowledge === false);
}

/** `family` is the run's family before the decision, and so is empty for a new run. */
export function milestonesOf(run: Run, family: readonly Run[]): { learned: Learned[]; moments: SyncMoment[] } {
  const completes = run.state === 'completed' && family.find(({ id }) => id === run.id)?.state !== 'completed';
  const keptHere = optsOutOfSync(run, family);
  const learned = completes ? learnedBy(run, keptHere) : [];
  const moments: SyncMoment[] = [];
  if (family.length === 0 && parentIdOf(run) === null && !run.options.evaluation) moments.push('start');
  if (learned.length > 0) moments.push('change');
  if (completes && family.some(({ id, kind }) => id === parentIdOf(run) && kind === 'queue')) moments.push('feature');
  return { learned, moments: keptHere ? [] : moments };
}
