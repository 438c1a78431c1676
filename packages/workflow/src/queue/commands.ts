// How a queue takes the commands of people, among them an edited list of features.
import { isDeepStrictEqual } from 'node:util';
import { isFinished, type Assignment, type Feature, type FeatureQueue, type Refusal } from '@slipway/contracts';
import type { ChangeRun } from '../change/state';
import type { Command } from '../engine/commands';
import { fact } from '../engine/fact';
import { cancel } from '../engine/pause';
import { applyParentCommand, PARENT_COMMANDS } from '../parent/commands';
import type { FamilyDraft } from '../parent/family-draft';
import { carriedOver } from './features';
import type { QueueRun } from './state';

export function applyQueueCommand(family: FamilyDraft<QueueRun>, command: Command): Refusal | null {
  const { state, assignment } = family.parent.run;
  if (command.type === 'resubmit' && command.queue && !isFinished(state))
    revise(family, command.queue, command.assignment ?? assignment);
  return applyParentCommand<QueueRun>(family, command, PARENT_COMMANDS);
}

/** A feature starts again if its run was for something other than what the file now asks. */
function revise(family: FamilyDraft<QueueRun>, given: FeatureQueue, assignment: Assignment): void {
  const { queue: before, children } = family.parent.run;
  const queue = { ...given, features: carriedOver(given.features, before.features) };
  if (isDeepStrictEqual(queue, before)) return;

  const runs = new Map(children.map(({ name }) => [name, family.child(name).run]));
  const restarted = outdatedFeatures(runs, before.features, queue.features);
  for (const child of restarted.map((name) => family.child(name)))
    if (!isFinished(child.run.state)) cancel(child, 'parent', 'Its feature, or one that it builds on, was rewritten.');
  family.reportToParent();
  family.parent.record(fact('queue.revised', { ...queue, assignment, restarted }));
}

/** The features whose text has changed, and the undelivered ones for which something that they build on has. */
function outdatedFeatures(
  runs: ReadonlyMap<string, ChangeRun>,
  before: readonly Feature[],
  now: readonly Feature[],
): string[] {
  const open = new Map(now.filter(({ done }) => !done).map((feature) => [feature.id, feature]));
  const isDelivered = (id: string): boolean =>
    runs.get(id)?.state === 'completed' && runs.get(id)?.assignment.text === open.get(id)?.text;
  const isOutdated = ({ id, text, depends_on }: Feature): boolean => {
    const run = runs.get(id);
    if (!run || isDelivered(id)) return false;
    const was = before.find((feature) => feature.id === id && !feature.done);
    if (!was || text !== run.assignment.text) return true;
    if (!isDeepStrictEqual(new Set(was.depends_on), new Set(depends_on))) return true;
    return depends_on.some((other) => open.has(other) && !isDelivered(other));
  };
  return [...open.values()].filter(isOutdated).map(({ id }) => id);
}
