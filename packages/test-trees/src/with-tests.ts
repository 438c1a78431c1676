import { posix } from 'node:path';
import { isTestPath, redefinedTestFiles } from '@slipway/gates';
import { editTree, type GitMirror, type Tree } from '@slipway/git';
import { withTestSettingsOf } from './package-json';
import { withTestModulesOf } from './rust-tests';

export interface TestSource {
  tree: Tree;
  /** The files that are known to be tests, and not to be, whatever their names. */
  testPaths?: string[];
  codePaths?: string[];
}

/** These also say what is built and what it depends on, which is part of the work. */
const HOLDS_CODE_TOO =
  /(^|\/)(package\.json|pyproject\.toml|setup\.cfg|Cargo\.toml|pom\.xml|[\w.]+\.gradle(\.kts)?|(GNU)?[mM]akefile)$/;

/**
 * The code of `onto` with the tests of `tree`. Given a `testCommand`, that includes whatever decides how it runs them,
 * so nothing that an agent did to those counts for it or against it.
 */
export async function withTestsOf(
  mirror: GitMirror,
  onto: string,
  { tree, testPaths = [], codePaths = [] }: TestSource,
  testCommand: string | null,
): Promise<Tree> {
  const redefined = testCommand === null ? [] : await redefinedBetween(mirror, tree, onto, testCommand);
  const differing = await mirror.changedPaths(onto, tree);
  const isTest = (path: string): boolean =>
    testPaths.includes(path) ||
    (!codePaths.includes(path) && (isTestPath(path) || (redefined.includes(path) && !HOLDS_CODE_TOO.test(path))));

  const write = new Map<string, string>();
  for (const path of differing.filter((one) => !isTest(one))) {
    const isManifest = redefined.includes(path) && posix.basename(path) === 'package.json';
    if (!isManifest && !path.endsWith('.rs')) continue;
    const [source, reference] = await Promise.all([mirror.read(onto, path), mirror.read(tree, path)]);
    const splice = isManifest ? withTestSettingsOf : withTestModulesOf;
    const spliced = source === null ? null : splice(source, reference ?? '');
    if (spliced !== null) write.set(path, spliced);
  }
  const withTestFiles = await mirror.withPathsFrom(onto, tree, differing.filter(isTest));
  return write.size === 0 ? withTestFiles : editTree(mirror, withTestFiles, { write, move: new Map() });
}

async function redefinedBetween(mirror: GitMirror, from: string, to: string, verifyCommand: string): Promise<string[]> {
  return redefinedTestFiles({
    changes: await mirror.changes(from, to),
    verifyCommand,
    readBefore: (path) => mirror.read(from, path),
    readAfter: (path) => mirror.read(to, path),
  });
}
