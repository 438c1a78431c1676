import { randomUUID } from 'node:crypto';
import { copyFile, stat, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { execa } from 'execa';
import type { Tree, Workspace } from './types';
import { isAttributesFile, undoNormalizing } from './attributes';
import type { MirrorParts } from './bundles';
import { diffIndex, type Entry, pathOf, SUBMODULE_MODE, updateIndex } from './entries';
import { type Git, splitNul } from './git';
import { LFS_CONFIG } from './lfs';
import { populate, type Populated, scratchDirsOf } from './populate';
import { remove, type Store } from './store';
import { standingFolders, straysIn } from './submodules';
import { graft, mergeWithMarkers } from './trees';

const AGENT_BRANCH = 'refs/heads/work';
const AGENT_CONFIG = '[user]\n\tname = Slipway\n\temail = slipway@localhost\n[gc]\n\tauto = 0\n';
const EMPTY_BLOB = 'e69de29bb2d1d6434b8b29ae775ad8c2e48c5391';

export async function openWorkspace(parts: MirrorParts, sha: string, dir: string): Promise<Workspace> {
  const own = await populate(parts, sha, dir);
  const agents = join(dir, '.git');
  await parts.store.lend(agents, `ref: ${AGENT_BRANCH}`, AGENT_CONFIG + (own.usesLfs ? LFS_CONFIG : ''));
  await Promise.all([
    writeFile(join(agents, AGENT_BRANCH), `${sha}\n`),
    copyIndex(join(own.dir, 'index'), join(agents, 'index')),
    copyFile(join(own.dir, 'info/attributes'), join(agents, 'info/attributes')),
  ]);
  return new GitWorkspace(own, dir);
}

/** Git reads again each file that is no older than the index, so the copy must not be newer. */
async function copyIndex(from: string, to: string): Promise<void> {
  const [{ mtimeMs }] = await Promise.all([stat(from), copyFile(from, to)]);
  await utimes(to, new Date(), Math.floor(mtimeMs / 1000));
}

class GitWorkspace implements Workspace {
  readonly readable: readonly string[];
  readonly at: string;
  private readonly store: Store;
  private readonly submodules: Set<string>;
  /** What the checkout's index holds. */
  private source: Tree;
  /** Whether the checkout's index has held a .gitattributes. */
  private hasAttributes: boolean;

  constructor(
    private readonly own: Populated,
    readonly dir: string,
  ) {
    this.store = own.store;
    this.at = this.source = own.sha;
    this.hasAttributes = own.hasAttributes;
    this.readable = [own.store.objectsDir];
    this.submodules = new Set(own.submodules.keys());
  }

  snapshot(): Promise<Tree> {
    return this.withSnapshot((_, tree) => Promise.resolve(tree));
  }

  async changesSince(revision: string): Promise<{ paths: string[]; revision: string }> {
    // Most jobs only read, and one git command shows that, where a snapshot and its diff take four.
    if (revision === this.at && (await this.isUnchanged())) return { paths: [], revision };
    const tree = await this.snapshot();
    return { paths: (await this.store.trees.diff(revision, tree)).map(pathOf).sort(), revision: tree };
  }

  async submoduleChanges(): Promise<Map<string, string>> {
    const changes = new Map<string, string>();
    for (const folder of await standingFolders(this.dir, [...this.submodules])) {
      const [inner, dir] = [this.own.submodules.get(folder), join(this.dir, folder)];
      const found = inner ? await new GitWorkspace(inner, dir).allChanges() : await straysIn(dir);
      for (const [path, id] of found) changes.set(`${folder}/${path}`, id);
    }
    return changes;
  }

  private async allChanges(): Promise<Map<string, string>> {
    const entries = await this.store.trees.diff(this.at, await this.snapshot());
    const own = entries.map((entry) => [pathOf(entry), `${entry.mode} ${entry.id}`] as const);
    return new Map([...own, ...(await this.submoduleChanges())]);
  }

  async restore(source: Tree, paths?: readonly string[]): Promise<void> {
    const changed = await this.withSnapshot(async (git, tree) => {
      const target = paths ? await graft(this.store, tree, source, paths) : source;
      if (target === tree) return [];
      // Git replaces a link that stands where it needs a folder or a file, and never follows it.
      await git.run(['read-tree', '--reset', '-u', target]);
      return this.track(git, tree);
    });
    // The rules that were just undone may have hidden files.
    if (changed.some((entry) => /(^|\/)\.gitignore$/.test(entry.rawPath))) await this.restore(source, paths);
  }

  async merge(incoming: string, since: string): Promise<string[]> {
    const { tree, conflicts } = await mergeWithMarkers(this.store, {
      since,
      ours: await this.snapshot(),
      theirs: incoming,
    });
    await this.restore(tree);
    return conflicts;
  }

  async close(): Promise<void> {
    // On a large tree rm is several times faster than Node. What it cannot remove goes with the job's folder.
    await execa('rm', ['-rf', '--', ...scratchDirsOf(this.own), this.dir], {
      cwd: '/',
      stdio: 'ignore',
      reject: false,
    });
  }

  /**
   * Each snapshot starts from a copy of the checkout's index, which holds only the times of files that git wrote.
   * Had it kept times that an agent chose, a second change within the same second could pass for none.
   */
  private async withSnapshot<Result>(work: (git: Git, tree: Tree) => Promise<Result>): Promise<Result> {
    const index = join(this.own.dir, `index-${randomUUID()}`);
    await copyIndex(join(this.own.dir, 'index'), index);
    try {
      const git = this.own.git.with({ env: { GIT_INDEX_FILE: index } });
      const untracked = await listUntracked(git);
      await git.run(['add', '--all', '--', ...(await this.allButSubmodules())]);
      const hasAttributes = this.hasAttributes || untracked.some((rawPath) => isAttributesFile({ rawPath }));
      if (hasAttributes) await undoNormalizing(this.store, git, this.source);
      return await work(git, await git.text(['write-tree']));
    } finally {
      await remove(index);
    }
  }

  private async isUnchanged(): Promise<boolean> {
    // Without this variable, git would store the files' present times in the checkout's index.
    const git = this.own.git.with({ env: { GIT_OPTIONAL_LOCKS: '0' } });
    const status = await git.run(['status', '--porcelain', '--no-renames', '--', ...(await this.allButSubmodules())]);
    return status.length === 0;
  }

  /** A pathspec. Git would look into a submodule with whatever configuration an agent had put there. */
  private async allButSubmodules(): Promise<string[]> {
    const folders = await standingFolders(this.dir, [...this.submodules]);
    return ['.', ...folders.map((path) => `:(exclude,literal)${path}`)];
  }

  /** Carries what changed in the index of `git` over to the checkout's, so that those files count even if ignored. */
  private async track(git: Git, before: Tree): Promise<Entry[]> {
    const entries = await diffIndex(git, before);
    await updateIndex(this.own.git, entries);
    if (entries.length > 0) this.source = await this.own.git.text(['write-tree']);
    this.hasAttributes ||= entries.some(isAttributesFile);
    const dropped = [];
    for (const entry of entries) {
      if (entry.mode === SUBMODULE_MODE) this.submodules.add(pathOf(entry));
      else if (this.submodules.delete(pathOf(entry))) dropped.push(pathOf(entry));
    }
    for (const path of await standingFolders(this.dir, dropped))
      await git.run(['clean', '-ffdxq', '--', `:(literal)${path}`]);
    return entries;
  }
}

/**
 * The raw paths of the files that `git add` is about to add, those in nested repositories too. Git takes a folder with a
 * .git for a submodule unless the index has a file in it, so each gets a placeholder, which `git add` drops again.
 */
async function listUntracked(git: Git): Promise<string[]> {
  const untracked = splitNul(await git.run(['ls-files', '-z', '--others', '--killed', '--exclude-standard']), 'latin1');
  const nested = untracked.filter((path) => path.endsWith('/'));
  if (nested.length === 0) return untracked;
  const placeholders = nested.map((folder) => ({ mode: '100644', id: EMPTY_BLOB, rawPath: folder + randomUUID() }));
  await updateIndex(git, placeholders);
  return listUntracked(git);
}
