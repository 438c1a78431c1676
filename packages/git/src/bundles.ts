import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { type Blobs, type Commit, JobFailed, shortSha } from '@slipway/contracts';
import { gitFailure } from './errors';
import type { Git } from './git';
import type { Lfs } from './lfs';
import { withLock } from './lock';
import type { Repository } from './repository';
import type { MirrorStore } from './store';

/** Beside HEAD, a bundle may hold this tree of new LFS files. */
const LFS_REF = 'refs/lfs';
const COMPLETE_DIR = 'complete';

export interface MirrorParts {
  store: MirrorStore;
  repository: Repository;
  lfs: Lfs;
}

/**
 * Records that a commit and its LFS files are in the mirror. The commit alone does not show that, because another job
 * may still be unpacking the files.
 */
async function markComplete(store: MirrorStore, sha: string): Promise<void> {
  await mkdir(join(store.dir, COMPLETE_DIR), { recursive: true });
  await writeFile(join(store.dir, COMPLETE_DIR, sha), '');
}

export function send({ store, lfs }: MirrorParts, base: string, sha: string, blobs: Blobs): Promise<Commit> {
  if (sha === base) return Promise.resolve({ sha, bundle: null });
  return store.withScratch(async (scratch) => {
    const path = join(scratch.dir, 'bundle');
    const files = await lfs.pack(base, sha, scratch);
    await markComplete(store, sha);
    if (files !== null) await writeFile(join(scratch.dir, LFS_REF), `${files}\n`);
    const args = ['bundle', 'create', '--quiet', path, 'HEAD', ...(files === null ? [] : [LFS_REF]), `^${base}`];
    const { exitCode, stderr } = await scratch.git.runUnchecked(args);
    if (exitCode === 0) return { sha, bundle: await blobs.putFile(path) };
    if (stderr.includes('empty bundle')) return { sha, bundle: null };
    throw gitFailure(args, store.options.repo.location, stderr);
  }, sha);
}

/** A bundle's object ids by ref; none if the file is no bundle. */
export async function bundleHeads(git: Git, path: string): Promise<Map<string, string>> {
  return parseHeads((await git.runUnchecked(['bundle', 'list-heads', path])).stdout);
}

function parseHeads(listing: Buffer): Map<string, string> {
  return new Map([...listing.toString().matchAll(/^(\w+) (.+)$/gm)].map(([, id = '', ref = '']) => [ref, id]));
}

export async function receive(parts: MirrorParts, { sha, bundle }: Commit, blobs: Blobs): Promise<void> {
  const { store, repository } = parts;
  if (bundle === null) return repository.ensureCommit(sha);
  const marker = join(store.dir, COMPLETE_DIR, sha);
  if (existsSync(marker)) return;
  await mkdir(dirname(marker), { recursive: true });
  // The reviews and the verification of one commit start together, and only one of them needs to unpack it.
  await withLock(marker, store.options.signal, async () => {
    if (existsSync(marker)) return;
    await store.withScratch(async ({ dir }) => {
      const path = join(dir, 'bundle');
      if (await blobs.getFile(bundle, path)) return unpack(parts, path, sha);
      // A worker may have pushed the commit and then died. Redoing the work in that case would deliver it twice.
      if (!(await repository.tryEnsureCommit(sha))) throw lostWork(sha, 'is gone');
    });
  });
}

async function unpack({ store, repository, lfs }: MirrorParts, path: string, sha: string): Promise<void> {
  const args = ['bundle', 'unbundle', path];
  let result = await store.git.runUnchecked(args);
  const heads = result.exitCode === 0 ? parseHeads(result.stdout) : await bundleHeads(store.git, path);
  if (heads.get('HEAD') !== sha) throw lostWork(sha, 'does not hold it');

  if (result.stderr.includes('prerequisite')) {
    // The bundle was made against an earlier base, which the present one need not descend from.
    for (const [needed] of result.stderr.matchAll(/\b[0-9a-f]{40}\b/g)) await repository.ensureCommit(needed);
    result = await store.git.runUnchecked(args);
  }
  if (/early EOF|corrupt|bad object|inflate|pack signature/.test(result.stderr)) throw lostWork(sha, 'is damaged');
  if (result.exitCode !== 0) throw gitFailure(args, repository.repo.location, result.stderr);
  if (!(await repository.has(sha))) throw lostWork(sha, 'does not hold it');

  const files = heads.get(LFS_REF);
  if (files !== undefined) await lfs.unpack(files);
  await markComplete(store, sha);
}

function lostWork(sha: string, why: string): JobFailed {
  const message = `The bundle of commit ${shortSha(sha)} ${why}, so that work has to be done again.`;
  return new JobFailed('lost_work', message, { lost: sha });
}
