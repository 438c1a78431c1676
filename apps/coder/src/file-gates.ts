// The gates on changed files, whether an agent or a workflow's command changed them.
import { changedPaths, type Check } from '@slipway/contracts';
import { noSecrets, noSecretsInNames, unfiltered, writesAllowed } from '@slipway/gates';
import type { FileChange, Tree } from '@slipway/workspace';
import { type Bench, maskerOf } from './commit';

export interface Edit {
  from: Tree;
  tree: Tree;
  changes: readonly FileChange[];
}

export async function writeChecks({ job, mirror }: Bench, { from, tree, changes }: Edit): Promise<Check[]> {
  const refused = unfiltered(await mirror.filteredFiles(from, tree));
  const others = writesAllowed(changedPaths(changes), { protected: job.protected });
  return [...others.filter(({ item, ok }) => !ok || !refused.some((check) => check.item === item)), ...refused];
}

export async function secretChecks(bench: Bench, { from, changes }: Edit): Promise<Check[]> {
  const { secrets } = await maskerOf(bench);
  const inNames = await noSecretsInNames(changedPaths(changes), secrets, () => bench.mirror.list(from));
  return [...(await noSecrets(changes, secrets)), ...inNames];
}
