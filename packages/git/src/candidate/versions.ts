// Which file versions the commits of a change add.
import type { CommitInfo } from '../history';
import type { GitMirror } from '../mirror';
import { ABSENT_MODE, changedEntries, type Entry, listEntries } from '../trees';

export interface Range {
  base: string;
  head: string;
  /** Commits that others have already. They and their history stay as they are. The mirror must have them. */
  kept: readonly string[];
}

export interface Edited extends CommitInfo {
  /** Where it differs from every one of its parents. */
  edits: Entry[];
  /** Those of its edits that the head does not have. */
  superseded: Entry[];
}

const versionOf = ({ mode, id, rawPath }: Entry): string => `${mode} ${id} ${rawPath}`;

/** The commits that are neither in the base nor kept, oldest first. */
export async function editedCommits(
  { history, store: { git } }: GitMirror,
  { base, head, kept }: Range,
): Promise<Edited[]> {
  const commits = await history.between([base, ...kept], head);
  const edited: Edited[] = [];
  const final = new Map(
    (commits.length > 0 ? await listEntries(git, head) : []).map((entry) => [entry.rawPath, entry]),
  );
  const stands = (edit: Entry): boolean => {
    const entry = final.get(edit.rawPath);
    return entry ? versionOf(entry) === versionOf(edit) : edit.mode === ABSENT_MODE;
  };
  for (const commit of commits) {
    const [first, ...others] = commit.parents;
    let edits = first ? await changedEntries(git, 'diff-tree', first, commit.sha) : await listEntries(git, commit.sha);
    for (const parent of others) {
      const differing = new Set(
        (await changedEntries(git, 'diff-tree', parent, commit.sha)).map(({ rawPath }) => rawPath),
      );
      edits = edits.filter(({ rawPath }) => differing.has(rawPath));
    }
    edited.push({ ...commit, edits, superseded: edits.filter((edit) => !stands(edit)) });
  }
  return edited;
}

/** Whether every commit in the range changes files only to what they are at its head. */
export async function isCandidate(mirror: GitMirror, range: Range): Promise<boolean> {
  return (await editedCommits(mirror, range)).every(({ superseded }) => superseded.length === 0);
}
