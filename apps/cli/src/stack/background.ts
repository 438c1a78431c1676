import { spawn } from 'node:child_process';
import { closeSync, openSync, renameSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { cacheDir } from '@slipway/programs';
import * as z from 'zod';
import { homePaths, stackHome } from './home';
import type { StackOptions } from './serve';
import { stackBundle } from './startup-settings';

const LOG_LIMIT_BYTES = 10_000_000;

/**
 * Node starts a process by forking, which takes longer the more memory it has from malloc, and a run starts dozens. By
 * default glibc keeps the large blocks that V8's compiler has freed. With this it gives them back.
 */
const RETURN_FREED_MEMORY = { MALLOC_MMAP_THRESHOLD_: '32768' };

/** What a stack tells the command that is waiting for it to start. */
export const StartReport = z.discriminatedUnion('type', [
  z.object({ type: z.literal('progress'), line: z.string() }),
  z.object({ type: z.literal('ready') }),
  z.object({ type: z.literal('failed'), reason: z.string() }),
]);
export type StartReport = z.infer<typeof StartReport>;

/**
 * Starts a stack that outlives this command and holds neither its terminal nor its folder. Resolves when it is ready.
 */
export async function startInBackground({ env, configFile, progress }: StackOptions): Promise<void> {
  const home = stackHome(env);
  const logFile = homePaths(home).log;
  if ((statSync(logFile, { throwIfNoEntry: false })?.size ?? 0) > LOG_LIMIT_BYTES)
    renameSync(logFile, `${logFile}.old`);

  const file = configFile ?? env.SLIPWAY_CONFIG;
  const log = openSync(logFile, 'a', 0o600);
  const child = spawn(process.execPath, [stackBundle(), ...(file ? [resolve(file)] : [])], {
    cwd: home,
    // Later commands share this stack, and each names its own configuration.
    env: {
      ...RETURN_FREED_MEMORY,
      ...env,
      SLIPWAY_HOME: home,
      SLIPWAY_CACHE: cacheDir(env),
      SLIPWAY_CONFIG: undefined,
    },
    detached: true,
    stdio: ['ignore', log, log, 'ipc'],
  });
  closeSync(log);

  try {
    await new Promise<void>((ready, fail) => {
      child.on('message', (message) => {
        const report = StartReport.parse(message);
        if (report.type === 'progress') progress(report.line);
        else if (report.type === 'ready') ready();
        else fail(new Error(report.reason));
      });
      child.once('error', fail);
      child.once('close', (code, signal) => {
        fail(new Error(`The embedded stack ended as it started (${signal ?? `status ${code}`}): see ${logFile}.`));
      });
    });
  } finally {
    if (child.connected) child.disconnect();
    child.unref();
  }
}
