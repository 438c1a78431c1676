// What the parent asks when children have stopped, and no other child can get any further.
import { budgetStop } from '../engine/budget';
import { ABORT } from '../engine/questions';
import type { Stop } from '../engine/step';
import { budgetOfParent } from '../parent/kind';
import { hasEndedBadly, hasStopped, namesOf, type Child } from '../parent/state';
import { describeStops, relayQuestion } from '../parent/stopped';
import { providersOf } from './merge-order';
import { repoNamed, type RepositoriesRun } from './state';

export function whyStopped(run: RepositoriesRun, children: readonly Child[]): string {
  return describeStops(children, ({ name }) => repoNamed(run, name).location);
}

export function isReady({ report }: Child): boolean {
  return report?.summary.state === 'ready' || report?.summary.state === 'completed';
}

/** The children that could be delivered without the rest. A provider that had nothing to change holds nobody back. */
export function deliverableChildren(run: RepositoriesRun): Child[] {
  const providers = providersOf(run);
  const usable = run.children.filter((child) => isReady(child) || (hasEndedBadly(child) && child.report?.accepted));
  const isUsable = (name: string): boolean => usable.some((child) => child.name === name);
  return run.children.filter((child) => isReady(child) && providers.get(child.name)?.every(isUsable));
}

export function askAboutStopped(run: RepositoriesRun, deliverable: readonly Child[]): Stop {
  const specific = relayQuestion(run) ?? budgetStop(run, budgetOfParent(run));
  if (specific) return specific;
  const stopped = run.children.filter(hasStopped);
  const deliver = { id: 'deliver', label: `Deliver only ${namesOf(deliverable)}, and leave the rest out` };
  const choices = [
    { id: 'resume', label: `Go on with ${namesOf(stopped)}` },
    ...(deliverable.length > 0 ? [deliver] : []),
    ABORT,
  ];
  return { type: 'ask', question: { id: 'child_stopped', text: `Stopped in ${whyStopped(run, stopped)}`, choices } };
}
