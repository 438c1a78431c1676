// A lock is a folder that holds one file, named after the process that owns it. A contender renames its own folder onto
// the lock, which succeeds only if the lock is empty, so exactly one wins. A dead owner's lock is freed by removing
// that owner's file by name, which can never free the next owner's lock.
import { mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isAlive, ownIdentity, POLL_MS } from './processes';

export type Release = () => void;

/** The identity of the living process that holds the lock. */
export function lockOwner(path: string): string | null {
  mkdirSync(path, { recursive: true });
  for (const owner of readdirSync(path)) {
    if (isAlive(owner)) return owner;
    rmSync(join(path, owner), { force: true });
  }
  return null;
}

/** Null if a living process holds the lock. A dead process's lock is free at once, with no time-out. */
export function tryLock(path: string): Release | null {
  if (lockOwner(path)) return null;
  const self = ownIdentity();
  const claim = mkdtempSync(`${path}-`);
  writeFileSync(join(claim, self), '');
  try {
    renameSync(claim, path);
  } catch (error) {
    rmSync(claim, { recursive: true });
    if (['ENOTEMPTY', 'EEXIST'].includes((error as NodeJS.ErrnoException).code ?? '')) return null;
    throw error;
  }
  return () => rmSync(join(path, self), { force: true });
}

export async function withLock<Result>(path: string, work: () => Promise<Result>): Promise<Result> {
  let release: Release | null;
  while (!(release = tryLock(path))) await sleep(POLL_MS);
  try {
    return await work();
  } finally {
    release();
  }
}
