import type { Blobs, Change, ChangedFile, Commit, ForgeEntry, OpaqueFile, Repo } from '@slipway/contracts';

/** The id of a git tree: all the files of a workspace at one moment. */
export type Tree = string;

export interface FileChange extends ChangedFile {
  /** This file's unified diff, without context lines; empty for a binary file that is no text. */
  patch: string;
}

/** A file that .gitattributes gives to a program, such as git-crypt, which Slipway does not run. */
export interface FilteredFile {
  path: string;
  filter: string;
}

export interface ReadableDiff extends ChangedFile {
  /** This file's unified diff as a reviewer reads it. It may not apply. */
  patch: string;
  opaque: OpaqueFile | null;
}

/**
 * A checkout for one job. Agents may use git in it as they like: Slipway reads only its files, through an index and a
 * configuration that they cannot reach. Ignored files are left out of every snapshot.
 */
export interface Workspace {
  readonly dir: string;
  /** The commit that it was opened at. */
  readonly at: string;
  /** Folders outside `dir` that git needs to read there. */
  readonly readable: readonly string[];
  /** Records the files as they are now. */
  snapshot(): Promise<Tree>;
  /** The files in submodules that are not as checked out, each with an id that changes when its content does. */
  submoduleChanges(): Promise<Map<string, string>>;
  /** Makes the files at `paths` (all of them, if left out) as they are in `source`, which is a tree or a commit; adds and removes. */
  restore(source: Tree, paths?: readonly string[]): Promise<void>;
  /** Puts the files of a three-way merge in the workspace, with conflict markers. Returns the paths that conflict. */
  merge(incoming: string, since: string): Promise<string[]>;
  close(): Promise<void>;
}

export interface NewCommit {
  tree: Tree;
  parents: readonly string[];
  message: string;
  trailers: Record<string, string>;
}

/**
 * A worker's cache of one repository. Any number of jobs may use it at once. Its methods reject with JobFailed, whose
 * cause says whether to try again, and whose message gives the remedy. Revisions are trees or commits.
 */
export interface Mirror {
  /** Makes sure that `base` and the commits are here. Rejects with the cause `lost_work` if a bundle is gone. */
  receive(base: string, commits: readonly Commit[], blobs: Blobs): Promise<void>;
  /** Stores everything between `base` and `sha` as a thin bundle. */
  send(base: string, sha: string, blobs: Blobs): Promise<Commit>;
  /** A clean checkout of `sha` in the new folder `dir`, with submodules and LFS files. */
  open(sha: string, dir: string): Promise<Workspace>;
  /** Every difference, renames found. */
  changes(from: string, to: string): Promise<FileChange[]>;
  /** The paths that differ, with both names of a renamed file. */
  changedPaths(from: string, to: string): Promise<string[]>;
  /** What reviewers read. No attribute, NUL byte or LFS pointer hides a file that is not marked `opaque`. */
  readableDiffs(from: string, to: string): Promise<ReadableDiff[]>;
  /** Git's own unified diff. No attribute of the repository has a say in it. */
  patch(from: string, to: string, paths?: readonly string[]): Promise<string>;
  /** The added and changed files that either side's attributes put under a filter other than LFS. */
  filteredFiles(from: string, to: string): Promise<FilteredFile[]>;
  describe(base: string, sha: string): Promise<Change>;
  /** Null if there is no such file. */
  read(revision: string, path: string): Promise<string | null>;
  list(revision: string): Promise<string[]>;
  /** The tree of `onto`, with `paths` as they are in `source`, where missing means deleted. */
  graft(onto: string, source: string, paths: readonly string[]): Promise<Tree>;
  commit(commit: NewCommit): Promise<string>;
}

export interface MirrorOptions {
  repo: Repo;
  forges: readonly ForgeEntry[];
  /** The worker's folder of mirrors. */
  rootDir: string;
  /** The worker's variables, for reaching remotes. */
  env: NodeJS.ProcessEnv;
  signal: AbortSignal;
}
