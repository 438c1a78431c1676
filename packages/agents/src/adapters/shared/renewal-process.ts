// Runs a program's renewal of the user's login so that it outlives a worker that is killed or a job that is cancelled:
// a program that is ended between using a refresh token and storing the next leaves the user signed out.
import { spawn } from 'node:child_process';
import { realpath, rm, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { withLock } from '@slipway/programs';

const TIMEOUT_MS = 60_000;
/** A marker this old was left by a supervisor that was itself killed, as with its container. */
const STALE_MS = TIMEOUT_MS + 15_000;
const POLL_MS = 50;

export interface Renewal {
  command: readonly string[];
  env: Record<string, string>;
  /** The user's file holds `standIn` while the program runs, and `original` again if the program leaves it so. */
  swap?: { original: string; standIn: string } | undefined;
  timeoutMs?: number;
}

/** All that must happen even with no worker left. Its orders come on stdin, since they hold the login. */
const SUPERVISOR = `
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { json } from 'node:stream/consumers';

process.on('exit', () => rmSync(process.argv[1], { force: true }));
const { command, path, swap, timeoutMs } = await json(process.stdin);

function replace(from, to) {
  if (readFileSync(path, 'utf8') !== from) return;
  writeFileSync(path + '.' + process.pid, to, { mode: 0o600 });
  renameSync(path + '.' + process.pid, path);
}

if (swap) replace(swap.original, swap.standIn);
try {
  // The program may be a launcher, so the time-out ends its whole group.
  const program = spawn(command[0], command.slice(1), { detached: true, stdio: 'ignore' });
  setTimeout(() => process.kill(-program.pid, 'SIGKILL'), timeoutMs).unref();
  await once(program, 'exit');
} finally {
  if (swap) replace(swap.standIn, swap.original);
}
`;

/** This file exists while a renewal runs. The lock alone would be free as soon as its worker died. */
const markerOf = (loginPath: string): string => `${loginPath}.slipway-renewing`;

async function isBeingRenewed(loginPath: string): Promise<boolean> {
  const marker = await stat(markerOf(loginPath)).catch(() => null);
  return marker !== null && Math.abs(Date.now() - marker.mtimeMs) < STALE_MS;
}

/** Runs `work` when no other job is deciding on a renewal, and no renewal is running. */
export function withRenewalLock<Result>(loginPath: string, work: () => Promise<Result>): Promise<Result> {
  return withLock(`${loginPath}.slipway-lock`, async () => {
    while (await isBeingRenewed(loginPath)) await sleep(POLL_MS);
    return work();
  });
}

/** Call it within `withRenewalLock`. It runs outside the sandbox, and whether it worked shows in the file. */
export async function runRenewal(
  loginPath: string,
  { command, env, swap, timeoutMs = TIMEOUT_MS }: Renewal,
): Promise<void> {
  const path = await realpath(loginPath);
  const marker = markerOf(loginPath);
  await writeFile(marker, '');
  const supervisor = spawn(process.execPath, ['--input-type=module', '--eval', SUPERVISOR, marker], {
    cwd: dirname(loginPath),
    env,
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  supervisor.stdin.on('error', () => undefined).end(JSON.stringify({ command, path, swap, timeoutMs }));
  await new Promise((resolve) => supervisor.once('error', resolve).once('exit', resolve));
  await rm(marker, { force: true });
}
