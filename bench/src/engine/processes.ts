import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';

/** Starts one of the bundles beside this one, and waits for its first message. */
export async function forkReady(name: string, env: Record<string, string>): Promise<ChildProcess> {
  const child = fork(new URL(`${name}.js`, import.meta.url), { env, stdio: ['ignore', 'ignore', 'inherit', 'ipc'] });
  await once(child, 'message');
  return child;
}

export async function query(connectionString: string, sql: string): Promise<Record<string, unknown>[]> {
  const client = new pg.Client({ connectionString });
  await client.connect();
  try {
    return (await client.query(sql)).rows;
  } finally {
    await client.end();
  }
}

export async function untilNoRow(connectionString: string, sql: string): Promise<void> {
  for (let tries = 0; (await query(connectionString, `${sql} LIMIT 1`)).length > 0; tries++) {
    if (tries === 300) throw new Error(`This still finds a row: ${sql}`);
    await sleep(100);
  }
}
