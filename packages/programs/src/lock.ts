// A lock is a folder that holds one file, named after its owner. A rename replaces only an empty folder, so one contender
// wins; and freeing a dead owner's lock removes that owner's file by name, so it can never free the next owner's.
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

/** Null if a living process holds the lock. One that died holds nothing, so there is no time-out to wait for. */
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
