import { posix } from 'node:path';

const TEST_FOLDER = /(^|\/)(tests?|spec|e2e|__tests__|(integration|unit|e2e)[-_]tests?)\//i;
const SUPPORT_FOLDER = /(^|\/)(__(snapshots|mocks|fixtures)__|test[-_]?(data|utils?|helpers?)|testFixtures)\//i;
const SCRIPT_NAME = /((^|[._-])test|[._]spec|\.(e2e-spec|cy|test-d)|^tests)\.[cm]?[jt]sx?$|^test[-_].*\.[cm]?[jt]sx?$/;
const OTHER_NAME =
  /^test_.*\.(py|rb|c|cc|cpp|sh)$|_(test|spec)\.(py|go|rs|rb|exs|c|cc|cpp|sh|dart)$|^tests\.(py|rs)$|\.bats$/;
const CLASS_NAME = /(Tests?|TestCase)\.(java|kt|scala|groovy|cs|php|swift)$|^Test[A-Z]\w*\.java$/;
const SUPPORT_NAME = /^conftest\.py$|\.snap$|^(setupTests|(jest|vitest)[.-]setup)\.[cm]?[jt]sx?$/;

const LOCK_FILES = `package-lock.json npm-shrinkwrap.json pnpm-lock.yaml yarn.lock bun.lock bun.lockb deno.lock
  Cargo.lock go.sum go.work.sum poetry.lock uv.lock pdm.lock Pipfile.lock pylock.toml Gemfile.lock composer.lock
  gradle.lockfile packages.lock.json mix.lock pubspec.lock Podfile.lock Package.resolved flake.lock`;

export function hasTestName(path: string): boolean {
  const name = posix.basename(path);
  return SCRIPT_NAME.test(name) || OTHER_NAME.test(name) || (CLASS_NAME.test(name) && !/(^|\/)src\/main\//.test(path));
}

export function inTestFolder(path: string): boolean {
  return TEST_FOLDER.test(path);
}

/** Test files, and their fixtures, snapshots and helpers. */
export function isTestPath(path: string): boolean {
  return (
    hasTestName(path) || inTestFolder(path) || SUPPORT_FOLDER.test(path) || SUPPORT_NAME.test(posix.basename(path))
  );
}

export function isLockFile(path: string): boolean {
  return LOCK_FILES.split(/\s+/).includes(posix.basename(path));
}

/** The same string for every way of writing one path. */
export function normalizePath(path: string): string {
  return posix.normalize(path).normalize('NFC');
}
