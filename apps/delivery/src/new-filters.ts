import { clip, JobFailed } from '@slipway/contracts';
import type { GitMirror } from '@slipway/workspace';

interface Move {
  base: string;
  sha: string;
  /** What the work from `base` to `sha` is about to be combined with. */
  onto: string;
}

/** A file that was written before its folder came under a filter such as git-crypt would be pushed in the clear. */
export async function refuseNewFilters(mirror: GitMirror, { base, sha, onto }: Move): Promise<void> {
  const combined = await mirror.graft(onto, sha, await mirror.changedPaths(base, sha));
  const filtered = await mirror.filteredFiles(onto, combined);
  if (filtered.length === 0) return;
  // Only a person can have committed these, and their git ran the filter.
  const earlier = new Set((await mirror.filteredFiles(base, sha)).map(({ path }) => path));
  const named = filtered.filter(({ path }) => !earlier.has(path)).map(({ path, filter }) => `${path} (${filter})`);
  if (named.length === 0) return;
  const what = `Newer commits put files of this change under a git filter, which Slipway does not run: ${clip(named.join(', '), 500)}`;
  const remedy = 'If they need none, take it off them and resume. Else commit the patch yourself: slipway diff prints it';
  throw new JobFailed('needs_person', `${what}. ${remedy}.`);
}
