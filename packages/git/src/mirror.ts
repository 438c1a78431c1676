import type { Blobs, Change, Commit } from '@slipway/contracts';
import type {
  FileChange,
  FilteredFile,
  Mirror,
  MirrorOptions,
  NewCommit,
  ReadableDiff,
  Tree,
  Workspace,
} from './types';
import { filteredFiles } from './attributes';
import { receive, send } from './bundles';
import { changes, describe } from './changes';
import { Checkout } from './checkout';
import { fileDiffs } from './diffs';
import { splitNul } from './git';
import { History } from './history';
import { Lfs } from './lfs';
import { among } from './paths';
import { readableDiffs } from './readable-diffs';
import { Repository } from './repository';
import { Store } from './store';
import { graft } from './trees';
import { openWorkspace } from './workspace';

/** A mirror, along with what delivery needs: its history, and the repository behind it. */
export class GitMirror implements Mirror {
  readonly repository: Repository;
  readonly history: History;
  readonly lfs: Lfs;
  /** Null unless the repository is somebody's working copy. */
  readonly checkout: Checkout | null;

  constructor(readonly store: Store) {
    const { repo } = store.options;
    this.repository = new Repository(store);
    this.history = new History(store, this.repository);
    this.lfs = new Lfs(store, this.repository);
    this.checkout = repo.checkout ? new Checkout(this.repository.usersGitIn(repo.location)) : null;
  }

  async receive(base: string, commits: readonly Commit[], blobs: Blobs): Promise<void> {
    await this.repository.obtain(base);
    for (const commit of commits) await receive(this, commit, blobs);
  }

  send(base: string, sha: string, blobs: Blobs): Promise<Commit> {
    return send(this, base, sha, blobs);
  }

  open(sha: string, dir: string): Promise<Workspace> {
    return openWorkspace(this, sha, dir);
  }

  changes(from: string, to: string): Promise<FileChange[]> {
    return changes(this.store, from, to);
  }

  async changedPaths(from: string, to: string): Promise<string[]> {
    if (from === to) return [];
    return splitNul(
      await this.store.git.run(['diff-tree', '-r', '-z', '--name-only', '--no-renames', from, to]),
    ).sort();
  }

  readableDiffs(from: string, to: string): Promise<ReadableDiff[]> {
    return readableDiffs(this.store, from, to);
  }

  /** For reading, not for applying: it shows the text that git takes for binary or keeps in LFS. */
  async readablePatch(from: string, to: string): Promise<string> {
    return (await this.readableDiffs(from, to)).map(({ patch }) => patch).join('');
  }

  async patch(from: string, to: string, paths?: readonly string[]): Promise<string> {
    const wanted = paths ? among(paths) : () => true;
    return (await fileDiffs(this.store.git, from, to))
      .filter((file) => wanted(file.path) || wanted(file.old_path ?? file.path))
      .map((file) => file.patch)
      .join('');
  }

  filteredFiles(from: string, to: string): Promise<FilteredFile[]> {
    return filteredFiles(this.store, from, to);
  }

  describe(base: string, sha: string): Promise<Change> {
    return describe(this.store, base, sha);
  }

  async read(revision: string, path: string): Promise<string | null> {
    const { exitCode, stdout } = await this.store.git.runUnchecked(['cat-file', 'blob', `${revision}:${path}`]);
    if (exitCode === 0) return stdout.toString();
    // Git fails alike for a missing file and a missing revision, and only the first is an answer.
    await this.store.git.text(['rev-parse', '--verify', `${revision}^{tree}`]);
    return null;
  }

  async list(revision: string): Promise<string[]> {
    return splitNul(await this.store.git.run(['ls-tree', '-r', '-z', '--name-only', revision]));
  }

  graft(onto: string, source: string, paths: readonly string[]): Promise<Tree> {
    return graft(this.store, onto, source, paths);
  }

  commit(commit: NewCommit): Promise<string> {
    return this.history.commit(commit);
  }
}

/** Reaches no remote: commits come with `receive`. */
export async function openMirror(options: MirrorOptions): Promise<GitMirror> {
  return new GitMirror(await Store.open(options));
}
