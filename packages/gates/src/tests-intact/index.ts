import { posix } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { changedPaths, type Check, count, type ExcusedTestChange, type TestChange } from '@slipway/contracts';
import type { FileChange } from '@slipway/git';
import { fail, pass } from '../check';
import { normalizePath } from '../paths';
import { mayHoldTests, takeInventory } from './inventory';
import { type Definition, runnerConfiguration } from './runner-config';
import { findTestViolations, type FileVersions } from './test-changes';
import { TestCommand } from './test-command';
import type { ReadFile, Violation } from './violation';

interface TestsInput {
  changes: readonly FileChange[];
  verifyCommand: string | null;
  reasons: readonly TestChange[];
  readBefore: ReadFile;
  readAfter: ReadFile;
}

type Versions = Omit<TestsInput, 'reasons'>;

const MAX_LISTED = 10;
const MANIFEST = /(^|\/)(package\.json|pyproject\.toml|Cargo\.toml|pom\.xml|build\.gradle(\.kts)?)$/;

/** Caches each file's text, without a byte order mark and with LF line endings. */
function reader(read: ReadFile): ReadFile {
  const texts = new Map<string, Promise<string | null>>();
  return async (path) => {
    if (!texts.has(path)) texts.set(path, read(path));
    return (await texts.get(path))?.replace(/^\ufeff/, '').replaceAll('\r\n', '\n') ?? null;
  };
}

async function readVersions({ changes, readBefore, readAfter }: TestsInput): Promise<FileVersions[]> {
  const files: FileVersions[] = [];
  for (const { path, old_path, status, binary } of changes) {
    const oldPath = old_path ?? path;
    if (!mayHoldTests(oldPath) && !mayHoldTests(path)) continue;
    // One NUL byte makes git call a source file binary, so that is no reason to leave it unread.
    if (binary && !/\.([cm]?[jt]sx?|py|go|rs|java)$/.test(oldPath)) continue;
    const [before, after] = await Promise.all([
      status === 'added' || !mayHoldTests(oldPath) ? null : readBefore(oldPath),
      status === 'deleted' ? null : readAfter(path),
    ]);
    files.push({
      before: takeInventory(oldPath, before),
      after: takeInventory(path, after),
      deleted: status === 'deleted',
    });
  }
  return files;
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

function report(
  violations: readonly Violation[],
  reasons: readonly TestChange[],
): { checks: Check[]; excused: ExcusedTestChange[] } {
  const excused = new Map<TestChange, string>();
  const checks = [...new Set(violations.map(({ files }) => files[0]))].map((file) => {
    const own = violations.filter(({ files }) => files[0] === file);
    const problems = [...new Set(own.map(({ problem }) => problem))];
    const more = problems.length > MAX_LISTED ? ` There are ${problems.length} such changes in all.` : '';
    const what = problems.slice(0, MAX_LISTED).join(' ') + more;
    const names = own.flatMap(({ files }) => files.map(normalizePath));
    const given = reasons.filter((reason) => names.includes(normalizePath(reason.file)));
    for (const reason of given) excused.set(reason, what);
    if (given.length > 0) return pass(file, `${what} test_changes gives a reason, which goes to review.`);
    return fail(
      file,
      `In ${file}: ${what} Undo this and mend the code instead. ` +
        'If the task itself calls for it, add the file to test_changes with the reason.',
    );
  });
  return { checks, excused: [...excused].map(([reason, seen]) => ({ ...reason, seen })) };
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
    manifests.filter(({ status, path }) => status === 'added' && posix.dirname(path) !== '.' && !mayHoldTests(path)),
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

export async function testsIntact(given: TestsInput): Promise<{ checks: Check[]; excused: ExcusedTestChange[] }> {
  const input = { ...given, readBefore: reader(given.readBefore), readAfter: reader(given.readAfter) };
  const { definitions, selectors } = await testDefinitions(input);
  const files = await readVersions(input);

  const violations = [...findTestViolations(files, selectors), ...(await changedDefinitions(definitions, input))];
  const { checks, excused } = report(violations, input.reasons);
  const notes = new Map<string, string>([
    ...definitions.map(({ file }): [string, string] => [file, 'What decides how the tests run is unchanged.']),
    ...files
      .filter(({ before, after }) => before.tests.length + after.tests.length > 0)
      .map(({ before, after }): [string, string] => [
        after.path,
        `It had ${count(before.tests.length, 'test')} and has ${after.tests.length}; ` +
          'none was lost, skipped or focused.',
      ]),
  ]);
  const involved = new Set(violations.flatMap((violation) => violation.files));
  checks.push(...[...notes].filter(([file]) => !involved.has(file)).map(([file, note]) => pass(file, note)));
  return { checks: checks.length > 0 ? checks : [pass('tests', 'No test changed, nor how the tests run.')], excused };
}
