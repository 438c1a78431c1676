import { randomInt } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';

/** A command that runs for long, and that no other process has as its own. */
export function lingering(): string {
  return `sleep 900.${randomInt(1e8, 1e9)}`;
}

export function isRunning(command: string): boolean {
  return readdirSync('/proc').some((pid) => {
    try {
      return readFileSync(`/proc/${pid}/cmdline`, 'utf8') === `${command.replaceAll(' ', '\0')}\0`;
    } catch {
      // It is no process, or it has ended since the listing.
      return false;
    }
  });
}
