import { randomInt } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';

/** A long `sleep` whose command line no other process has, so that `isRunning` can look for it. */
export function uniqueSleep(): string {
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

function childrenOf(parent: number): number[] {
  return readdirSync('/proc')
    .filter((pid) => {
      try {
        return Number(readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1)!.split(' ')[1]) === parent;
      } catch {
        return false;
      }
    })
    .map(Number)
    .filter(Number.isInteger);
}

/** A process and its descendants. */
export function treeOf(pid: number): number[] {
  return [pid, ...childrenOf(pid).flatMap(treeOf)];
}

function signal(pid: number, name: NodeJS.Signals): void {
  try {
    process.kill(pid, name);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error;
  }
}

/** A process is stopped before its children are listed, so that the list cannot change meanwhile. */
function stopTree(pid: number): number[] {
  signal(pid, 'SIGSTOP');
  return [pid, ...childrenOf(pid).flatMap(stopTree)];
}

/** Signals a process and its descendants, and gives their ids. */
export function signalTree(root: number, name: 'SIGSTOP' | 'SIGKILL'): number[] {
  const pids = stopTree(root);
  for (const pid of pids.toReversed()) signal(pid, name);
  return pids;
}
