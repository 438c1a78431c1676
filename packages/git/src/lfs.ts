import { existsSync } from 'node:fs';
import { appendFile, mkdir, rename, symlink } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { JobFailed } from '@slipway/contracts';
import { isAttributesFile } from './attributes';
import type { Setting } from './git';
import type { Access, Repository } from './repository';
import type { Scratch, MirrorStore } from './store';
import { type Entry, updateIndex } from './entries';
import { isUrl } from './urls';

/** The filter, for the configuration file of a workspace's own .git. */
export const LFS_CONFIG = '[filter "lfs"]\n\tprocess = git-lfs filter-process --skip\n';

function objectPath(oid: string): string {
  return `objects/${oid.slice(0, 2)}/${oid.slice(2, 4)}/${oid}`;
}

export function lfsObjectFile(store: MirrorStore, oid: string): string {
  return join(store.lfsDir, objectPath(oid));
}

/** The id of the object that `text` points to, if git-lfs may take it for a pointer. */
export function lfsPointerIn(text: string): string | null {
  return /^\s*(?:version |ext-)[^]*?\noid sha256:([0-9a-f]{64})/.exec(text)?.[1] ?? null;
}

/** A mirror's Git LFS files. */
export class Lfs {
  readonly filter: readonly Setting[];

  constructor(
    private readonly store: MirrorStore,
    private readonly repository: Repository,
  ) {
    this.filter = [
      ['lfs.storage', store.lfsDir],
      ['filter.lfs.process', 'git-lfs filter-process'],
      ['filter.lfs.required', 'true'],
    ];
  }

  async isUsed(entries: readonly Entry[]): Promise<boolean> {
    const ids = entries.filter(isAttributesFile).map((entry) => `${entry.id}\n`);
    if (ids.length === 0) return false;
    return /^[^#\n]*\sfilter=lfs\b/m.test((await this.store.git.run(['cat-file', '--batch'], ids.join(''))).toString());
  }

  /** Makes sure that the files of a commit are here. */
  async fetch(sha: string): Promise<void> {
    await this.requireProgram();
    let failure: JobFailed | undefined;
    for (const url of this.repository.urls) {
      try {
        return await this.transfer(url, 'read', sha, ['fetch', 'origin', sha]);
      } catch (error) {
        if (!(error instanceof JobFailed)) throw error;
        failure = error;
      }
    }
    if (failure === undefined) throw new Error('A repository has at least one URL.');
    const cause = /missing|not exist|not found/i.test(failure.message) ? 'needs_person' : failure.failure;
    const what = 'Git LFS files could not be fetched; upload any that are missing with git lfs push.';
    throw new JobFailed(cause, `${what} ${failure.message}`);
  }

  /** Keeps the filter off files that were committed without it, which it would otherwise turn into changes. */
  async exemptPlainFiles({ git, dir }: Scratch): Promise<void> {
    const found = await git.textOrNull(['grep', '--cached', '-z', '-L', '^oid sha256:', '--', ':(attr:filter=lfs)']);
    const paths = found?.split('\0').slice(0, -1) ?? [];
    const lines = paths.map((path) => `${JSON.stringify(`/${path.replace(/[\\*?[]/g, '\\$&')}`)} -filter\n`);
    await appendFile(join(dir, 'info/attributes'), lines.join(''));
  }

  /** A tree of the files that the commits after `base` add, so that a bundle can carry them. Null if there are none. */
  async pack(base: string, sha: string, { git }: Scratch): Promise<string | null> {
    const paths = (await this.added(base, sha)).map(objectPath);
    if (paths.length === 0) return null;
    const files = paths.map((path) => `${join(this.store.lfsDir, path)}\n`).join('');
    const ids = (await git.run(['hash-object', '-w', '--no-filters', '--stdin-paths'], files)).toString().split('\n');
    await updateIndex(
      git,
      paths.map((rawPath, index) => ({ mode: '100644', id: ids[index] ?? '', rawPath })),
    );
    return git.text(['write-tree']);
  }

  async unpack(tree: string): Promise<void> {
    await this.store.withScratch(async ({ git }) => {
      await git.run(['read-tree', '--reset', '-u', tree]);
      for (const { rawPath, mode } of await this.store.trees.list(tree)) {
        if (mode !== '100644' || rawPath !== objectPath(rawPath.slice(-64))) continue;
        await mkdir(dirname(join(this.store.lfsDir, rawPath)), { recursive: true });
        await rename(join(git.context.cwd, rawPath), join(this.store.lfsDir, rawPath));
      }
    });
  }

  /** Sends the files that the commits after `base` add. Doing it again does no harm. */
  async upload(url: string, base: string, sha: string): Promise<void> {
    const oids = await this.added(base, sha);
    if (oids.length === 0) return;
    await this.requireProgram();
    await this.transfer(url, 'write', sha, ['push', '--object-id', 'origin', ...oids]);
  }

  private async added(base: string, sha: string): Promise<string[]> {
    if (!existsSync(this.store.lfsDir)) return [];
    const patches = await this.store.git.run([
      'log',
      '--format=',
      '--patch',
      '-m',
      '-G^oid sha256:',
      sha,
      `^${base}`,
      '--',
    ]);
    const oids = [...patches.toString().matchAll(/^\+oid sha256:([0-9a-f]{64})$/gm)].map(([, oid = '']) => oid);
    return [...new Set(oids)].filter((oid) => existsSync(lfsObjectFile(this.store, oid)));
  }

  /** git-lfs writes to the configuration of the folder that it runs in, and reads .lfsconfig from its HEAD. */
  private async transfer(url: string, access: Access, sha: string, args: readonly string[]): Promise<void> {
    const git = await this.repository.gitForRemote(url, access);
    const settings: Setting[] = [
      ['remote.origin.url', isUrl(url) ? url : pathToFileURL(url).href],
      ['lfs.storage', 'lfs'],
      ['lfs.fetchinclude', ''],
      ['lfs.fetchexclude', ''],
    ];
    await this.store.withScratch(async (scratch) => {
      // A link, because a transfer on disk would take an absolute lfs.storage for both of its ends.
      await mkdir(this.store.lfsDir, { recursive: true });
      await symlink(this.store.lfsDir, join(scratch.dir, 'lfs'));
      const { cwd } = scratch.git.context;
      await git.with({ cwd, settings, env: { GIT_DIR: scratch.dir, GIT_WORK_TREE: cwd } }).run(['lfs', ...args]);
    }, sha);
  }

  private async requireProgram(): Promise<void> {
    if ((await this.store.git.runUnchecked(['lfs', 'version'])).exitCode === 0) return;
    const { name } = this.repository.repo;
    throw new JobFailed(
      'needs_person',
      `${name} keeps files in Git LFS, but git-lfs is not installed. Install it, then resume the run.`,
    );
  }
}
