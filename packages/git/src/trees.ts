import type { Tree } from './types';
import { ABSENT_MODE, type Entry, pathOf, SUBMODULE_MODE, updateIndex } from './entries';
import { gitFailure } from './errors';
import { type Git, splitNul } from './git';
import { pathMatcher } from './paths';
import type { MirrorStore } from './store';

/** The tree of `onto`, with `entries` set in it. */
export function withEntries(store: MirrorStore, onto: string, entries: readonly Entry[]): Promise<Tree> {
  return store.withScratch(async ({ git }) => {
    await git.run(['read-tree', onto]);
    await updateIndex(git, entries);
    return git.text(['write-tree']);
  });
}

export async function withPathsFrom(
  store: MirrorStore,
  onto: string,
  source: string,
  paths: readonly string[],
): Promise<Tree> {
  const wanted = pathMatcher(paths);
  const entries = (await store.trees.diff(onto, source)).filter((entry) => wanted(pathOf(entry)));
  return withEntries(store, onto, entries);
}

export interface MergeSides {
  since: string;
  ours: string;
  theirs: string;
}

/** Merges into the index and files of `git`, whose index must hold `ours`. Returns the paths that conflict. */
export async function mergeInto(git: Git, { since, ours, theirs }: MergeSides): Promise<string[]> {
  const args = ['merge-recursive', since, '--', ours, theirs];
  const labels = { [`GITHEAD_${ours}`]: 'current', [`GITHEAD_${theirs}`]: 'incoming' };
  const result = await git.with({ env: labels, settings: [['merge.directoryRenames', 'false']] }).runUnchecked(args);
  if (result.exitCode === 0) return [];
  const unmerged = splitNul(await git.run(['ls-files', '-z', '--unmerged']));
  if (unmerged.length === 0) throw gitFailure(args, git.context.subject, result.stderr + result.stdout.toString());
  return [...new Set(unmerged.map((record) => record.slice(record.indexOf('\t') + 1)))];
}

export type Merged = { type: 'merged'; tree: Tree } | { type: 'conflict'; files: string[] };

/** Needs no checkout: git writes only the files that it merges. */
export function mergeTrees(store: MirrorStore, sides: MergeSides): Promise<Merged> {
  return store.withScratch(async ({ git }) => {
    await git.run(['read-tree', sides.ours]);
    const files = await mergeInto(git, sides);
    return files.length > 0 ? { type: 'conflict', files } : { type: 'merged', tree: await git.text(['write-tree']) };
  });
}

/** The merged tree, with conflict markers. In a workspace, git refuses to merge a file that it would normalize. */
export function mergeWithMarkers(store: MirrorStore, sides: MergeSides): Promise<{ tree: Tree; conflicts: string[] }> {
  return store.withScratch(async ({ git }) => {
    await git.run(['read-tree', sides.ours]);
    const conflicts = await mergeInto(git, sides);
    // Where git keeps our side of a conflict unchanged, it has written no file, so this writes it. Exit code 1 only
    // means that some files were there already.
    await git.textOrNull(['checkout-index', '--quiet', '--all', '--stage=2']);
    const isConflict = pathMatcher(conflicts);
    const unmerged = splitNul(await git.run(['diff-files', '-z', '--name-only', '--diff-filter=U']), 'latin1');
    const submodules = (await store.trees.list(sides.ours)).filter(
      (entry) => entry.mode === SUBMODULE_MODE && isConflict(pathOf(entry)),
    );
    await updateIndex(git, [
      ...unmerged.map((rawPath) => ({ mode: ABSENT_MODE, id: '0'.repeat(40), rawPath })),
      ...submodules,
    ]);
    await git.run(['add', '--force', '--ignore-removal', '.']);
    return { tree: await git.text(['write-tree']), conflicts };
  });
}
