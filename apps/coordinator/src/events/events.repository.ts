import { Inject, Injectable } from '@nestjs/common';
import { CloudEvent } from '@slipway/contracts';
import { Database } from '../database/database';

/** `position` orders the events of all runs. */
export type StoredEvent = CloudEvent & { position: string };

const MAX_SEQUENCE = 2 ** 31 - 1;

function parseRow(row: { position: bigint; body: string }): StoredEvent {
  return { ...CloudEvent.parse(JSON.parse(row.body)), position: String(row.position) };
}

@Injectable()
export class EventsRepository {
  constructor(@Inject(Database) private readonly database: Database) {}

  async ofRun(runId: string, afterSequence: number, limit: number): Promise<StoredEvent[]> {
    const where = { runId, sequence: { gt: Math.min(afterSequence, MAX_SEQUENCE) } };
    return (await this.database.event.findMany({ where, orderBy: { sequence: 'asc' }, take: limit })).map(parseRow);
  }

  async ofAllRuns(afterPosition: number, limit: number): Promise<StoredEvent[]> {
    const where = { position: { gt: afterPosition, lte: await this.database.settledPosition('events') } };
    return (await this.database.event.findMany({ where, orderBy: { position: 'asc' }, take: limit })).map(parseRow);
  }

  /** The oldest events in the outbox. For each run, they start at its first event that may not be published yet. */
  async unpublished(limit: number): Promise<StoredEvent[]> {
    const rows = await this.database.outbox.findMany({
      select: { event: { select: { position: true, body: true } } },
      orderBy: { position: 'asc' },
      take: limit,
    });
    return rows.map(({ event }) => parseRow(event));
  }

  async markPublished(events: readonly StoredEvent[]): Promise<void> {
    await this.database.outbox.deleteMany({
      where: { position: { in: events.map((event) => BigInt(event.position)) } },
    });
  }
}
