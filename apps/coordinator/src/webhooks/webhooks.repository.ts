import { randomUUID } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import type { WebhookBacklog } from '@slipway/contracts';
import { DATABASE, type Database, settledPosition } from '../database/database';

/** The events of one run after the sequence `sent`, up to `wanted`. */
export interface Stretch {
  runId: string;
  configFile: string | null;
  sent: number;
  wanted: number;
}

/** What one endpoint is owed of one run, while this coordinator holds it. */
export interface Lane extends Stretch {
  url: string;
  claim: string;
  failures: number;
}

export interface News {
  from: bigint;
  to: bigint;
  stretches: Stretch[];
  /** Whether there may be more than was read. */
  more: boolean;
}

const EVENTS_AT_ONCE = 5000;

/** Longer than any one request, after each of which it is renewed. */
const LEASE_S = 30;

/** Every write is one statement, so a coordinator that freezes holds no lock. Times are the database's. */
@Injectable()
export class WebhooksRepository {
  constructor(@Inject(DATABASE) private readonly database: Database) {}

  /** The events that no lane has been told of yet; null if there are none. */
  async news(): Promise<News | null> {
    const settled = await settledPosition(this.database, 'events');
    const rows = await this.database.$queryRaw<(Stretch & { from: bigint; to: bigint })[]>`
      SELECT run_id AS "runId", config_file AS "configFile", min(fresh.sequence) - 1 AS sent, max(fresh.sequence) AS wanted,
        min(known.position) AS "from", (max(max(fresh.position)) OVER ()) AS "to"
      FROM (SELECT position FROM webhook_cursor LIMIT 1) AS known, LATERAL (
        SELECT position, run_id, sequence FROM events WHERE position > known.position AND position <= ${settled}
        ORDER BY position LIMIT ${EVENTS_AT_ONCE}) AS fresh
      JOIN runs ON runs.id = run_id GROUP BY run_id, config_file`;
    const [first] = rows;
    const stretches = rows.map(({ runId, configFile, sent, wanted }) => ({ runId, configFile, sent, wanted }));
    const more = rows.reduce((sum, { sent, wanted }) => sum + wanted - sent, 0) >= EVENTS_AT_ONCE;
    return first ? { from: first.from, to: first.to, stretches, more } : null;
  }

  /** Does nothing if another coordinator has dealt with that news. */
  async owe({ from, to }: News, owed: readonly (Stretch & { url: string })[]): Promise<void> {
    await this.database.$executeRaw`
      WITH moved AS (UPDATE webhook_cursor SET position = ${to} WHERE position = ${from} RETURNING position)
      INSERT INTO webhook_lanes (url, run_id, config_file, sent, wanted)
      SELECT lane.* FROM moved, json_to_recordset(${JSON.stringify(owed)}::text::json)
        AS lane (url text, "runId" text, "configFile" text, sent integer, wanted integer)
      ON CONFLICT (url, run_id) DO UPDATE SET wanted = excluded.wanted, config_file = excluded.config_file`;
  }

  /** Each endpoint that is owed anything, and how long it is until one of its lanes is due. */
  endpoints(): Promise<{ url: string; waitMs: number }[]> {
    return this.database.$queryRaw`
      SELECT url, (extract(epoch FROM min(due_at) - now()) * 1000)::float8 AS "waitMs" FROM webhook_lanes GROUP BY url`;
  }

  claim(url: string, most: number): Promise<Lane[]> {
    return this.database.$queryRaw`
      WITH due AS MATERIALIZED (
        SELECT run_id FROM webhook_lanes WHERE url = ${url} AND due_at <= now() ORDER BY due_at LIMIT ${most} FOR UPDATE SKIP LOCKED)
      UPDATE webhook_lanes SET claim = ${randomUUID()}, due_at = now() + make_interval(secs => ${LEASE_S})
      WHERE url = ${url} AND run_id IN (SELECT run_id FROM due)
      RETURNING url, run_id AS "runId", config_file AS "configFile", sent, wanted, claim, failures`;
  }

  /** Records how far it has come, and renews the lease. False if the lane has passed to another coordinator. */
  async advance({ url, runId, claim }: Lane, sent: number): Promise<boolean> {
    const changed = await this.database.$executeRaw`
      UPDATE webhook_lanes SET sent = ${sent}, failures = 0, error = NULL, due_at = now() + make_interval(secs => ${LEASE_S})
      WHERE url = ${url} AND run_id = ${runId} AND claim = ${claim}`;
    return changed > 0;
  }

  /** Removes the lane, or makes it due if it is still owed something. */
  async release({ url, runId, claim }: Lane): Promise<void> {
    const removed = await this.database.$executeRaw`
      DELETE FROM webhook_lanes WHERE url = ${url} AND run_id = ${runId} AND claim = ${claim} AND sent >= wanted`;
    if (removed > 0) return;
    await this.database.$executeRaw`
      UPDATE webhook_lanes SET claim = NULL, due_at = now() WHERE url = ${url} AND run_id = ${runId} AND claim = ${claim}`;
  }

  async putOff({ url, runId, claim }: Lane, error: string, waitS: number): Promise<void> {
    await this.database.$executeRaw`
      UPDATE webhook_lanes SET claim = NULL, failures = failures + 1, error = ${error}, due_at = now() + make_interval(secs => ${waitS})
      WHERE url = ${url} AND run_id = ${runId} AND claim = ${claim}`;
  }

  backlog(): Promise<WebhookBacklog[]> {
    return this.database.$queryRaw`
      SELECT url, count(*)::integer AS runs, max(failures) AS failures, (array_agg(error ORDER BY failures DESC))[1] AS error
      FROM webhook_lanes GROUP BY url ORDER BY url`;
  }
}
