import { clip, JobFailed, type JobInput } from '@slipway/contracts';
import type { GitMirror } from '@slipway/git';

interface Move {
  base: string;
  sha: string;
  /** What the work from `base` to `sha` is about to be combined with. */
  onto: string;
}

/** A file that was written before its folder came under a filter such as git-crypt would be pushed in the clear. */
export async function refuseNewFilters(mirror: GitMirror, { base, sha, onto }: Move): Promise<void> {
  const combined = await mirror.withPathsFrom(onto, sha, await mirror.changedPaths(base, sha));
  const named = await newlyFiltered(mirror, [onto, combined], [base, sha]);
  if (named.length === 0) return;
  const what = `Newer commits put files of this change ${underFilter(named)}`;
  const remedy =
    'If they need none, take it off them and resume. Else commit the patch yourself: slipway diff prints it';
  throw new JobFailed('needs_person', `${what}. ${remedy}.`);
}

/** Tasks that run at once pass their gates separately, so one can write a file while another puts it under a filter. */
export async function refuseFiltersOfOtherTasks(
  mirror: GitMirror,
  job: JobInput<'integrate'>,
  combined: string,
): Promise<void> {
  const named = await newlyFiltered(mirror, [job.base, combined], [job.base, job.at.sha]);
  if (named.length === 0) return;
  const what = `Two tasks together put files ${underFilter(named)}`;
  const remedy = `Commit the filter and the files on the branch that slipway checkout ${job.run_id} makes`;
  throw new JobFailed('needs_person', `${what}. ${remedy}, and resume with --from that branch.`);
}

function underFilter(files: readonly string[]): string {
  return `under a git filter, which Slipway does not run: ${clip(files.join(', '), 500)}`;
}

type Range = [from: string, to: string];

/**
 * The files that are under a filter `after` and were not `before`. One that was under a filter already was committed by
 * a person, whose git ran the filter.
 */
async function newlyFiltered(mirror: GitMirror, after: Range, before: Range): Promise<string[]> {
  const filtered = await mirror.filteredFiles(...after);
  if (filtered.length === 0) return [];
  const earlier = new Set((await mirror.filteredFiles(...before)).map(({ path }) => path));
  return filtered.filter(({ path }) => !earlier.has(path)).map(({ path, filter }) => `${path} (${filter})`);
}
