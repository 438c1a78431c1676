// Questions about a parent's state.
import { addUsage, isBlocked, NO_USAGE, repoGraph, type Repo, type Sibling, type Usage } from '@slipway/contracts';
import type { Child, Run } from '../run';
import { known, tasksOf } from '../view';

export function repoNames({ routing }: Pick<Run, 'routing'>): string[] {
  return routing?.repos.map(({ repo }) => repo.name) ?? [];
}

export function repoNamed({ routing }: Run, name: string): Repo {
  return known(
    routing?.repos.find(({ repo }) => repo.name === name),
    `repository ${name}`,
  ).repo;
}

/** For each repository, all that it builds on, directly or not. The keys and each list are in merge order. */
export function providersOf(run: Run): Map<string, string[]> {
  const direct = new Map(repoGraph(tasksOf(run), repoNames(run)).map(({ id, depends_on }) => [id, depends_on]));
  const providers = new Map<string, string[]>();
  const entered = new Set<string>();
  const visit = (name: string): string[] => {
    if (!entered.has(name)) {
      entered.add(name);
      const all = new Set(direct.get(name)?.flatMap((provider) => [...visit(provider), provider]));
      providers.set(
        name,
        [...providers.keys()].filter((other) => all.has(other)),
      );
    }
    return providers.get(name) ?? [];
  };
  repoNames(run).forEach(visit);
  return providers;
}

/** Repositories in merge order, and features as they were started. */
export function childrenOf(run: Run): Child[] {
  if (run.queue) return run.children;
  return [...providersOf(run).keys()].flatMap((name) => run.children.find((child) => child.name === name) ?? []);
}

export function siblingsOf(run: Run): Sibling[] {
  return childrenOf(run).map(({ name, report, left_out }) => ({
    name,
    pull_request: report?.delivery?.pull_request?.url ?? null,
    left_out,
  }));
}

export function hasEndedBadly({ report }: Child): boolean {
  return report?.summary.state === 'failed' || report?.summary.state === 'cancelled';
}

/** Only a person can get it any further. */
export function hasStopped(child: Child): boolean {
  return !child.left_out && (hasEndedBadly(child) || isBlocked(child.report?.summary.state ?? 'pending'));
}

/** It stopped because its children had, and so looks again when one of them moves. */
export function waitsForChildren({ stop, queue, state }: Run): boolean {
  return (
    stop?.question?.child !== undefined ||
    stop?.question?.id === 'child_stopped' ||
    (queue !== null && state === 'needs_human_review')
  );
}

export function isParent({ routing, queue }: Run): boolean {
  return routing !== null || queue !== null;
}

/** A run's own cost and its children's. */
export function costOf({ cost, children }: Run): Usage {
  return children.map(({ report }) => report?.summary.cost ?? NO_USAGE).reduce(addUsage, cost);
}
