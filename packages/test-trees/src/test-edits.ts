// What a change does to the tests and checks of its base, as far as git shows it.
import { posix } from 'node:path';
import { type Change, changedPaths, type Commands } from '@slipway/contracts';
import { compareDefinitions, type DefinitionEdit, hasTestName, isTestPath, type Versions } from '@slipway/gates';
import type { GitMirror } from '@slipway/git';
import { languageOf, namedChildren, parse, type SourceFile } from '@slipway/syntax';
import { actsOnOtherFiles, Additions } from './additions';
import { testItemsOf } from './rust-tests';
import { editedTestData } from './test-data';
import { versionsOf } from './versions';

export interface TestEdits {
  /** The test files, fixtures and snapshots of which the change does more than add tests. */
  files: string[];
  /** Those of them that are data outside the tests' folders. */
  data: string[];
  /** The edits to what the commands do, harmless ones too. */
  definitions: DefinitionEdit[];
}

export interface Span {
  base: string;
  head: string;
  commands: Commands;
}

/** A runner loads these by their names. */
const LOADED_BY_NAME =
  /(^|\/)(__mocks__\/|conftest\.py$|sitecustomize\.py$|(setupTests|(jest|vitest)[.-]setup)\.\w+$|META-INF\/services\/)/;

export async function findTestEdits(mirror: GitMirror, { base, head, commands }: Span): Promise<TestEdits> {
  const versions = await versionsOf(mirror, base, head);
  const { edits, testCalls } = await compareDefinitions(versions, commands);
  const sharesHooks = testCalls.some(({ program }) => /^(_?mocha|jasmine)$/.test(program));
  const definitions = edits.filter((edit) => edit.commands.length > 0);
  if (commands.verify === null) return { files: [], data: [], definitions };

  const data = await editedTestData(mirror, base, versions);
  const edited: Versions['changes'][number][] = [];
  for (const change of versions.changes) {
    const isData = data.includes(change.old_path ?? change.path);
    if (isData || (await editsOldTests(change, versions, sharesHooks))) edited.push(change);
  }
  return { files: changedPaths(edited), data, definitions };
}

/** The changed files in which something has changed that decides what the test command does. */
export async function redefinedTestFiles(mirror: GitMirror, { base, head, commands }: Span): Promise<string[]> {
  const { edits } = await compareDefinitions(await versionsOf(mirror, base, head), { ...commands, checks: {} });
  const own = edits.filter((edit) => !edit.isHarmless && (edit.decidesTests || edit.commands.length > 0));
  return [...new Set(own.map(({ file }) => file))];
}

/** The fields of a `Change` that say so. What is false or empty is left out. */
export async function surveyTests(mirror: GitMirror, span: Span): Promise<Pick<Change, 'caveats' | 'edits_tests'>> {
  const { files, definitions } = await findTestEdits(mirror, span);
  const caveats = definitions
    .filter(({ isHarmless }) => !isHarmless)
    .map(({ file, text }) => ({ kind: 'definition' as const, path: file, line: null, text }));
  return {
    ...(caveats.length > 0 && { caveats }),
    ...(caveats.length + files.length > 0 && { edits_tests: true }),
  };
}

/** Jest's and Vitest's snapshot files are scripts. */
function parseTests(path: string, text: string | null): Promise<SourceFile | null> {
  return parse(path.replace(/\.snap$/, '.js'), text ?? '');
}

async function editsOldTests(
  { path, old_path, status }: Versions['changes'][number],
  versions: Versions,
  sharesHooks: boolean,
): Promise<boolean> {
  const oldPath = old_path ?? path;
  if (status === 'added' || !isTestPath(oldPath)) {
    if (isTestPath(path)) return isIntruder(path, versions, sharesHooks);
    // The tests of a file that is gone cannot be put back. The ledger shows that they are gone too.
    if (!path.endsWith('.rs') || status === 'added' || status === 'deleted') return false;
  } else if (status !== 'modified' || (languageOf(path) === null && !path.endsWith('.snap'))) return true;

  const [old, now] = await Promise.all([versions.readBefore(oldPath), versions.readAfter(path)]);
  const [before, after] = [await parseTests(oldPath, old), await parseTests(path, now)];
  if (!before || !after) return true;
  if (isTestPath(oldPath)) {
    const isReadable = !before.hasErrors && !after.hasErrors;
    return !isReadable || !new Additions(before, after).keepsAll(namedChildren(before.root), namedChildren(after.root));
  }
  const items = testItemsOf(before);
  return items.length > 0 && !new Additions(before, after).keepsAll(items, testItemsOf(after));
}

/** Whether a new file among the tests can act on the old ones. */
async function isIntruder(path: string, { filesBefore, readAfter }: Versions, sharesHooks: boolean): Promise<boolean> {
  if (LOADED_BY_NAME.test(path)) return true;
  if (languageOf(path) === null) return false;
  // It may be found in place of the module or class whose name it has.
  const name = posix.basename(path);
  const mayShadow = /\.(py|java)$/.test(name) && !hasTestName(path) && name !== '__init__.py';
  if (mayShadow && filesBefore.some((old) => old === name || old.endsWith(`/${name}`))) return true;
  const source = await parse(path, (await readAfter(path)) ?? '');
  return source === null || actsOnOtherFiles(source, sharesHooks);
}
