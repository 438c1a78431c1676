// Finds, by reading alone, the places in a change that could make its tests or checks say less than they seem to.
import { posix } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { count, type Caveat, type ChangedFile } from '@slipway/contracts';
import { languageOf, parse } from '@slipway/syntax';
import { isTestPath } from '../paths';
import { codeOf, type Code } from './code';
import { fixedAnswersIn, type FixedAnswer } from './fixed-answers';
import { addedSightings, type Found } from './sighting';
import { specialCaseCaveat, testValuesIn, type TestValues } from './special-cases';
import { suppressionsIn } from './suppressions';
import { testAwareIn } from './test-aware';
import { weakTestsIn } from './weak-tests';
import { weakenedTests } from './weakened-tests';

const MAX_FILES = 300;
/** Of both versions together. Parsing and searching this much takes some seconds. */
const MAX_CHARACTERS = 2_000_000;
const MAX_OTHER_TEST_FILES = 10;
const MAX_OF_A_KIND = 10;

/** Nobody wrote these by hand, and generators put suppressions in all that they write. */
const NOT_WRITTEN = /(^|\/)(vendor|node_modules|third_party)\/|\.min\.js$|\.pb\.go$|_pb2\.py$/;

export interface CaveatInput {
  files: readonly Pick<ChangedFile, 'path' | 'old_path' | 'status'>[];
  readBefore(path: string): Promise<string | null>;
  readAfter(path: string): Promise<string | null>;
  /** Every path of the new tree. It is asked for only if a test that the change leaves alone may matter. */
  listAfter(): Promise<string[]>;
}

interface Versions {
  path: string;
  before: Code | null;
  after: Code | null;
}

async function parsed(path: string, text: string | null): Promise<Code | null> {
  const file = text === null ? null : await parse(path, text.replace(/^\ufeff/, '').replaceAll('\r\n', '\n'));
  return file && codeOf(file);
}

async function readVersions(input: CaveatInput): Promise<{ versions: Versions[]; unread: string[] }> {
  const isDeleted = ({ status }: CaveatInput['files'][number]): number => Number(status === 'deleted');
  // A deleted file matters only as the place that code may have moved from.
  const files = input.files
    .filter(({ path }) => languageOf(path) !== null && !NOT_WRITTEN.test(path))
    .toSorted((first, second) => isDeleted(first) - isDeleted(second));
  const [versions, unread]: [Versions[], string[]] = [[], []];
  let left = MAX_CHARACTERS;
  for (const [index, { path, old_path, status }] of files.entries()) {
    const oldPath = old_path ?? path;
    const isWithinLimits = index < MAX_FILES && left > 0;
    const [oldText, text] = await Promise.all([
      isWithinLimits && status !== 'added' ? input.readBefore(oldPath) : null,
      isWithinLimits && status !== 'deleted' ? input.readAfter(path) : null,
    ]);
    const after = await parsed(path, text);
    // A submodule has no text, whatever its name ends in.
    if (status !== 'deleted' && (!isWithinLimits || (text !== null && after === null))) {
      unread.push(path);
      continue;
    }
    left -= (oldText?.length ?? 0) + (text?.length ?? 0);
    versions.push({ path, before: await parsed(oldPath, oldText), after });
  }
  return { versions, unread };
}

/** What `find` sees in the new versions, and did not see in the old. */
async function added<Item extends Found>(
  versions: readonly Versions[],
  find: (code: Code) => Item[],
): Promise<(Item & { path: string })[]> {
  const [earlier, now]: [(Item & { path: string })[], (Item & { path: string })[]] = [[], []];
  for (const { path, before, after } of versions) {
    for (const found of before ? find(before) : []) earlier.push({ ...found, path });
    for (const found of after ? find(after) : []) now.push({ ...found, path });
    // The worker has heartbeats to send.
    await setImmediate();
  }
  return addedSightings(earlier, now);
}

/** The tests that the change touches, and those that are named after a file with a new fixed answer. */
async function testValuesFor(
  paths: string[],
  versions: readonly Versions[],
  input: CaveatInput,
): Promise<TestValues[]> {
  const stems = [...new Set(paths.map((path) => posix.parse(path).name.toLowerCase()))];
  const others = (await input.listAfter())
    .filter((path) => isTestPath(path) && languageOf(path) !== null && !versions.some((file) => file.path === path))
    .filter((path) => stems.some((stem) => posix.basename(path).toLowerCase().includes(stem)))
    .slice(0, MAX_OTHER_TEST_FILES);
  const untouched = await Promise.all(others.map(async (path) => parsed(path, await input.readAfter(path))));
  return [...versions.map(({ after }) => after), ...untouched].flatMap((code) => (code ? testValuesIn(code) : []));
}

async function specialCases(versions: readonly Versions[], input: CaveatInput): Promise<Caveat[]> {
  const answers = await added<FixedAnswer>(versions, fixedAnswersIn);
  if (answers.length === 0) return [];
  const tests = await testValuesFor(
    answers.map(({ path }) => path),
    versions,
    input,
  );
  return answers.flatMap((answer) => specialCaseCaveat(answer, tests));
}

/** The first of each kind. The last that is kept stands for the rest. */
function capped(caveats: readonly Caveat[]): Caveat[] {
  return [...new Set(caveats.map(({ kind }) => kind))].flatMap((kind) => {
    const all = caveats.filter((caveat) => caveat.kind === kind);
    const [next, ...rest] = all.slice(MAX_OF_A_KIND - 1);
    if (!next || rest.length === 0) return all;
    const files = new Set([next, ...rest].map(({ path }) => path)).size;
    const text = `This is the first of ${rest.length + 1} more such places, in ${count(files, 'file')}.`;
    return [...all.slice(0, MAX_OF_A_KIND - 1), { ...next, text }];
  });
}

function unreadCaveat([path, ...others]: readonly string[]): Caveat[] {
  if (path === undefined) return [];
  const which = others.length > 0 ? `This file and ${others.length} more were` : 'This file was';
  const sought = 'suppressions, weak tests and code that knows of its tests';
  const text = `${which} not searched for ${sought}: there is too much to read.`;
  return [{ kind: 'suppression', path, line: null, text }];
}

export async function caveatsOf(input: CaveatInput): Promise<Caveat[]> {
  const { versions, unread } = await readVersions(input);
  const found = [
    ...(await added(versions, testAwareIn)),
    ...(await specialCases(versions, input)),
    ...(await added(versions, weakTestsIn)),
    ...weakenedTests(versions),
    ...unreadCaveat(unread),
    ...(await added(versions, suppressionsIn)),
  ];
  // One line may break several rules, or turn several off.
  const byPlace = new Map(
    found.map(({ kind, path, line, text }) => [`${kind} ${path}:${line}`, { kind, path, line, text }]),
  );
  return capped([...byPlace.values()]);
}
