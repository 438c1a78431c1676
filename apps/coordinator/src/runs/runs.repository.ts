import { Inject, Injectable } from '@nestjs/common';
import { type BlobRef, FORMAT_VERSION, isFinished, isWorking, NewerFormat, RunState } from '@slipway/contracts';
import { readStoredRun, type Run } from '@slipway/workflow';
import { NotFound, Undecidable } from '../common/errors';
import { DATABASE, type Database } from '../database/database';
import { HotPath } from '../database/hot-path';

export interface StoredRun {
  id: string;
  run: Run;
  configFile: string | null;
}

export const UNFINISHED = RunState.options.filter((state) => !isFinished(state));

const STORED = { id: true, body: true, configFile: true } as const;

function stored({ id, body, configFile }: { id: string; body: string; configFile: string | null }): StoredRun {
  try {
    return { id, run: readStoredRun(id, JSON.parse(body)), configFile };
  } catch (error) {
    if (error instanceof NewerFormat) throw error;
    throw new Undecidable(`The stored state of run ${id} does not fit this version of Slipway`, error);
  }
}

@Injectable()
export class RunsRepository {
  constructor(
    @Inject(DATABASE) private readonly database: Database,
    @Inject(HotPath) private readonly hot: HotPath,
  ) {}

  async load(id: string): Promise<StoredRun> {
    return stored(await this.database.run.findUniqueOrThrow({ where: { id }, select: STORED }));
  }

  /** A run, and its parent and children or siblings, as they were at one instant. */
  async loadFamily(id: string): Promise<{ own: StoredRun; family: StoredRun[] }> {
    const rows = await this.hot.rows<Parameters<typeof stored>[0]>`
      WITH root AS (SELECT coalesce(parent_id, id) AS id FROM runs WHERE id = ${id})
      SELECT runs.id, body, config_file AS "configFile" FROM runs
      WHERE runs.id = (SELECT id FROM root) OR parent_id = (SELECT id FROM root)`;
    const family = rows.map(stored);
    const own = family.find((member) => member.id === id);
    if (!own) throw new NotFound(`There is no run ${id}.`);
    return { own, family };
  }

  /**
   * The runs that hold an input's keys. Version 1 made one for each spelling, so the one to go on with comes first:
   * the latest that has not ended badly.
   */
  holders({ key, inputKey }: { key: string; inputKey: string }): Promise<{ key: string; run_id: string }[]> {
    return this.hot.rows`
      SELECT key, run_id FROM run_keys JOIN runs ON runs.id = run_id WHERE key = ${key} OR input_key = ${inputKey}
      ORDER BY state IN ('failed', 'cancelled'), position DESC`;
  }

  /** Two at most, which is enough to tell that a prefix is ambiguous. */
  async idsStartingWith(prefix: string): Promise<string[]> {
    const rows = await this.database.run.findMany({
      where: { id: { startsWith: prefix } },
      select: { id: true },
      take: 2,
    });
    return rows.map((row) => row.id);
  }

  /** The earliest first. Those of a newer Slipway's runs are left to its coordinators. */
  timers(limit: number): Promise<{ id: string; wakeAt: Date | null }[]> {
    const select = { id: true, wakeAt: true };
    const where = { wakeAt: { not: null }, version: { lte: FORMAT_VERSION } };
    return this.database.run.findMany({ where, select, orderBy: { wakeAt: 'asc' }, take: limit });
  }

  async postpone(id: string, wakeAt: Date): Promise<void> {
    await this.database.run.updateMany({ where: { id, wakeAt: { lte: new Date() } }, data: { wakeAt } });
  }

  /** Whether any run is working or any job is open. One query, since a job's end and the next step are one commit. */
  async busy(): Promise<boolean> {
    const [row] = await this.database.$queryRaw<[{ busy: boolean }]>`
      SELECT EXISTS (SELECT FROM jobs) OR EXISTS (SELECT FROM runs WHERE parent_id IS NULL AND state = ANY(${RunState.options.filter(isWorking)})) AS busy`;
    return row.busy;
  }

  /** Whether the run, or its parent, can go on or has changed since `time`. */
  async isLive(id: string, time: Date): Promise<boolean> {
    const [row] = await this.database.$queryRaw<[{ live: boolean }]>`
      SELECT EXISTS (
        SELECT FROM runs WHERE id IN (${id}, (SELECT parent_id FROM runs WHERE id = ${id}))
          AND (state = ANY(${UNFINISHED}) OR changed_at >= ${time})) AS live`;
    return row.live;
  }

  /** The blobs of other runs that live runs name: a run can take up the work of one that has ended. */
  async borrowedBlobs(time: Date): Promise<Set<BlobRef>> {
    const rows = await this.database.$queryRaw<{ ref: string }[]>`
      SELECT DISTINCT found[1] AS ref FROM runs, regexp_matches(body, '"([0-9a-f]{12}/[0-9a-f]{64})"', 'g') AS found
      WHERE (state = ANY(${UNFINISHED}) OR changed_at >= ${time}) AND NOT starts_with(found[1], id)`;
    return new Set(rows.map((row) => row.ref));
  }

  async countByState(): Promise<Map<string, number>> {
    const rows = await this.database.run.groupBy({ by: ['state'], _count: true });
    return new Map(rows.map((row) => [row.state, row._count]));
  }
}
