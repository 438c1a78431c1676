import type { Blobs, Change, Commit } from '@slipway/contracts';
import type {
  FileChange,
  FilteredFile,
  MirrorOptions,
  NewCommit,
  ReadableDiff,
  Tree,
  TreeEntry,
  Workspace,
} from './types';
import { filteredFiles } from './attributes';
import { receive, send } from './bundles';
import { changes, describe } from './changes';
import { Checkout } from './checkout';
import { fileDiffs, type FilePair, filePairs } from './diffs';
import { LINK_MODE, pathOf, SUBMODULE_MODE } from './entries';
import { History } from './history';
import { Lfs } from './lfs';
import { Links } from './links';
import { pathMatcher } from './paths';
import { readableDiffs } from './readable-diffs';
import { Repository } from './repository';
import { MirrorStore } from './store';
import { withPathsFrom } from './trees';
import { openWorkspace, type WorkspaceOptions } from './workspace';

/**
 * A worker's cache of one repository, as one job sees it. Any number of jobs may use the same cache at once.
 * Methods reject with JobFailed, whose cause says whether to try again, and whose message gives the remedy.
 * Revisions are the ids of trees or commits.
 */
export class GitMirror {
  readonly repository: Repository;
  readonly history: History;
  readonly lfs: Lfs;
  readonly links: Links;
  /** Null unless the repository is somebody's working copy. */
  readonly checkout: Checkout | null;

  constructor(readonly store: MirrorStore) {
    const { repo } = store.options;
    this.repository = new Repository(store);
    this.history = new History(store, this.repository);
    this.lfs = new Lfs(store, this.repository);
    this.links = new Links(store);
    this.checkout = repo.checkout ? new Checkout(this.repository.usersGitIn(repo.location)) : null;
  }

  /** Makes sure that `base` and the commits are here. Rejects with the cause `lost_work` if a bundle is gone. */
  async receive(base: string, commits: readonly Commit[], blobs: Blobs): Promise<void> {
    await this.repository.ensureCommit(base);
    for (const commit of commits) await receive(this, commit, blobs);
  }

  /** Makes sure that the LFS files of a commit are here, so that a workspace at another can be restored to it. */
  async fetchLfsFiles(sha: string): Promise<void> {
    if (await this.lfs.isUsed(await this.store.trees.list(sha))) await this.lfs.fetch(sha);
  }

  /** Stores everything between `base` and `sha` as a thin bundle. */
  send(base: string, sha: string, blobs: Blobs): Promise<Commit> {
    return send(this, base, sha, blobs);
  }

  /** A clean clone at `sha` in the new folder `dir`, with submodules and LFS files. */
  open(sha: string, dir: string, options: WorkspaceOptions = { base: sha }): Promise<Workspace> {
    return openWorkspace(this, sha, dir, options);
  }

  /** The commits of the user's checkout that `head` has and `base` lacks. They are not copied into the mirror. */
  async countAhead(head: string, base: string): Promise<number> {
    if (this.checkout === null || (await this.history.contains(base, head))) return 0;
    // The checkout may be behind, and lack the base.
    const inBase = new Set((await this.store.git.text(['rev-list', base])).split('\n'));
    return (await this.checkout.commitIds(head)).filter((sha) => !inBase.has(sha)).length;
  }

  /** Every difference, renames found. */
  changes(from: string, to: string): Promise<FileChange[]> {
    return changes(this.store, from, to);
  }

  /** The paths that differ, with both names of a renamed file. */
  async changedPaths(from: string, to: string): Promise<string[]> {
    return (await this.store.trees.diff(from, to)).map(pathOf).sort();
  }

  /** The files that differ, renames found, with no patches. */
  changedFiles(from: string, to: string): Promise<FilePair[]> {
    return filePairs(this.store.git, { from, to });
  }

  /**
   * What reviewers read. No attribute, NUL byte or LFS pointer hides a file that is not marked `opaque`.
   * Given `only` some of the `changedFiles`, it loads no others.
   */
  readableDiffs(from: string, to: string, only?: readonly FilePair[]): Promise<ReadableDiff[]> {
    return readableDiffs(this.store, { from, to }, only);
  }

  /** For reading, not for applying: it shows the text that git takes for binary or keeps in LFS. */
  async readablePatch(from: string, to: string): Promise<string> {
    return (await this.readableDiffs(from, to)).map(({ patch }) => patch).join('');
  }

  /** Git's own unified diff. No attribute of the repository affects it. */
  async patch(from: string, to: string, paths?: readonly string[]): Promise<string> {
    const wanted = paths ? pathMatcher(paths) : () => true;
    return (await fileDiffs(this.store.git, { from, to }))
      .filter((file) => wanted(file.path) || wanted(file.old_path ?? file.path))
      .map((file) => file.patch)
      .join('');
  }

  /** The added and changed files that either side's attributes put under a filter other than LFS. */
  filteredFiles(from: string, to: string): Promise<FilteredFile[]> {
    return filteredFiles(this.store, from, to);
  }

  describe(base: string, sha: string): Promise<Change> {
    return describe(this.store, base, sha);
  }

  /** Null if there is no such file. Of a symbolic link it gives the target's name; `links` follows it. */
  async read(revision: string, path: string): Promise<string | null> {
    const { exitCode, stdout } = await this.store.git.runUnchecked(['cat-file', 'blob', `${revision}:${path}`]);
    if (exitCode === 0) return stdout.toString();
    // Git fails alike for a missing file and a missing revision, and only the first is an answer.
    await this.store.git.text(['rev-parse', '--verify', `${revision}^{tree}`]);
    return null;
  }

  async list(revision: string): Promise<string[]> {
    return (await this.store.trees.list(revision)).map(pathOf);
  }

  /** The text files that hold `text`. */
  async filesWith(revision: string, text: string): Promise<string[]> {
    const found = await this.store.git.textOrNull(['grep', '-lIzF', '--no-color', '-e', text, revision, '--']);
    return (found?.split('\0').slice(0, -1) ?? []).map((name) => name.slice(revision.length + 1));
  }

  /** Like `list`, with what each path holds. */
  async entries(revision: string): Promise<TreeEntry[]> {
    return (await this.store.trees.list(revision)).map((entry) => {
      const kind = entry.mode === SUBMODULE_MODE ? 'submodule' : entry.mode === LINK_MODE ? 'link' : 'file';
      return { path: pathOf(entry), kind, mode: entry.mode, id: entry.id };
    });
  }

  /** The tree of `onto`, with `paths` as they are in `source`. A path that `source` lacks is deleted. */
  withPathsFrom(onto: string, source: string, paths: readonly string[]): Promise<Tree> {
    return withPathsFrom(this.store, onto, source, paths);
  }

  commit(commit: NewCommit): Promise<string> {
    return this.history.commit(commit);
  }
}

/** Reaches no remote: commits come with `receive`. */
export async function openMirror(options: MirrorOptions): Promise<GitMirror> {
  const { repo } = options;
  const base = repo.remotes?.base_url ?? repo.remote;
  const remote = base === repo.location ? null : base;
  return new GitMirror(await MirrorStore.open({ ...options, repo: { ...repo, remote } }));
}
