import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { copyFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Blobs } from '@slipway/contracts';
import { execaSync } from 'execa';
import { tempDir } from './temp';

/** Contents by path. Null deletes. */
export type RepoFiles = Record<string, string | Buffer | null>;

/** A real repository, driven by a git that reads none of this machine's configuration. */
export class TestRepo {
  constructor(readonly dir: string) {}

  /** Trimmed stdout. Throws if git fails. */
  git(...args: string[]): string {
    const env = {
      PATH: process.env.PATH,
      GIT_CONFIG_GLOBAL: '/dev/null',
      GIT_CONFIG_NOSYSTEM: '1',
      GIT_TERMINAL_PROMPT: '0',
      GIT_ALLOW_PROTOCOL: 'file:http',
      GIT_AUTHOR_NAME: 'Test',
      GIT_AUTHOR_EMAIL: 'test@example.com',
      GIT_COMMITTER_NAME: 'Test',
      GIT_COMMITTER_EMAIL: 'test@example.com',
    };
    return execaSync('git', args, { cwd: this.dir, env, extendEnv: false, stdin: 'ignore' }).stdout.trim();
  }

  write(files: RepoFiles): void {
    for (const [name, content] of Object.entries(files)) {
      const path = join(this.dir, name);
      if (content === null) {
        rmSync(path, { recursive: true, force: true });
      } else {
        mkdirSync(dirname(path), { recursive: true });
        writeFileSync(path, content);
      }
    }
  }

  /** Writes `files`, and commits them along with whatever else changed. */
  commit(files: RepoFiles, message = 'Change files'): string {
    this.write(files);
    this.git('add', '--all');
    this.git('commit', '--quiet', '--allow-empty', '--message', message);
    return this.head();
  }

  head(): string {
    return this.git('rev-parse', 'HEAD');
  }

  bare(): TestRepo {
    return this.copy('--bare');
  }

  clone(): TestRepo {
    return this.copy();
  }

  private copy(...options: string[]): TestRepo {
    const copy = new TestRepo(tempDir('repo'));
    copy.git('clone', '--quiet', ...options, this.dir, '.');
    return copy;
  }
}

/** A checkout with one commit, which holds `files`. */
export function makeRepo(files: Record<string, string | Buffer>, { branch = 'main' } = {}): TestRepo {
  const repo = new TestRepo(tempDir('repo'));
  repo.git('init', '--quiet', `--initial-branch=${branch}`);
  repo.commit(files, 'Start');
  return repo;
}

/** Blobs in a temporary folder, each in the file that its reference names. */
export function diskBlobs(): Blobs & { readonly dir: string } {
  const dir = tempDir('blobs');
  return {
    dir,
    async putFile(path) {
      const ref = randomUUID();
      await copyFile(path, join(dir, ref));
      return ref;
    },
    async getFile(ref, path) {
      if (!existsSync(join(dir, ref))) return false;
      await copyFile(join(dir, ref), path);
      return true;
    },
  };
}
