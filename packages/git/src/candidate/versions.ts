// Which file versions the commits of a change add.
import type { CommitInfo } from '../history';
import type { GitMirror } from '../mirror';
import { ABSENT_MODE, type Entry } from '../entries';

export interface Range {
  base: string;
  head: string;
  /** Commits that other people already have. They and their history are not rewritten. The mirror must have them. */
  kept: readonly string[];
}

export interface EditedCommit extends CommitInfo {
  /** Where it differs from every one of its parents. */
  edits: readonly Entry[];
  /** Those of its edits that the head does not have. */
  superseded: Entry[];
}

/** The commits that are neither in the base nor kept, oldest first. */
export async function editedCommits(mirror: GitMirror, { base, head, kept }: Range): Promise<EditedCommit[]> {
  return withEdits(mirror, await mirror.history.between([base, ...kept], head), head);
}

/** Whether every commit in the range changes files only to what they are at its head. */
export async function isCandidate(mirror: GitMirror, { base, head, kept }: Range): Promise<boolean> {
  // No later commit can supersede an edit of the head's own.
  const earlier = (await mirror.history.between([base, ...kept], head)).filter(({ sha }) => sha !== head);
  return (await withEdits(mirror, earlier, head)).every(({ superseded }) => superseded.length === 0);
}

async function withEdits({ store }: GitMirror, commits: readonly CommitInfo[], head: string): Promise<EditedCommit[]> {
  if (commits.length === 0) return [];
  const final = new Map((await store.trees.list(head)).map((entry) => [entry.rawPath, entry]));
  const isInHead = ({ mode, id, rawPath }: Entry): boolean => {
    const entry = final.get(rawPath);
    return entry ? entry.mode === mode && entry.id === id : mode === ABSENT_MODE;
  };
  const edited: EditedCommit[] = [];
  for (const commit of commits) {
    const [first, ...others] = commit.parents;
    let edits = first ? await store.trees.diff(first, commit.sha) : await store.trees.list(commit.sha);
    for (const parent of others) {
      const differing = new Set((await store.trees.diff(parent, commit.sha)).map(({ rawPath }) => rawPath));
      edits = edits.filter(({ rawPath }) => differing.has(rawPath));
    }
    edited.push({ ...commit, edits, superseded: edits.filter((edit) => !isInHead(edit)) });
  }
  return edited;
}
