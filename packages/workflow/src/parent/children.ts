// What a parent reads from the state of its children.
import { addUsage, isFinished, isUnresolved, type ChildReport, type EarlierPush } from '@slipway/contracts';
import { ownPushes } from '../change/deliver/earlier-pushes';
import { directivesOf, type Directives } from '../change/directives';
import type { ChangeRun } from '../change/state';
import { summarizeChange } from '../change/summary';
import { allowanceOf, reservedBy } from '../engine/budget';
import { budgetOfParent, type Family } from './kind';
import type { ParentRun } from './state';

/** Whether the child's head is rebased, verified and approved. */
export function isAccepted({ state, publishing, evidence, findings, adopting, delivery }: ChangeRun): boolean {
  const hasPassed = Boolean(evidence.review?.approved && evidence.verification?.passed) && !findings.some(isUnresolved);
  const isFinal = publishing.prepared && (evidence.is_candidate || delivery !== null);
  return hasPassed && isFinal && adopting === null && state !== 'failed' && state !== 'cancelled';
}

/** A child that failed because it had nothing to change can be built on too, at its base. */
export function canBeBuiltOn(child: ChangeRun): boolean {
  return isAccepted(child) || (child.state === 'failed' && child.evidence.change?.files.length === 0);
}

export function reportOf(child: ChangeRun): ChildReport {
  return {
    summary: summarizeChange(child),
    prepared: child.inspection !== null && child.stop === null,
    accepted: canBeBuiltOn(child),
    ...(child.publishing.own_heads.length > 0 && { publishing: true }),
    delivery: child.delivery,
  };
}

/** How many children have the parent's permission to work. */
export function slotsInUse({ children }: Family<ParentRun>): number {
  return [...children.values()].filter((child) => directivesOf(child).slot && !isFinished(child.state)).length;
}

/**
 * What a child has to know of the budget. That changes with every job of a sibling, and each change is an event.
 * So it is kept up to date only if there is a budget, and the child has a `slot` in which to spend it.
 */
export function budgetFor(
  family: Family<ParentRun>,
  child: ChangeRun,
  slot: boolean,
  shared_by = 1,
): Directives['budget'] {
  const { parent, children } = family;
  const { usd, tokens } = allowanceOf(parent, budgetOfParent(parent));
  if (!slot || (usd === null && tokens === null)) return directivesOf(child).budget;
  const others = [parent, ...children.values()].filter((other) => other !== child);
  const spent = others.map(({ cost }) => cost).reduce(addUsage);
  return { usd: parent.budget_usd, spent, reserved: others.map(reservedBy).reduce(addUsage), shared_by };
}

/** What earlier runs on the parent's input pushed, and then what its children did, the latest last. */
export function allPushes(parent: ParentRun, children: readonly ChangeRun[]): EarlierPush[] {
  const byAge = children.toSorted((first, second) => first.created_at.localeCompare(second.created_at));
  return [...parent.earlier_pushes, ...byAge.flatMap(ownPushes)];
}
