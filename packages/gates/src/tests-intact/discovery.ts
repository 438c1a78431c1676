// A ledger is compared with the base's, so it cannot miss a test that the run itself added and then moved away.
import { languageOf } from '@slipway/syntax';
import picomatch from 'picomatch';
import { hasTestName, inTestFolder } from '../paths';

const IGNORED_FOLDER = /(^|\/)(\.[^/]+|node_modules|testdata|_*(fixtures?|disabled|skip(ped)?|ignored?)_*)\//;
const GO_IGNORED_FILE =
  /(^|\/)[_.]|_(windows|darwin|plan9|js|wasm|freebsd|openbsd|netbsd|solaris|aix|android|ios)_test\.go$/;

/** How surely a runner finds a file by convention: 2 by its name, 1 only if set up for it, 0 not at all. */
function discoverability(path: string): number {
  if (IGNORED_FOLDER.test(path)) return 0;
  switch (languageOf(path)) {
    case 'rust':
      return /(^|\/)tests\/[^/]+\/(?!main\.rs$)/.test(path) && !/(^|\/)src\//.test(path) ? 1 : 2;
    case 'go':
      return path.endsWith('_test.go') ? (GO_IGNORED_FILE.test(path) ? 1 : 2) : 0;
    default:
      return hasTestName(path) ? 2 : Number(inTestFolder(path));
  }
}

/**
 * Whether a test that ran at `from` is still found at `to`, given the files, folders and globs that the test command
 * selects.
 */
export function isStillFound(from: string, to: string, selectors: readonly string[]): boolean {
  if (from === to) return true;
  const matcher = (globs: readonly string[]): ((path: string) => boolean) =>
    picomatch(globs.flatMap((glob) => [glob, `${glob}/**`]));
  const isSelected = matcher(selectors);
  // A runner applies its conventions inside a folder that it is given, but takes whatever a glob matches.
  const isGlobbed = matcher(selectors.filter((selector) => selector.includes('*')));
  const needed = isGlobbed(to) ? Math.min(1, discoverability(from)) : discoverability(from);
  return discoverability(to) >= needed && (isSelected(to) || !isSelected(from));
}
