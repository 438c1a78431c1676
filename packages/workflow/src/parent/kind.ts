// What a kind of parent has to say about its children, and what all kinds of parent answer alike.
import { isWorking, type EarlierPush, type FactData, type Question, type Settings } from '@slipway/contracts';
import type { Directives } from '../change/directives';
import type { ChangeRun } from '../change/state';
import { ownBudget } from '../engine/budget';
import type { Fact } from '../engine/fact';
import { hashDecision } from '../engine/fingerprint';
import type { Budget, RunKind } from '../engine/run-kind';
import { namesOf, totalCost, type Child, type ParentRun } from './state';

/** A parent and its present children, by name. */
export interface Family<Run extends ParentRun> {
  parent: Run;
  children: ReadonlyMap<string, ChangeRun>;
}

export interface ParentKind<Run extends ParentRun> extends RunKind<Run> {
  /** The first event of a new child. */
  childCreation(run: Run, name: string): FactData<'run.created'>;
  childSettings(run: Run, name: string): Settings;
  /** The children in the order in which they are directed and listed. */
  orderedChildren(run: Run): Child[];
  /** Gives a function that says what a child may do. It is called for each child, as `family.children` then is. */
  directives(family: Family<Run>): (child: ChangeRun) => Directives;
  /** What the parent records of a child beside the child's report. */
  observeChild?(run: Run, name: string, child: ChangeRun): Fact[];
  /** What a later run on the same input should know was pushed. `children` has the replaced ones too. */
  pushesLeft(run: Run, children: readonly ChangeRun[]): EarlierPush[];
}

export function budgetOfParent(run: ParentRun): Budget {
  return ownBudget(run, totalCost(run));
}

/** A parent passes on a child's question with the child's own fingerprint, so an answer cannot reach another child. */
export function fingerprintOfParent(run: ParentRun, question: Question | null): string | undefined {
  if (question?.child) return run.children.find(({ run_id }) => run_id === question.child)?.report?.summary.about;
  if (question && question.id !== 'child_stopped') return hashDecision(run, question, null);
  const children = run.children.map(({ run_id, report }) => [run_id, report?.summary.about, report?.accepted]);
  // A parent has no head and no findings, which come first in a change's fingerprint.
  return hashDecision(run, question, [null, [], children]);
}

function publishedSoFar({ children }: ParentRun): string[] {
  const delivered = children.filter(({ report }) => report?.delivery);
  const begun = children.filter(({ report }) => report?.publishing && !report.delivery);
  return [
    ...(delivered.length > 0 ? [`Delivered already: ${namesOf(delivered)}.`] : []),
    ...(begun.length > 0 ? [`Being published, so its branch may exist: ${namesOf(begun)}.`] : []),
  ];
}

export const PARENT_DEFAULTS = {
  budget: budgetOfParent,
  fingerprint: fingerprintOfParent,
  publishedSoFar,
  // The children are paused before their parent, so a child that still works is one that is publishing.
  isPublishing: ({ children }) => children.some(({ report }) => report && isWorking(report.summary.state)),
  isDelivered: () => false,
} satisfies Partial<RunKind<ParentRun>>;
