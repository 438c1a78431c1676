// A repository is a provider of those whose tasks depend on its tasks. Providers are worked on and merged first.
import { repoGraph, type Sibling } from '@slipway/contracts';
import { tasksOf } from '../change/planning/request';
import type { Child } from '../parent/state';
import { repoNamesOf, type RepositoriesRun } from './state';

/** For each repository, all that it builds on, directly or not. The keys and each list are in merge order. */
export function providersOf(run: RepositoriesRun): Map<string, string[]> {
  const names = repoNamesOf(run);
  const direct = new Map(repoGraph(tasksOf(run), names).map(({ id, depends_on }) => [id, depends_on]));
  const providers = new Map<string, string[]>();
  const entered = new Set<string>();
  const visit = (name: string): string[] => {
    if (!entered.has(name)) {
      entered.add(name);
      const all = new Set(direct.get(name)?.flatMap((provider) => [...visit(provider), provider]));
      const inOrder = [...providers.keys()].filter((other) => all.has(other));
      providers.set(name, inOrder);
    }
    return providers.get(name) ?? [];
  };
  names.forEach(visit);
  return providers;
}

export function childrenInMergeOrder(run: RepositoriesRun): Child[] {
  return [...providersOf(run).keys()].flatMap((name) => run.children.find((child) => child.name === name) ?? []);
}

/** The repositories as each pull request lists them. */
export function siblingsOf(run: RepositoriesRun): Sibling[] {
  return childrenInMergeOrder(run).map(({ name, report, left_out }) => ({
    name,
    pull_request: report?.delivery?.pull_request?.url ?? null,
    left_out,
  }));
}
