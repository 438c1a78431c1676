import { groupBy } from '@slipway/contracts';
import { compareDefinitions, type DefinitionEdit, isTestPath } from '@slipway/gates';
import { editTree, type GitMirror, type Tree } from '@slipway/git';
import { withTestModulesOf } from './rust-tests';
import { versionsOf } from './versions';

export interface TestSource {
  tree: Tree;
  /** The files that are known to be tests, and not to be, whatever their names. */
  testPaths?: string[];
  codePaths?: string[];
}

/**
 * The code of `onto` with the tests of `tree`. Given a `testCommand`, that includes whatever decides how it runs them,
 * so nothing that an agent did to those counts for it or against it.
 */
export async function withTestsOf(
  mirror: GitMirror,
  onto: string,
  source: TestSource,
  testCommand: string | null,
): Promise<Tree> {
  const withTests = await withTestFilesOf(mirror, onto, source);
  if (testCommand === null) return withTests;
  const commands = { setup: null, verify: testCommand, checks: {} };
  const { edits } = await compareDefinitions(await versionsOf(mirror, source.tree, withTests), commands);
  const ofTests = edits.filter(({ decidesTests }) => decidesTests);
  return withoutEdits(mirror, withTests, { from: source.tree, edits: ofTests, codePaths: source.codePaths ?? [] });
}

async function withTestFilesOf(
  mirror: GitMirror,
  onto: string,
  { tree, testPaths = [], codePaths = [] }: TestSource,
): Promise<Tree> {
  const differing = await mirror.changedPaths(onto, tree);
  const isTest = (path: string): boolean => testPaths.includes(path) || (!codePaths.includes(path) && isTestPath(path));
  const rust = differing.filter((path) => !isTest(path) && path.endsWith('.rs'));
  const moves = rust.length > 0 ? await mirror.changedFiles(tree, onto) : [];

  const write = new Map<string, string>();
  for (const path of rust) {
    const pathInTree = moves.find((file) => file.path === path)?.old_path ?? path;
    const [source, reference] = await Promise.all([mirror.read(onto, path), mirror.read(tree, pathInTree)]);
    const spliced = source === null ? null : await withTestModulesOf(source, reference ?? '');
    if (spliced !== null) write.set(path, spliced);
  }
  return withTexts(mirror, await mirror.withPathsFrom(onto, tree, differing.filter(isTest)), write);
}

interface Undoing {
  /** The version that the edits were made to. */
  from: string;
  edits: readonly DefinitionEdit[];
  /** These are never replaced as a whole. */
  codePaths?: readonly string[];
}

/** `onto` with these definitions as they were. The rest of a manifest, such as a new dependency, stays. */
export async function withoutEdits(
  mirror: GitMirror,
  onto: string,
  { from, edits, codePaths = [] }: Undoing,
): Promise<Tree> {
  const whole: string[] = [];
  const write = new Map<string, string>();
  for (const [file, own] of groupBy(edits, (edit) => edit.file)) {
    const text = own.reduce((rest, edit) => (rest === null ? null : edit.undo(rest)), await mirror.read(onto, file));
    if (text !== null) write.set(file, text);
    else if (!codePaths.includes(file)) whole.push(file);
  }
  return withTexts(mirror, await mirror.withPathsFrom(onto, from, whole), write);
}

async function withTexts(mirror: GitMirror, tree: Tree, write: Map<string, string>): Promise<Tree> {
  return write.size === 0 ? tree : editTree(mirror, tree, { write, move: new Map() });
}
