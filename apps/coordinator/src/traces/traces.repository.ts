import { Inject, Injectable } from '@nestjs/common';
import { type StoredTrace, TraceRecord } from '@slipway/contracts';
import { Database } from '../database/database';
import { UNFINISHED_STATES } from '../runs/runs.repository';

const REMOVAL_BATCH_SIZE = 5000;

export interface TracePage {
  after: number;
  limit: number;
  detail: boolean;
}

interface TraceRow {
  position: bigint;
  body: string;
  detail: string | null;
  hasDetail?: boolean;
}

function parseRow({ position, body, detail, hasDetail }: TraceRow): StoredTrace {
  const record: StoredTrace = Object.assign(TraceRecord.parse(JSON.parse(body)), { position: Number(position) });
  if (detail !== null) record.detail = TraceRecord.shape.detail.parse(JSON.parse(detail));
  else if (hasDetail) record.has_detail = true;
  return record;
}

@Injectable()
export class TracesRepository {
  constructor(@Inject(Database) private readonly database: Database) {}

  /** A record that NATS delivers twice is stored once. */
  async add(records: readonly TraceRecord[]): Promise<void> {
    const data = records.map(({ detail, ...record }) => ({
      id: record.id,
      runId: record.run_id,
      body: JSON.stringify(record),
      detail: detail === undefined ? null : JSON.stringify(detail),
    }));
    await this.database.trace.createMany({ data, skipDuplicates: true });
  }

  async ofRun(runId: string, { after, limit, detail }: TracePage): Promise<StoredTrace[]> {
    const settled = await this.database.settledPosition('traces');
    // Raw SQL: Prisma cannot say whether a row has a detail without loading it, and a detail can be very large.
    const rows = await this.database.$queryRaw<TraceRow[]>`
      SELECT position, body, CASE WHEN ${detail} THEN detail END AS detail, detail IS NOT NULL AS "hasDetail"
      FROM traces WHERE run_id = ${runId} AND position > ${after} AND position <= ${settled}
      ORDER BY position LIMIT ${limit}`;
    return rows.map(parseRow);
  }

  async at(runId: string, position: number): Promise<StoredTrace | null> {
    const row = await this.database.trace.findUnique({ where: { position, runId } });
    return row && parseRow(row);
  }

  /** The traces of an unfinished run stay, since they tell a person why it stopped. */
  async removeBefore(time: Date, signal: AbortSignal): Promise<void> {
    let removed: number;
    do {
      // Raw SQL: a trace has no foreign key to its run, so Prisma cannot filter traces by the run's state.
      removed = await this.database.$executeRaw`
        DELETE FROM traces WHERE position IN (
          SELECT position FROM traces WHERE stored_at < ${time}
            AND run_id COLLATE "C" NOT IN (SELECT id FROM runs WHERE state = ANY(${UNFINISHED_STATES}))
          LIMIT ${REMOVAL_BATCH_SIZE})`;
    } while (removed === REMOVAL_BATCH_SIZE && !signal.aborted);
  }
}
