import { randomUUID } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import type { WebhookBacklog } from '@slipway/contracts';
import { Database, jsonRows } from '../database/database';

/** The events of one run after the sequence `sent`, up to and including `wanted`. */
export interface EventRange {
  runId: string;
  configFile: string | null;
  sent: number;
  wanted: number;
}

/** The events of one run that one endpoint has yet to get, while this coordinator has claimed the sending of them. */
export interface RunBacklog extends EventRange {
  url: string;
  claim: string;
  failures: number;
}

/** The events after the position `from`, up to and including `to`. */
export interface NewEvents {
  from: bigint;
  to: bigint;
  ranges: EventRange[];
  /** Whether there are events after `to`. */
  more: boolean;
}

const POSITIONS_PER_BATCH = 5000n;

/** Longer than any one request to an endpoint, after each of which the claim is renewed. */
const CLAIM_S = 30;

/** Every write is one statement, so a coordinator that freezes holds no lock. Times go by the database's clock. */
@Injectable()
export class WebhooksRepository {
  constructor(@Inject(Database) private readonly database: Database) {}

  /** The next batch of events that are in no backlog yet. Null if there are none. */
  async newEvents(): Promise<NewEvents | null> {
    const settled = await this.database.settledPosition('events');
    const { position: from } = await this.database.webhookCursor.findFirstOrThrow();
    if (settled <= from) return null;
    const more = settled > from + POSITIONS_PER_BATCH;
    const to = more ? from + POSITIONS_PER_BATCH : settled;
    const groups = await this.database.event.groupBy({
      by: ['runId'],
      where: { position: { gt: from, lte: to } },
      _min: { sequence: true },
      _max: { sequence: true },
    });
    const runs = await this.database.run.findMany({
      where: { id: { in: groups.map(({ runId }) => runId) } },
      select: { id: true, configFile: true },
    });
    const configFiles = new Map(runs.map(({ id, configFile }) => [id, configFile]));
    const ranges = groups.map(({ runId, _min, _max }) => ({
      runId,
      configFile: configFiles.get(runId) ?? null,
      sent: (_min.sequence ?? 1) - 1,
      wanted: _max.sequence ?? 0,
    }));
    return { from, to, ranges, more };
  }

  /** Moves the cursor past the events and adds them to the backlogs, unless another coordinator has done so. */
  async enqueue({ from, to }: NewEvents, backlogs: readonly (EventRange & { url: string })[]): Promise<void> {
    // Raw SQL: Prisma cannot upsert many rows, and would need a transaction to move the cursor with them.
    await this.database.$executeRaw`
      WITH moved AS (UPDATE webhook_cursor SET position = ${to} WHERE position = ${from} RETURNING position)
      INSERT INTO webhook_lanes (url, run_id, config_file, sent, wanted)
      SELECT backlog.* FROM moved, ${jsonRows(backlogs)}
        AS backlog (url text, "runId" text, "configFile" text, sent integer, wanted integer)
      ON CONFLICT (url, run_id) DO UPDATE SET wanted = excluded.wanted, config_file = excluded.config_file`;
  }

  /** Each endpoint that has a backlog, and how long it is until the first of them is due. */
  async pendingEndpoints(): Promise<{ url: string; waitMs: number }[]> {
    const rows = await this.database.runBacklog.groupBy({ by: ['url'], _min: { dueAt: true } });
    if (rows.length === 0) return [];
    const now = await this.database.now();
    return rows.map(({ url, _min }) => ({ url, waitMs: (_min.dueAt ?? now).getTime() - now.getTime() }));
  }

  claimDue(url: string, limit: number): Promise<RunBacklog[]> {
    // Raw SQL: Prisma has no SKIP LOCKED, with which coordinators that claim at once get different backlogs.
    return this.database.$queryRaw`
      WITH due AS MATERIALIZED (
        SELECT run_id FROM webhook_lanes WHERE url = ${url} AND due_at <= now()
        ORDER BY due_at LIMIT ${limit} FOR UPDATE SKIP LOCKED)
      UPDATE webhook_lanes SET claim = ${randomUUID()}, due_at = now() + make_interval(secs => ${CLAIM_S})
      WHERE url = ${url} AND run_id IN (SELECT run_id FROM due)
      RETURNING url, run_id AS "runId", config_file AS "configFile", sent, wanted, claim, failures`;
  }

  /** Records the last event that was sent, and renews the claim. False if another coordinator has the backlog now. */
  async markSent({ url, runId, claim }: RunBacklog, sent: number): Promise<boolean> {
    const { count } = await this.database.runBacklog.updateMany({
      where: { url, runId, claim },
      data: { sent, failures: 0, error: null, dueAt: await this.inSeconds(CLAIM_S) },
    });
    return count > 0;
  }

  /** Removes the backlog if it is empty, and otherwise makes it due at once. */
  async release({ url, runId, claim }: RunBacklog): Promise<void> {
    const backlogs = this.database.runBacklog;
    const { count } = await backlogs.deleteMany({
      where: { url, runId, claim, sent: { gte: backlogs.fields.wanted } },
    });
    if (count > 0) return;
    await backlogs.updateMany({ where: { url, runId, claim }, data: { claim: null, dueAt: await this.inSeconds(0) } });
  }

  async retryLater({ url, runId, claim }: RunBacklog, error: string, waitS: number): Promise<void> {
    await this.database.runBacklog.updateMany({
      where: { url, runId, claim },
      data: { claim: null, failures: { increment: 1 }, error, dueAt: await this.inSeconds(waitS) },
    });
  }

  /** For each endpoint, how many runs have a backlog, and the failures of the one that has most. */
  async summary(): Promise<WebhookBacklog[]> {
    const backlogs = this.database.runBacklog;
    const endpoints = await backlogs.groupBy({ by: ['url'], orderBy: { url: 'asc' }, _count: true });
    return Promise.all(
      endpoints.map(async ({ url, _count }) => {
        const worst = await backlogs.findFirst({ where: { url }, orderBy: { failures: 'desc' } });
        return { url, runs: _count, failures: worst?.failures ?? 0, error: worst?.error ?? null };
      }),
    );
  }

  private async inSeconds(seconds: number): Promise<Date> {
    return new Date((await this.database.now()).getTime() + seconds * 1000);
  }
}
