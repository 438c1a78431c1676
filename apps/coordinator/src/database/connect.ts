import { setTimeout as sleep } from 'node:timers/promises';
import { BadInput, messageOf } from '@slipway/contracts';
import pg from 'pg';
import type { Logger } from 'pino';

export const CONNECT_TIMEOUT_MS = 10_000;
const FIRST_CONNECT_MS = 60_000;
const STARTING_UP = '57P03';

/** Waits up to a minute, since a coordinator may start before PostgreSQL does. A refused login fails at once. */
export async function connectWithRetries(connectionString: string, log: Logger): Promise<pg.Client> {
  if (!/^postgres(ql)?:\/\//i.test(connectionString))
    throw new BadInput('The database URL cannot be read; write it as postgresql://user:password@host:5432/database.');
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

/** With a `caFile`, changes the URL to require TLS and a server certificate that this authority has signed. */
export function withCaFile(connectionString: string, caFile: string | undefined): string {
  if (caFile === undefined) return connectionString;
  // Of a parameter that is given twice, the driver takes the last.
  const parameters = new URLSearchParams({ sslmode: 'verify-full', sslrootcert: caFile });
  return `${connectionString}${connectionString.includes('?') ? '&' : '?'}${parameters.toString()}`;
}
