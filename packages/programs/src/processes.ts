import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

export const POLL_MS = 20;

/**
 * Names a living process by its id and its start, so that a later process with the same id has another name.
 * Null if it has ended, even when nothing has collected its exit status yet, as in a container with no init.
 */
export function identify(pid: number): string | null {
  const start = process.platform === 'linux' ? startFromProc(pid) : startFromPs(pid);
  return start === null ? null : `${pid}-${start.replaceAll(/\W/g, '')}`;
}

function startFromProc(pid: number): string | null {
  let stat: string;
  try {
    stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
  } catch {
    return null;
  }
  // The program's name comes first, in brackets, and may hold spaces.
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  return fields[0] === 'Z' ? null : `${fields[19]}_${readFileSync('/proc/sys/kernel/random/boot_id', 'utf8')}`;
}

function startFromPs(pid: number): string | null {
  const { stdout } = spawnSync('/bin/ps', ['-o', 'stat=,lstart=', '-p', `${pid}`], {
    encoding: 'utf8',
    env: { TZ: 'UTC' },
  });
  const [state, ...start] = stdout.trim().split(/\s+/);
  return !state || state.startsWith('Z') ? null : start.join('_');
}

export function ownIdentity(): string {
  const identity = identify(process.pid);
  if (!identity) throw new Error('Slipway cannot see its own process: mount /proc.');
  return identity;
}

export function pidOf(identity: string): number {
  return Number.parseInt(identity, 10);
}

export function isAlive(identity: string): boolean {
  return identify(pidOf(identity)) === identity;
}

/** Asks exactly that process to end, kills it if it has not after `graceMs`, and returns when it is gone. */
export async function endProcess(identity: string, signal: NodeJS.Signals, graceMs: number): Promise<void> {
  const deadline = Date.now() + graceMs;
  send(identity, signal);
  // A suspended process acts on no signal until it goes on.
  send(identity, 'SIGCONT');
  while (isAlive(identity)) {
    if (Date.now() > deadline) send(identity, 'SIGKILL');
    await sleep(POLL_MS);
  }
}

function send(identity: string, signal: NodeJS.Signals): void {
  try {
    if (isAlive(identity)) process.kill(pidOf(identity), signal);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error;
  }
}
