import { posix } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { changedPaths } from '@slipway/contracts';
import type { FileChange } from '@slipway/git';
import { isTestPath } from '../paths';
import { type Definition, runnerConfiguration } from './runner-config';
import { type ReadFile, TestCommand } from './test-command';

interface Versions {
  changes: readonly FileChange[];
  verifyCommand: string | null;
  readBefore: ReadFile;
  readAfter: ReadFile;
}

interface Violation {
  files: [string];
  problem: string;
}

const MANIFEST = /(^|\/)(package\.json|pyproject\.toml|Cargo\.toml|pom\.xml|build\.gradle(\.kts)?)$/;

/** Caches each file's text, without a byte order mark and with LF line endings. */
function reader(read: ReadFile): ReadFile {
  const texts = new Map<string, Promise<string | null>>();
  return async (path) => {
    if (!texts.has(path)) texts.set(path, read(path));
    return (await texts.get(path))?.replace(/^\ufeff/, '').replaceAll('\r\n', '\n') ?? null;
  };
}

async function changedDefinitions(definitions: readonly Definition[], input: Versions): Promise<Violation[]> {
  const violations: Violation[] = [];
  for (const definition of definitions) {
    const { file, what } = definition;
    const [before, after] = await Promise.all([input.readBefore(file), input.readAfter(file)]);
    if (isDeepStrictEqual(definition.extract(before), definition.extract(after))) continue;
    violations.push({ files: [file], problem: `${what} was changed, and that can change how the tests run.` });
  }
  return violations;
}

/** What decides how the tests run in the changed files, and the files and globs that the test command names. */
async function testDefinitions(input: Versions): Promise<{ definitions: Definition[]; selectors: string[] }> {
  const paths = changedPaths(input.changes);
  const manifests = input.changes.filter(({ path }) => MANIFEST.test(path));
  const dirsOf = (changes: FileChange[]): string[] =>
    changes.map(({ path, old_path }) => posix.dirname(old_path ?? path));
  const oldPackages = dirsOf(manifests.filter(({ status }) => status !== 'added'));
  // A new package may bring its own runner configuration, unless it is in a test folder, where that configuration would
  // apply to existing tests.
  const newPackages = dirsOf(
    manifests.filter(({ status, path }) => status === 'added' && posix.dirname(path) !== '.' && !isTestPath(path)),
  );

  const command = new TestCommand(input.readBefore, oldPackages);
  await command.follow(input.verifyCommand ?? '');
  const configurations = paths
    .filter((path) => !newPackages.includes(posix.dirname(path)))
    .flatMap(runnerConfiguration);
  const definitions = [...command.definitions.filter(({ file }) => paths.includes(file)), ...configurations];
  return { definitions, selectors: command.selectors };
}

/** The changed files in which something has changed that decides how the tests run. */
export async function redefinedTestFiles(given: Versions): Promise<string[]> {
  const input = { ...given, readBefore: reader(given.readBefore), readAfter: reader(given.readAfter) };
  const { definitions } = await testDefinitions(input);
  return (await changedDefinitions(definitions, input)).flatMap(({ files }) => files);
}

/** The edits to how the tests run that need a reason, and the changed files in which that is as it was. */
export async function testDefinitionEdits(
  input: Versions,
): Promise<{ violations: Violation[]; unchanged: string[]; selectors: string[] }> {
  const { definitions, selectors } = await testDefinitions(input);
  const violations = await changedDefinitions(definitions, input);
  const edited = violations.flatMap(({ files }) => files);
  const unchanged = definitions.map(({ file }) => file).filter((file) => !edited.includes(file));
  return { violations, unchanged, selectors };
}
