import { createHash, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { copyFile, mkdir, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import lockfile from 'proper-lockfile';
import type { MirrorOptions } from './types';
import { TreeReader } from './entries';
import { isolatedGit } from './environment';
import type { Git } from './git';

/** Written last when a mirror is made, and again at each use. */
const USED = 'slipway-used';
const SCRATCH = 'scratch';

/** Files go in and out of a scratch folder byte for byte, whatever .gitattributes says. A workspace lifts this. */
const NO_CONVERSION = '* -text -ident -working-tree-encoding\n';

/** A git folder with its own HEAD, index and refs, and the mirror's objects. */
export interface Scratch {
  dir: string;
  git: Git;
}

/** The folder of one mirror. No object is ever removed from it, so work needs no ref to be safe. */
export class Store {
  readonly git: Git;
  readonly trees: TreeReader;
  readonly objectsDir: string;
  readonly lfsDir: string;

  private constructor(
    readonly dir: string,
    readonly options: MirrorOptions,
  ) {
    const { env, signal, repo } = options;
    this.git = isolatedGit({ cwd: dir, env, signal, subject: repo.location }).with({ env: { GIT_DIR: dir } });
    this.trees = new TreeReader(this.git);
    this.objectsDir = join(dir, 'objects');
    this.lfsDir = join(dir, 'lfs');
  }

  static async open(options: MirrorOptions): Promise<Store> {
    const name = createHash('sha256').update(options.repo.location).digest('hex').slice(0, 24);
    const store = new Store(join(options.rootDir, `${name}.git`), options);
    if (store.isWhole()) {
      await writeFile(join(store.dir, USED), 'used');
    } else {
      await mkdir(options.rootDir, { recursive: true });
      await store.exclusively(() => store.create());
    }
    return store;
  }

  exclusively<Result>(work: () => Promise<Result>): Promise<Result> {
    return withLock(this.dir, this.options.signal, work);
  }

  /** Lays out `dir` as a git folder that borrows the mirror's objects. */
  async lend(dir: string, head: string, config = ''): Promise<void> {
    await Promise.all(
      ['objects/info', 'refs/heads', 'info'].map((folder) => mkdir(join(dir, folder), { recursive: true })),
    );
    // The mirror's configuration holds only what git found out about the file system.
    const probed = await readFile(join(this.dir, 'config'), 'utf8');
    await Promise.all([
      writeFile(join(dir, 'HEAD'), `${head}\n`),
      writeFile(join(dir, 'config'), probed.replace('bare = true', 'bare = false') + config),
      writeFile(join(dir, 'objects/info/alternates'), `${this.objectsDir}\n`),
      writeFile(join(dir, 'info/attributes'), NO_CONVERSION),
      existsSync(join(this.dir, 'shallow')) && copyFile(join(this.dir, 'shallow'), join(dir, 'shallow')),
    ]);
  }

  /** The caller removes it. With no `workTree` it has an empty one. */
  async scratch(head = 'ref: refs/heads/none', workTree?: string): Promise<Scratch> {
    const dir = join(this.dir, SCRATCH, randomUUID());
    const cwd = workTree ?? join(dir, 'files');
    await Promise.all([this.lend(dir, head), mkdir(cwd, { recursive: true })]);
    return {
      dir,
      git: this.git.with({ cwd, env: { GIT_DIR: dir, GIT_WORK_TREE: cwd, GIT_OBJECT_DIRECTORY: this.objectsDir } }),
    };
  }

  async withScratch<Result>(work: (scratch: Scratch) => Promise<Result>, head?: string): Promise<Result> {
    const scratch = await this.scratch(head);
    try {
      return await work(scratch);
    } finally {
      await remove(scratch.dir);
    }
  }

  private isWhole(): boolean {
    return [USED, 'HEAD', 'config', 'objects', 'refs'].every((name) => existsSync(join(this.dir, name)));
  }

  private async create(): Promise<void> {
    if (this.isWhole()) return;
    await remove(this.dir);
    await mkdir(this.dir);
    await this.git.typed('init', (client) => client.init(true));
    await writeFile(join(this.dir, USED), 'used');
  }
}

export function remove(path: string): Promise<void> {
  return rm(path, { recursive: true, force: true, maxRetries: 2 });
}

/** The lock of a process that was killed goes stale, and is then taken over. */
export async function withLock<Result>(
  dir: string,
  signal: AbortSignal | undefined,
  work: () => Promise<Result>,
): Promise<Result> {
  for (;;) {
    // A holder that stalled and lost the lock may go on: at worst, one of two fetches fails and is tried again.
    const release = await lockfile
      .lock(dir, { realpath: false, stale: 5000, onCompromised: () => {} })
      .catch((error: unknown) => {
        if ((error as NodeJS.ErrnoException).code !== 'ELOCKED') throw error;
      });
    if (release) return work().finally(() => release().catch(() => {}));
    await setTimeout(25, undefined, { signal });
  }
}

async function isOlder(path: string, maxAgeMs: number): Promise<boolean> {
  const stats = await stat(path).catch(() => null);
  return stats === null || Date.now() - stats.mtimeMs > maxAgeMs;
}

async function namesIn(dir: string): Promise<string[]> {
  return existsSync(dir) ? readdir(dir) : [];
}

/** Removes the mirrors that no job has opened for `maxAgeMs`, and packs the others without losing an object. */
export async function pruneMirrors(rootDir: string, maxAgeMs: number): Promise<void> {
  for (const name of await namesIn(rootDir)) {
    const dir = join(rootDir, name);
    if (name.endsWith('.pruned')) await remove(dir);
    if (!name.endsWith('.git')) continue;
    await withLock(dir, undefined, async () => {
      if (await isOlder(join(dir, USED), maxAgeMs)) {
        // Moved first, so that a removal that is cut short leaves nothing that looks like a mirror.
        const doomed = join(rootDir, `${randomUUID()}.pruned`);
        await rename(dir, doomed);
        return remove(doomed);
      }
      for (const left of await namesIn(join(dir, SCRATCH))) {
        if (await isOlder(join(dir, SCRATCH, left), maxAgeMs)) await remove(join(dir, SCRATCH, left));
      }
      const git = isolatedGit({ cwd: dir, env: process.env, subject: dir }).with({ env: { GIT_DIR: dir } });
      await git.run(['repack', '-d', '-q', '-n', '--geometric=2', '--no-write-bitmap-index']);
    });
  }
}
