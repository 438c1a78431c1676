import type { Blobs, Change, ChangedFile, Commit, Confinement, ForgeEntry, OpaqueFile, Repo } from '@slipway/contracts';

export interface ProcessSpec {
  /** The program and its arguments. No shell reads them. */
  command: readonly string[];
  /** Written whole, and then stdin is closed. */
  stdin?: string;
  timeoutMs: number;
  signal?: AbortSignal;
  /** Gets each line of stdout, split on LF only. A line too long to hold in memory is dropped. */
  onLine?: (line: string) => void;
}

export interface ProcessResult {
  ending: 'exited' | 'timed_out' | 'cancelled';
  /** Null if a signal ended it. A program that cannot be started gives 127, with the reason in `stderr`. */
  exitCode: number | null;
  /** The end of each stream, and of both in order of arrival; memory stays bounded however much is printed. */
  stdout: string;
  stderr: string;
  output: string;
  durationMs: number;
}

/** What one program gets beyond what every program in the sandbox does. */
export interface Grants {
  env?: Record<string, string>;
  /** Files and folders that it must be able to read, such as the program itself, even under the user's home. */
  readable?: readonly string[];
  writable?: readonly string[];
}

/** Runs agents and the repository's commands in one workspace. Nothing that it starts outlives the call. */
export interface Sandbox {
  /** The working directory of everything that runs here. */
  readonly workspaceDir: string;
  /** HOME for everything that runs here: empty at first, writable, and gone with the job. */
  readonly homeDir: string;
  /** False where there is no bubblewrap, or the operator turned it off. */
  readonly confined: boolean;
  /** Never rejects for what the program does: a failure is in the result. */
  run(spec: ProcessSpec & Grants): Promise<ProcessResult>;
}

export interface SandboxOptions {
  confinement: Confinement;
  workspace: Pick<Workspace, 'dir' | 'readable'>;
  /** A folder of this job's own, outside the workspace. The home and the temporary folder are made in it. */
  scratchDir: string;
  /** Package caches, which last between jobs. */
  cacheDir: string;
  /** Slipway's state, which is hidden along with the user's home. */
  hidden: readonly string[];
  /** The worker's variables. Only the allowed and the listed ones get through. */
  env: NodeJS.ProcessEnv;
  warn(message: string): void;
}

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
