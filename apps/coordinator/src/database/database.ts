import { setTimeout as sleep } from 'node:timers/promises';
import { PrismaPg } from '@prisma/adapter-pg';
import { BadInput, messageOf } from '@slipway/contracts';
import pg from 'pg';
import type { Logger } from 'pino';
import { PrismaClient } from '../generated/client';
import { HotPath } from './hot-path';
import { migrate } from './migrate';

export const DATABASE = Symbol('database');
export type Database = PrismaClient;

const CONNECTIONS = 6;
const FIRST_CONNECT_MS = 60_000;
const CONNECT_TIMEOUT_MS = 10_000;
const STARTING_UP = '57P03';

/** A coordinator may well start before its server does, so it waits a while. A refusal will not pass by waiting. */
async function connect(connectionString: string, log: Logger): Promise<pg.Client> {
  const deadline = Date.now() + FIRST_CONNECT_MS;
  for (let tries = 0; ; tries++) {
    const client = new pg.Client({ connectionString, connectionTimeoutMillis: CONNECT_TIMEOUT_MS });
    try {
      // A broken connection also fails the query that is under way, which is where it is reported.
      await client.on('error', () => undefined).connect();
      return client;
    } catch (error) {
      const problem = `Cannot connect to PostgreSQL at ${client.host}:${client.port} (${messageOf(error)})`;
      if (/certificate|\bSSL\b/.test(messageOf(error)))
        throw new Error(`${problem}; check SLIPWAY_DATABASE_URL and SLIPWAY_DATABASE_CA_FILE.`, { cause: error });
      if ((error instanceof pg.DatabaseError && error.code !== STARTING_UP) || Date.now() > deadline)
        throw new Error(`${problem}; check SLIPWAY_DATABASE_URL.`, { cause: error });
      if (tries === 0) log.warn(`${problem}; trying again.`);
      await sleep(250);
    }
  }
}

/** With a `caFile`, the URL of a connection that must be TLS, to a server whose name that authority vouches for. */
export function trusting(connectionString: string, caFile: string | undefined): string {
  if (caFile === undefined) return connectionString;
  // Of a parameter that is given twice, the driver takes the last.
  const demands = new URLSearchParams({ sslmode: 'verify-full', sslrootcert: caFile });
  return `${connectionString}${connectionString.includes('?') ? '&' : '?'}${demands.toString()}`;
}

export async function openDatabase(
  connectionString: string,
  log: Logger,
): Promise<{ database: Database; hotPath: HotPath }> {
  if (!/^postgres(ql)?:\/\//i.test(connectionString))
    throw new BadInput('The database URL cannot be read; write it as postgresql://user:password@host:5432/database.');
  const client = await connect(connectionString, log);
  try {
    await migrate(client, log);
  } finally {
    await client.end();
  }
  const config = {
    connectionString,
    application_name: 'slipway',
    // The adapter reads and writes times as if the session were in UTC.
    options: '-c TimeZone=UTC',
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    query_timeout: 30_000,
    idleTimeoutMillis: 120_000,
    keepAlive: true,
  };
  const adapter = new PrismaPg({ ...config, max: CONNECTIONS });
  return { database: new PrismaClient({ adapter, errorFormat: 'minimal' }), hotPath: new HotPath(config) };
}

/** No row will appear at or before this position of the table. The first migration says how that is known. */
export async function settledPosition(database: Database, table: 'events' | 'traces'): Promise<bigint> {
  const [row] = await database.$queryRaw<
    [{ settled: bigint }]
  >`SELECT settled_position(${table}::text::regclass) AS settled`;
  return row.settled;
}
