import { type Check, count, type ExcusedTestChange, type TestChange } from '@slipway/contracts';
import type { FileChange } from '@slipway/git';
import { languageOf } from '@slipway/syntax';
import { fail, pass } from '../check';
import { testDefinitionEdits } from '../definitions/index';
import { mayHoldTests } from '../edited-tests';
import { normalizePath } from '../paths';
import { isStillFound } from './discovery';
import { takeInventory, type Test } from './inventory';
import { lostTests, TOO_LONG } from './lost-tests';
import { newSuppressions } from './new-suppressions';
import { pairTests } from './pairing';
import type { FileVersions, Violation } from './violation';

type ReadFile = (path: string) => Promise<string | null>;

interface TestsInput {
  changes: readonly FileChange[];
  verifyCommand: string | null;
  reasons: readonly TestChange[];
  filesBefore: readonly string[];
  readBefore: ReadFile;
  readAfter: ReadFile;
}

const MAX_LISTED = 10;

/** Reads without a byte order mark, and with LF line endings. */
function reader(read: ReadFile): ReadFile {
  return async (path) => (await read(path))?.replace(/^\ufeff/, '').replaceAll('\r\n', '\n') ?? null;
}

async function readVersions({ changes, readBefore, readAfter }: TestsInput): Promise<FileVersions[]> {
  const files: FileVersions[] = [];
  for (const { path, old_path, status, binary } of changes) {
    const oldPath = old_path ?? path;
    if (!mayHoldTests(oldPath) && !mayHoldTests(path)) continue;
    // One NUL byte makes git call a source file binary, so that is no reason to leave it unread.
    if (binary && languageOf(oldPath) === null) continue;
    const [before, after] = await Promise.all([
      status === 'added' || !mayHoldTests(oldPath) ? null : readBefore(oldPath),
      status === 'deleted' ? null : readAfter(path),
    ]);
    files.push({
      before: await takeInventory(oldPath, before),
      after: await takeInventory(path, after),
      deleted: status === 'deleted',
    });
  }
  return files;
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

/** What was seen in a file that has nothing to answer for. */
function noteOn({ before, after }: FileVersions): [string, string][] {
  if (after.tooLong) return [[after.path, TOO_LONG]];
  if (after.tests[0]?.kind === 'file') return [[after.path, 'It is there, but its tests could not be told apart.']];
  if (before.tests.length + after.tests.length === 0) return [];
  const counts = `It had ${count(before.tests.length, 'test')} and has ${after.tests.length}`;
  return [[after.path, `${counts}; none was lost, or newly skipped or focused.`]];
}

export async function testsIntact(given: TestsInput): Promise<{ checks: Check[]; excused: ExcusedTestChange[] }> {
  const input = { ...given, readBefore: reader(given.readBefore), readAfter: reader(given.readAfter) };
  const { violations: redefined, unchanged, selectors } = await testDefinitionEdits(input);
  const files = await readVersions(input);
  const newPaths = new Map(files.map(({ before, after }) => [before.path, after.path]));
  const testsOf = (side: 'before' | 'after'): Test[] => files.flatMap((file) => file[side].tests);
  const pairs = pairTests(testsOf('before'), testsOf('after'), (path) => newPaths.get(path) ?? path);

  // Where the runner looked says nothing of where it looks once its set-up has changed, which needs a reason itself.
  const isInSight = (from: string, to: string): boolean => redefined.length > 0 || isStillFound(from, to, selectors);
  const violations = [
    ...lostTests({ files, pairs, isStillFound: isInSight }),
    ...newSuppressions(files, pairs),
    ...redefined,
  ];
  const { checks, excused } = report(violations, input.reasons);
  const notes = new Map<string, string>([
    ...unchanged.map((file): [string, string] => [file, 'What decides how the tests run is unchanged.']),
    ...files.flatMap(noteOn),
  ]);
  const involved = new Set(violations.flatMap((violation) => violation.files));
  checks.push(...[...notes].filter(([file]) => !involved.has(file)).map(([file, note]) => pass(file, note)));
  return { checks: checks.length > 0 ? checks : [pass('tests', 'No test changed, nor how the tests run.')], excused };
}
