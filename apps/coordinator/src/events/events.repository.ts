import { Inject, Injectable } from '@nestjs/common';
import { CloudEvent } from '@slipway/contracts';
import { DATABASE, type Database, settledPosition } from '../database/database';
import { HotPath } from '../database/hot-path';

/** `position` orders the events of all runs. */
export type PlacedEvent = CloudEvent & { position: string };

function placed(row: { position: bigint | string; body: string }): PlacedEvent {
  return { ...CloudEvent.parse(JSON.parse(row.body)), position: String(row.position) };
}

@Injectable()
export class EventsRepository {
  constructor(
    @Inject(DATABASE) private readonly database: Database,
    @Inject(HotPath) private readonly hot: HotPath,
  ) {}

  async ofRun(runId: string, afterSequence: number, limit: number): Promise<PlacedEvent[]> {
    const where = { runId, sequence: { gt: Math.min(afterSequence, 2 ** 31 - 1) } };
    return (await this.database.event.findMany({ where, orderBy: { sequence: 'asc' }, take: limit })).map(placed);
  }

  async ofAllRuns(afterPosition: number, limit: number): Promise<PlacedEvent[]> {
    const where = { position: { gt: afterPosition, lte: await settledPosition(this.database, 'events') } };
    return (await this.database.event.findMany({ where, orderBy: { position: 'asc' }, take: limit })).map(placed);
  }

  /** For each run, these start at its first event that is not known to be published. */
  async unsent(limit: number): Promise<PlacedEvent[]> {
    const rows = await this.hot.rows<{ position: string; body: string }>`
      SELECT position, body FROM (SELECT position FROM outbox ORDER BY position LIMIT ${limit}) AS unsent
      JOIN events USING (position) ORDER BY position`;
    return rows.map(placed);
  }

  async markSent(events: readonly PlacedEvent[]): Promise<void> {
    await this.hot.rows`DELETE FROM outbox WHERE position = ANY(${events.map((event) => event.position)}::bigint[])`;
  }
}
