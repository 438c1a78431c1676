import { Inject, Injectable } from '@nestjs/common';
import { type StoredTrace, TraceRecord } from '@slipway/contracts';
import { DATABASE, type Database, settledPosition } from './database';
import { UNFINISHED } from './run-store';

const REMOVED_AT_ONCE = 5000;

@Injectable()
export class TraceStore {
  constructor(@Inject(DATABASE) private readonly database: Database) {}

  async add(records: readonly TraceRecord[]): Promise<void> {
    const data = records.map(({ detail, ...record }) => ({
      id: record.id,
      runId: record.run_id,
      body: JSON.stringify(record),
      detail: detail === undefined ? null : JSON.stringify(detail),
    }));
    await this.database.trace.createMany({ data, skipDuplicates: true });
  }

  async ofRun(runId: string, query: { after: number; limit: number; detail: boolean }): Promise<StoredTrace[]> {
    const rows = await this.database.trace.findMany({
      where: { runId, position: { gt: query.after, lte: await settledPosition(this.database, 'traces') } },
      select: { position: true, body: true, detail: query.detail },
      orderBy: { position: 'asc' },
      take: query.limit,
    });
    return rows.map((row) => ({
      ...TraceRecord.parse(JSON.parse(row.body)),
      ...(row.detail && { detail: TraceRecord.shape.detail.parse(JSON.parse(row.detail)) }),
      position: Number(row.position),
    }));
  }

  /** Those of a run that can go on stay, since they tell a person why it stopped. */
  async removeBefore(time: Date, signal: AbortSignal): Promise<void> {
    let removed: number;
    do {
      removed = await this.database.$executeRaw`
        DELETE FROM traces WHERE position IN (
          SELECT position FROM traces WHERE stored_at < ${time}
            AND run_id COLLATE "C" NOT IN (SELECT id FROM runs WHERE state = ANY(${UNFINISHED}))
          LIMIT ${REMOVED_AT_ONCE})`;
    } while (removed === REMOVED_AT_ONCE && !signal.aborted);
  }
}
