import { Inject, Injectable } from '@nestjs/common';
import { type StoredTrace, TraceRecord } from '@slipway/contracts';
import { DATABASE, type Database, settledPosition } from '../database/database';
import { HotPath } from '../database/hot-path';
import { UNFINISHED } from '../runs/runs.repository';

const REMOVED_AT_ONCE = 5000;

interface Row {
  position: bigint;
  body: string;
  detail: string | null;
  detailed?: boolean;
}

function stored({ position, body, detail, detailed }: Row): StoredTrace {
  const record: StoredTrace = Object.assign(TraceRecord.parse(JSON.parse(body)), { position: Number(position) });
  if (detail !== null) record.detail = TraceRecord.shape.detail.parse(JSON.parse(detail));
  else if (detailed) record.has_detail = true;
  return record;
}

@Injectable()
export class TracesRepository {
  constructor(
    @Inject(DATABASE) private readonly database: Database,
    @Inject(HotPath) private readonly hot: HotPath,
  ) {}

  async add(records: readonly TraceRecord[]): Promise<void> {
    const data = records.map(({ detail, ...record }) => ({
      id: record.id,
      runId: record.run_id,
      body: JSON.stringify(record),
      detail: detail === undefined ? null : JSON.stringify(detail),
    }));
    await this.hot.rows`
      INSERT INTO traces (id, run_id, body, detail)
      SELECT * FROM json_to_recordset(${JSON.stringify(data)}::text::json) AS trace (id text, "runId" text, body text, detail text)
      ON CONFLICT DO NOTHING`;
  }

  async ofRun(runId: string, query: { after: number; limit: number; detail: boolean }): Promise<StoredTrace[]> {
    const settled = await settledPosition(this.database, 'traces');
    const rows = await this.database.$queryRaw<Row[]>`
      SELECT position, body, CASE WHEN ${query.detail} THEN detail END AS detail, detail IS NOT NULL AS detailed FROM traces
      WHERE run_id = ${runId} AND position > ${query.after} AND position <= ${settled} ORDER BY position LIMIT ${query.limit}`;
    return rows.map(stored);
  }

  async at(runId: string, position: number): Promise<StoredTrace | null> {
    const row = await this.database.trace.findUnique({ where: { position, runId } });
    return row && stored(row);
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
