// A file has one approved version, so only one commit of the candidate can change it. This file decides which commit.

export interface Contribution {
  /** `work` is a task or a step of a run. */
  by: 'work' | 'fix' | 'person';
  touched: ReadonlySet<string>;
}

/**
 * For each of `commits`, oldest first, those of `paths` that it gets. A commit that gets none is left out of the
 * candidate.
 */
export function assignFiles<Commit extends Contribution>(
  commits: readonly Commit[],
  paths: readonly string[],
): Map<Commit, string[]> {
  const owners = new Map<string, Commit>();
  const counts = new Map<Commit, number>();
  const assign = (path: string, commit: Commit): void => {
    const before = owners.get(path);
    if (before) counts.set(before, (counts.get(before) ?? 0) - 1);
    counts.set(commit, (counts.get(commit) ?? 0) + 1);
    owners.set(path, commit);
  };
  for (const path of paths) {
    // A path that no commit touched was changed in a merge.
    const last = commits.findLast(({ touched }) => touched.has(path)) ?? commits.at(-1);
    if (last) assign(path, last.by === 'fix' ? commitToFoldInto(last, path, commits) : last);
  }

  // A task whose files were all changed again by later tasks would lose its commit. So it takes one file back, unless
  // that leaves another task with none.
  const takeBack = (commit: Commit, tried: Set<Commit>): boolean => {
    tried.add(commit);
    for (const path of commit.touched) {
      const owner = owners.get(path);
      if (owner?.by !== 'work' || tried.has(owner)) continue;
      if (counts.get(owner) === 1 && !takeBack(owner, tried)) continue;
      assign(path, commit);
      return true;
    }
    return false;
  };
  for (const commit of commits) if (commit.by === 'work' && !counts.get(commit)) takeBack(commit, new Set());

  const filesByCommit = new Map(commits.map((commit): [Commit, string[]] => [commit, []]));
  for (const [path, owner] of owners) filesByCommit.get(owner)?.push(path);
  return filesByCommit;
}

/**
 * A fix is folded into the work that it corrects. It is never folded into a person's commit, which would put their name
 * on it.
 */
function commitToFoldInto<Commit extends Contribution>(fix: Commit, path: string, commits: readonly Commit[]): Commit {
  const earlier = commits.slice(0, commits.indexOf(fix));
  const work = earlier.filter(({ by }) => by === 'work');
  return (
    work.findLast(({ touched }) => touched.has(path)) ??
    work.findLast(({ touched }) => [...fix.touched].some((other) => touched.has(other))) ??
    work.at(-1) ??
    earlier.find(({ by }) => by === 'fix') ??
    fix
  );
}
