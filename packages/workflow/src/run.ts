// A run is one of three kinds. This file and decide.ts are where the kinds meet.
import type { EarlierPush, Job, RunDetail, RunFact, RunSummary } from '@slipway/contracts';
import * as z from 'zod';
import { pushesLeftByChange } from './change/deliver/earlier-pushes';
import { CHANGE } from './change/kind';
import { onDemandJobOfChange, type OnDemandRequest } from './change/on-demand-jobs';
import { ChangeRun } from './change/state';
import type { RunKind } from './engine/run-kind';
import { required } from './engine/state';
import type { ParentKind } from './parent/kind';
import { QUEUE } from './queue/kind';
import { QueueRun } from './queue/state';
import { REPOSITORIES } from './repositories/kind';
import { repoNamesOf, RepositoriesRun } from './repositories/state';

/** The state of a run, which `toStoredRun` and `readStoredRun` take to the database and back. */
export const Run = z.discriminatedUnion('kind', [ChangeRun, RepositoriesRun, QueueRun]);
export type Run = z.infer<typeof Run>;
export type AnyParentRun = Exclude<Run, ChangeRun>;

export const PARENT_KINDS: Record<AnyParentRun['kind'], ParentKind<AnyParentRun>> = {
  repositories: REPOSITORIES,
  queue: QUEUE,
};
const KINDS: Record<Run['kind'], RunKind<Run>> = { change: CHANGE, ...PARENT_KINDS };

/** The kind of run that a first event creates. */
export function kindCreatedBy({ queue, routing }: { queue?: unknown; routing?: unknown }): Run['kind'] {
  if (queue) return 'queue';
  return routing ? 'repositories' : 'change';
}

export function kindOf(run: Run): RunKind<Run> {
  return KINDS[run.kind];
}

/** The state after an event. A run's events, folded from null, give its stored state. */
export function evolve(run: Run | null, event: RunFact): Run {
  if (event.name === 'run.created') return KINDS[kindCreatedBy(event.data)].create(event);
  const before = required(run, 'first event');
  return KINDS[before.kind].evolve(before, event);
}

export function summarize(run: Run): RunSummary {
  return KINDS[run.kind].summarize(run);
}

export function detail(run: Run): RunDetail {
  return KINDS[run.kind].detail(run);
}

export function parentIdOf(run: Run): string | null {
  return run.kind === 'change' ? (run.parent?.id ?? null) : null;
}

/** Those of `runs` that are children of `parent`, or were until it replaced them. */
export function childrenAmong(parent: AnyParentRun, runs: readonly Run[]): ChangeRun[] {
  return runs.filter((run): run is ChangeRun => parentIdOf(run) === parent.id);
}

/** The names of the repositories that a run's plan is split over. None, unless there are several. */
export function repoNames(run: Run): string[] {
  return run.kind === 'repositories' ? repoNamesOf(run) : [];
}

/** What the run that replaces `ended` should know was pushed. `related` holds the children of `ended`. */
export function pushesLeftBy(ended: Run, related: readonly Run[]): EarlierPush[] {
  if (ended.kind === 'change') return pushesLeftByChange(ended);
  return PARENT_KINDS[ended.kind].pushesLeft(ended, childrenAmong(ended, related));
}

/** Null if the run has nothing for the job to look at. A parent never has: the commits are its children's. */
export function onDemandJob(run: Run, id: string, request: OnDemandRequest): Job | null {
  return run.kind === 'change' ? onDemandJobOfChange(run, id, request) : null;
}
