// The gates on changed files, whether an agent or a workflow's command changed them.
import { changedPaths, type Check } from '@slipway/contracts';
import { noSecrets, noSecretsInNames, noFilteredFiles, writesAllowed } from '@slipway/gates';
import type { FileChange, FilteredFile, Tree } from '@slipway/git';
import { type Bench, maskerOf } from './commit';

export interface Edit {
  from: Tree;
  tree: Tree;
  changes: readonly FileChange[];
}

export async function writeChecks(bench: Bench, edit: Edit): Promise<Check[]> {
  const refused = noFilteredFiles(await rawFiles(bench, edit));
  const others = writesAllowed(changedPaths(edit.changes), { protected: bench.job.protected });
  return [...others.filter(({ item, ok }) => !ok || !refused.some((check) => check.item === item)), ...refused];
}

/** A file and its filter need not meet in one edit: an earlier task may have added the file, or taken the filter off. */
async function rawFiles({ job, mirror }: Bench, { from, tree }: Edit): Promise<FilteredFile[]> {
  const own = await mirror.filteredFiles(from, tree);
  const inChange = from === job.base ? [] : await mirror.filteredFiles(job.base, tree);
  if (inChange.length === 0) return own;
  // What was under a filter before this edit is a person's, whose git ran it.
  const known = new Set([...own, ...(await mirror.filteredFiles(job.base, from))].map(({ path }) => path));
  return [...own, ...inChange.filter(({ path }) => !known.has(path))];
}

export async function secretChecks(bench: Bench, { from, changes }: Edit): Promise<Check[]> {
  const { secrets } = await maskerOf(bench);
  const inNames = await noSecretsInNames(changedPaths(changes), secrets, () => bench.mirror.list(from));
  return [...(await noSecrets(changes, secrets)), ...inNames];
}
