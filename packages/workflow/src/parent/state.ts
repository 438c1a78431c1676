// The state that every parent has: what it knows of its children, each of which is an ordinary change.
import { isDeepStrictEqual } from 'node:util';
import {
  addUsage,
  ChildReport,
  isBlocked,
  NO_USAGE,
  type FactData,
  type RunFact,
  type Usage,
} from '@slipway/contracts';
import * as z from 'zod';
import { changesFrom, type Reducers } from '../engine/fact';
import { sha256 } from '../engine/identity';
import { BaseRun } from '../engine/state';

const Child = z.object({
  name: z.string(),
  run_id: z.string(),
  report: ChildReport.nullable(),
  /** A person has decided that the parent is to end without it. */
  left_out: z.boolean(),
});
export type Child = z.infer<typeof Child>;

export const ParentRun = BaseRun.extend({
  children: z.array(Child),
  /** The name of each child that was started, as often as it was. */
  started: z.array(z.string()).default([]),
});
export type ParentRun = z.infer<typeof ParentRun>;

/** A parent that is restored from a backup gives a child the same id again. By that id the child knows its own push. */
export function childId(parent: { id: string; started: readonly string[] }, name: string): string {
  const earlierStarts = parent.started.filter((started) => started === name).length;
  return sha256(JSON.stringify([parent.id, name, earlierStarts])).slice(0, 12);
}

export function hasEndedBadly({ report }: Child): boolean {
  return report?.summary.state === 'failed' || report?.summary.state === 'cancelled';
}

/** Whether only a person can get the child any further. */
export function hasStopped(child: Child): boolean {
  return !child.left_out && (hasEndedBadly(child) || isBlocked(child.report?.summary.state ?? 'pending'));
}

export function costOfChild({ report }: Child): Usage {
  return report?.summary.cost ?? NO_USAGE;
}

/** The parent's own cost and its children's. */
export function totalCost({ cost, children }: ParentRun): Usage {
  return children.map(costOfChild).reduce(addUsage, cost);
}

export function namesOf(children: readonly { name: string }[]): string {
  return children.map(({ name }) => name).join(', ');
}

export function withChild(run: ParentRun, name: string, changes: Partial<Child>): Pick<ParentRun, 'children'> {
  return { children: run.children.map((child) => (child.name === name ? { ...child, ...changes } : child)) };
}

/** Whether a child's new report has another state, or another way on, than its last one. */
export function hasMoved(run: ParentRun, { name, summary }: FactData<'child.changed'>): boolean {
  const before = run.children.find((child) => child.name === name)?.report?.summary;
  return before?.state !== summary.state || !isDeepStrictEqual(before.next_action, summary.next_action);
}

function asksAboutChildren({ stop }: ParentRun): boolean {
  return stop?.question?.child !== undefined || stop?.question?.id === 'child_stopped';
}

const REDUCERS: Reducers<ParentRun, 'child.started' | 'child.changed' | 'child.spent'> = {
  'child.started': (run, { name, run_id }) => {
    const started = [...run.started, name];
    const replaced = run.children.find((child) => child.name === name);
    if (!replaced) return { started, children: [...run.children, { name, run_id, report: null, left_out: false }] };
    // The new child takes the place of one that ended badly, whose cost stays on the parent's bill.
    const cost = addUsage(run.cost, costOfChild(replaced));
    return { started, cost, ...withChild(run, name, { run_id, report: null }) };
  },
  'child.changed': (run, changed) => {
    const { name, ...report } = changed;
    // A question about the children is out of date once one of them moves, so the parent looks again.
    return {
      ...withChild(run, name, { report }),
      ...(asksAboutChildren(run) && hasMoved(run, changed) && { stop: null }),
    };
  },
  'child.spent': (run, { cost }) => ({ cost: addUsage(run.cost, cost) }),
};

export function parentChanges(run: ParentRun, event: RunFact): Partial<ParentRun> | undefined {
  return changesFrom(REDUCERS, run, event);
}
