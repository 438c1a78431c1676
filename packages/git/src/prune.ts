import { randomUUID } from 'node:crypto';
import { readdir, rename, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { messageOf } from '@slipway/contracts';
import { isolatedGit } from './environment';
import { nullIfMissing, remove } from './files';
import { withLock } from './lock';
import { LAST_USED_FILE, SCRATCH_DIR, TAGS_DIR } from './store';

/**
 * Removes the mirrors that no job has opened for `maxAgeMs`, and packs the others without losing an object.
 * A mirror that fails does not stop the others; all failures are reported together at the end.
 */
export async function pruneMirrors(rootDir: string, maxAgeMs: number): Promise<void> {
  const failures: unknown[] = [];
  for (const name of await namesIn(rootDir)) {
    const dir = join(rootDir, name);
    try {
      if (name.endsWith('.pruned')) await remove(dir);
      if (name.endsWith('.git')) await withLock(dir, undefined, () => pruneMirror(dir, maxAgeMs));
    } catch (error) {
      failures.push(error);
    }
  }
  if (failures.length > 0) throw new AggregateError(failures, failures.map(messageOf).join(' '));
}

async function pruneMirror(dir: string, maxAgeMs: number): Promise<void> {
  if (await isOlder(join(dir, LAST_USED_FILE), maxAgeMs)) {
    // Moved first, so that a removal that is cut short leaves nothing that looks like a mirror.
    const trash = join(dirname(dir), `${randomUUID()}.pruned`);
    await rename(dir, trash);
    return remove(trash);
  }
  for (const folder of [SCRATCH_DIR, TAGS_DIR]) await removeOlder(join(dir, folder), maxAgeMs);
  const git = isolatedGit({ cwd: dir, env: process.env, subject: dir }).with({ env: { GIT_DIR: dir } });
  await git.run(['repack', '-d', '-q', '-n', '--geometric=2', '--no-write-bitmap-index']);
}

/** Removes the entries of `dir` that have not changed for `maxAgeMs`. */
export async function removeOlder(dir: string, maxAgeMs: number): Promise<void> {
  for (const name of await namesIn(dir)) if (await isOlder(join(dir, name), maxAgeMs)) await remove(join(dir, name));
}

async function isOlder(path: string, maxAgeMs: number): Promise<boolean> {
  const stats = await nullIfMissing(stat(path));
  return stats === null || Date.now() - stats.mtimeMs > maxAgeMs;
}

async function namesIn(dir: string): Promise<string[]> {
  return (await nullIfMissing(readdir(dir))) ?? [];
}
