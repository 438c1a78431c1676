import { chmodSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { BadInput, messageOf, ServerFile } from '@slipway/contracts';
import { isAlive } from '@slipway/programs';
import * as z from 'zod';

const STICKY = 0o1000;

/** `server.json`, with what only Slipway's own commands read. */
export const StackRecord = ServerFile.extend({
  /** Tells the stack from a later process with its id. */
  process: z.string(),
  background: z.boolean(),
  started_with: z.record(z.string(), z.string()),
});
export type StackRecord = z.infer<typeof StackRecord>;

export function stackHome(env: NodeJS.ProcessEnv): string {
  const state = env.XDG_STATE_HOME || join(env.HOME || homedir(), '.local', 'state');
  const home = resolve(env.SLIPWAY_HOME || join(state, 'slipway'));
  try {
    mkdirSync(home, { recursive: true, mode: 0o700 });
    // A folder that everyone shares, such as /tmp, is not ours to close.
    if (statSync(home).mode & STICKY) throw new Error('it is shared by all users');
    chmodSync(home, 0o700);
  } catch (error) {
    throw new BadInput(
      `Slipway cannot keep its state in ${home} (${messageOf(error)}): set SLIPWAY_HOME to a folder of your own.`,
    );
  }
  return home;
}

export function homePaths(home: string): Record<keyof typeof NAMES, string> {
  const paths = Object.entries(NAMES).map(([key, name]) => [key, join(home, name)]);
  return Object.fromEntries(paths) as Record<keyof typeof NAMES, string>;
}

const NAMES = {
  record: 'server.json',
  token: 'token',
  port: 'port',
  log: 'stack.log',
  nats: 'nats',
  postgres: 'postgres',
  work: 'work',
  /** Held by the stack, from before it starts until it has stopped. */
  stackLock: 'locks/stack',
  /** Held by whoever is deciding whether to start or stop the stack. */
  decisionLock: 'locks/decision',
  /** A file for each command that is relying on the stack's keys. */
  users: 'locks/users',
  /** Written whenever a command is about to use the stack. */
  wanted: 'locks/wanted',
};

/** The stack that is ready now. A record that a dead one left, or that cannot be read, counts as none. */
export function readRecord(home: string): StackRecord | null {
  try {
    const record = StackRecord.parse(JSON.parse(readFileSync(homePaths(home).record, 'utf8')));
    return isAlive(record.process) ? record : null;
  } catch {
    return null;
  }
}
