import { posix } from 'node:path';
import { changedPaths, type Check } from '@slipway/contracts';
import type { FileChange } from '@slipway/git';
import { fail, pass } from './check';
import { normalizePath } from './paths';

export function diffMatchesClaims(
  claimed: readonly string[],
  changes: readonly FileChange[],
  workspaceDir: string,
): Check[] {
  const fromRoot = (path: string): string =>
    normalizePath(posix.isAbsolute(path) ? posix.relative(workspaceDir, path) : path);
  const claims = new Set(claimed.map(fromRoot));
  const real = new Set(changedPaths(changes).map(normalizePath));

  const changed = changes.map(({ path, status, old_path }) => {
    const how = status === 'renamed' ? `renamed from ${old_path}` : status;
    if (claims.has(normalizePath(path))) return pass(path, `It was ${how}, as claimed.`);
    return fail(
      path,
      `${path} was ${how}, but changed_files leaves it out. List it, or undo the change if you did not mean it.`,
    );
  });
  const unchanged = [...claims]
    .filter((path) => !real.has(path))
    .map((path) => {
      const isFolder = [...real].some((file) => file.startsWith(posix.join(path, '/')));
      const remedy = isFolder
        ? 'it is a folder. List each changed file in it instead'
        : 'it has not changed, or git ignores it. Make the change, or take it off the list';
      return fail(path, `changed_files lists ${path}, but ${remedy}.`);
    });
  const checks = [...changed, ...unchanged];
  return checks.length > 0 ? checks : [pass('changed_files', 'Nothing changed, and no change was claimed.')];
}
