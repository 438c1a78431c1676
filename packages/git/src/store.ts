import { createHash, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { copyFile, mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { MirrorOptions } from './types';
import { TreeReader } from './entries';
import { isolatedGit } from './environment';
import { remove } from './files';
import type { Git } from './git';
import { withLock } from './lock';

/** Written last when a mirror is made, and again each time that a job opens it, which tells pruning its age. */
export const LAST_USED_FILE = 'slipway-used';
export const SCRATCH_DIR = 'scratch';
/** Saved lists of the tags that a commit reaches. */
export const TAGS_DIR = 'tag-lists';

/**
 * Turns off .gitattributes, so that files go in and out of a scratch folder byte for byte. A workspace removes this
 * rule.
 */
const NO_CONVERSION = '* -text -ident -working-tree-encoding\n';

/** A git folder with its own HEAD, index and refs, and the mirror's objects. */
export interface Scratch {
  dir: string;
  git: Git;
}

/** The folder of one mirror. No object is ever removed from it, so a commit needs no ref to be kept. */
export class MirrorStore {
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

  static async open(options: MirrorOptions): Promise<MirrorStore> {
    const name = createHash('sha256').update(options.repo.location).digest('hex').slice(0, 24);
    const store = new MirrorStore(join(options.rootDir, `${name}.git`), options);
    if (store.isInitialized()) {
      await writeFile(join(store.dir, LAST_USED_FILE), 'used');
    } else {
      await mkdir(options.rootDir, { recursive: true });
      await store.whileLocked(() => store.create());
    }
    return store;
  }

  whileLocked<Result>(work: () => Promise<Result>): Promise<Result> {
    return withLock(this.dir, this.options.signal, work);
  }

  /** Lays out `dir` as a git folder that borrows the mirror's objects, or those of another folder. */
  async initGitDir(dir: string, head: string, config = '', objectsDir = this.objectsDir): Promise<void> {
    await Promise.all(
      ['objects/info', 'refs/heads', 'info'].map((folder) => mkdir(join(dir, folder), { recursive: true })),
    );
    // The mirror's configuration holds only what git found out about the file system.
    const mirrorConfig = await readFile(join(this.dir, 'config'), 'utf8');
    await Promise.all([
      writeFile(join(dir, 'HEAD'), `${head}\n`),
      writeFile(join(dir, 'config'), mirrorConfig.replace('bare = true', 'bare = false') + config),
      writeFile(join(dir, 'objects/info/alternates'), `${objectsDir}\n`),
      writeFile(join(dir, 'info/attributes'), NO_CONVERSION),
      writeFile(join(dir, 'info/exclude'), ''),
      existsSync(join(this.dir, 'shallow')) && copyFile(join(this.dir, 'shallow'), join(dir, 'shallow')),
    ]);
  }

  /** Makes a scratch folder, which the caller removes. Without `workTree`, it gets an empty work tree of its own. */
  async scratch(head = 'ref: refs/heads/none', workTree?: string): Promise<Scratch> {
    const dir = join(this.dir, SCRATCH_DIR, randomUUID());
    const cwd = workTree ?? join(dir, 'files');
    await Promise.all([this.initGitDir(dir, head), mkdir(cwd, { recursive: true })]);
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

  private isInitialized(): boolean {
    return [LAST_USED_FILE, 'HEAD', 'config', 'objects', 'refs'].every((name) => existsSync(join(this.dir, name)));
  }

  private async create(): Promise<void> {
    if (this.isInitialized()) return;
    await remove(this.dir);
    await mkdir(this.dir);
    await this.git.typed('init', (client) => client.init(true));
    await writeFile(join(this.dir, LAST_USED_FILE), 'used');
  }
}
