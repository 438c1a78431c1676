import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';

export function newSecret(): string {
  return randomBytes(24).toString('hex');
}

/** Writes a file that only its owner can read. The write is atomic, even across a power cut. */
export function writePrivate(path: string, text: string): void {
  writeFileSync(`${path}.new`, text, { mode: 0o600, flush: true });
  renameSync(`${path}.new`, path);
}

/** The secret in that file, made at the first call. */
export function readOrCreateSecret(path: string): string {
  if (!existsSync(path)) writePrivate(path, newSecret());
  return readFileSync(path, 'utf8').trim();
}
