import { isTestPath, redefinedTestFiles } from '@slipway/gates';
import { editTree, type GitMirror, type Tree } from '@slipway/git';
import type { ResolvedReference } from './reference';
import { withTestModulesOf } from './rust-tests';

/**
 * The code of `onto` with the tests of the reference. That is every test, and whatever decides how `testCommand` runs
 * them, so nothing that an agent did to those counts for it or against it.
 */
export async function hiddenTestsOn(
  mirror: GitMirror,
  onto: string,
  { tree, testPaths }: ResolvedReference,
  testCommand: string | null,
): Promise<Tree> {
  const redefined = await redefinedTestFiles({
    changes: await mirror.changes(tree, onto),
    verifyCommand: testCommand,
    readBefore: (path) => mirror.read(tree, path),
    readAfter: (path) => mirror.read(onto, path),
  });
  const differing = await mirror.changedPaths(onto, tree);
  const named = new Set([...testPaths, ...redefined]);
  const isTest = (path: string): boolean => isTestPath(path) || named.has(path);

  const write = new Map<string, string>();
  for (const path of differing.filter((one) => one.endsWith('.rs') && !isTest(one))) {
    const [source, reference] = await Promise.all([mirror.read(onto, path), mirror.read(tree, path)]);
    const spliced = source === null ? null : withTestModulesOf(source, reference ?? '');
    if (spliced !== null) write.set(path, spliced);
  }
  return editTree(mirror, await mirror.withPathsFrom(onto, tree, differing.filter(isTest)), { write, move: new Map() });
}
