import { existsSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const markIn = (home: string): string => join(home, 'stopped');
const markedAt = (home: string): number => statSync(markIn(home), { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Tells the commands that are following a run not to start the stack again, as they would after a crash. */
export function markStopped(home: string): void {
  writeFileSync(markIn(home), `${new Date().toISOString()}\n`);
}

/**
 * Returns a function that says whether the stack has been stopped on purpose since this call. Removing its home counts
 * as that too.
 */
export function stoppedFromNowOn(home: string): () => boolean {
  const before = markedAt(home);
  let stopped = false;
  return () => (stopped ||= !existsSync(home) || markedAt(home) !== before);
}
