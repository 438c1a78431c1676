// What a reviewer may attach to a finding: a small test, in a file that is new.
import { posix } from 'node:path';
import type { JobEnvironment } from '@slipway/agent-jobs';
import {
  clip,
  isBlocking,
  MAX_ATTACHED_TEST_LENGTH,
  MAX_TESTS_PER_REVIEW,
  saysNothing,
  type AttachedTest,
  type Check,
  type TestedFinding,
} from '@slipway/contracts';
import { hasTestName, inTestFolder } from '@slipway/gates';
import { languageOf } from '@slipway/syntax';

const MAX_PATH_LENGTH = 200;
/** No part of it is hidden, as `.git` is, or leads upwards. */
const PLAIN_PATH = /^([\p{L}\p{N}_@[(][\p{L}\p{N}_@.,+()[\] -]*(\/|$))+$/u;
/** A runner loads these by their names, and they act on other tests. */
const NOT_A_TEST =
  /(^|\/)(node_modules\/|conftest\.py$|__init__\.py$|(mod|build)\.rs$|setup\w*\.\w+$)|\.(config|setup)\./i;

/** Null if the finding has none. One that does not block is never judged, so its test would never be run. */
export function attachedTo(
  finding: TestedFinding,
  environment: Pick<JobEnvironment, 'toRepoPath'>,
): AttachedTest | null {
  const { test } = finding;
  if (!test || !isBlocking(finding) || saysNothing(test.content)) return null;
  return { path: environment.toRepoPath(test.path.trim()), content: test.content };
}

export async function checkAttachedTests(
  environment: JobEnvironment,
  findings: readonly TestedFinding[],
): Promise<Check[]> {
  const { job, mirror, context } = environment;
  const tests = findings.flatMap((finding) => attachedTo(finding, environment) ?? []);
  const existing = tests.length > 0 ? await mirror.list(job.at.sha) : [];
  return tests.map((test, index) => {
    const item = clip(context.masker.text(test.path), MAX_PATH_LENGTH);
    // A path is passed on unmasked.
    const holdsSecret = context.masker.text(test.path) !== test.path;
    const problem = holdsSecret ? 'Its path holds a secret. Give it another.' : problemWith(test, index, existing);
    return {
      item,
      ok: problem === null,
      note: problem === null ? 'It is a new test file.' : `${problem} Or leave \`test\` out.`,
    };
  });
}

/** `existing` are the commit's files, and `index` counts the review's tests. */
export function problemWith(
  { path, content }: AttachedTest,
  index: number,
  existing: readonly string[],
): string | null {
  if (index >= MAX_TESTS_PER_REVIEW)
    return `A review may attach ${MAX_TESTS_PER_REVIEW} tests. Keep those of the worst findings.`;
  if (content.length > MAX_ATTACHED_TEST_LENGTH)
    return `The test has over ${MAX_ATTACHED_TEST_LENGTH} characters. Keep only the case that shows the fault.`;
  if (path.length > MAX_PATH_LENGTH || !PLAIN_PATH.test(path) || path.endsWith('/'))
    return "Give the test a plain path from the repository's root, in no hidden folder.";
  const isTest = hasTestName(path) || (inTestFolder(path) && languageOf(path) !== null);
  if (!isTest || NOT_A_TEST.test(path))
    return `${posix.basename(path)} is not a test file. Name and place it as the repository does its own tests.`;

  // Some file systems ignore letter case.
  const wanted = `${path.toLowerCase()}/`;
  const clash = existing.find((other) => {
    const taken = `${other.toLowerCase()}/`;
    return wanted.startsWith(taken) || taken.startsWith(wanted);
  });
  return clash === undefined ? null : `${clash} exists already. Give the test a file of its own.`;
}
