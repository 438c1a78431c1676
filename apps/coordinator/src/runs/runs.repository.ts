import { Inject, Injectable } from '@nestjs/common';
import { type BlobRef, FORMAT_VERSION, isFinished, isWorking, NewerFormat, RunState } from '@slipway/contracts';
import { readStoredRun, type Run } from '@slipway/workflow';
import { NotFound, Undecidable } from '../common/errors';
import { Database } from '../database/database';

export interface StoredRun {
  id: string;
  run: Run;
  configFile: string | null;
}

/** A run, and the runs that are decided with it: itself, and its children or else its parent and siblings. */
export interface StoredFamily {
  own: StoredRun;
  family: StoredRun[];
}

export const UNFINISHED_STATES = RunState.options.filter((state) => !isFinished(state));
const WORKING_STATES = RunState.options.filter(isWorking);

const STORED_COLUMNS = { id: true, body: true, configFile: true, parentId: true } as const;

interface RunRow {
  id: string;
  body: string;
  configFile: string | null;
  parentId: string | null;
}

function parseRow({ id, body, configFile }: RunRow): StoredRun {
  try {
    return { id, run: readStoredRun(id, JSON.parse(body)), configFile };
  } catch (error) {
    if (error instanceof NewerFormat) throw error;
    throw new Undecidable(`The stored state of run ${id} does not fit this version of Slipway`, error);
  }
}

@Injectable()
export class RunsRepository {
  constructor(@Inject(Database) private readonly database: Database) {}

  async load(id: string): Promise<StoredRun> {
    return parseRow(await this.database.run.findUniqueOrThrow({ where: { id }, select: STORED_COLUMNS }));
  }

  /** Those of the runs that exist. */
  async loadAll(ids: readonly string[]): Promise<StoredRun[]> {
    if (ids.length === 0) return [];
    return (await this.database.run.findMany({ where: { id: { in: [...ids] } }, select: STORED_COLUMNS })).map(
      parseRow,
    );
  }

  async hasChangedState(runId: string, afterSequence: number): Promise<boolean> {
    const body = { contains: '"type":"slipway.run.transitioned"' };
    return (await this.database.event.count({ where: { runId, sequence: { gt: afterSequence }, body } })) > 0;
  }

  /** All the members come from one query, so they are as they were at one instant. */
  async loadFamily(id: string): Promise<StoredFamily> {
    const rows = await this.withChildren(id);
    const parentId = rows.find((row) => row.id === id)?.parentId;
    const family = (parentId ? await this.withChildren(parentId) : rows).map(parseRow);
    const own = family.find((member) => member.id === id);
    if (!own) throw new NotFound(`There is no run ${id}.`);
    return { own, family };
  }

  /**
   * The runs that hold an input's keys. Version 1 made a run for each spelling of a repository, so there may be
   * several. The one to go on with comes first: the latest that has neither failed nor been cancelled.
   */
  async keyHolders({ key, inputKey }: { key: string; inputKey: string }): Promise<{ key: string; runId: string }[]> {
    const holders = await this.database.runKey.findMany({
      where: { OR: [{ key }, { inputKey }] },
      select: { key: true, runId: true, run: { select: { state: true, position: true } } },
    });
    const endedBadly = ({ state }: { state: string }): number => Number(state === 'failed' || state === 'cancelled');
    return holders.sort((a, b) => endedBadly(a.run) - endedBadly(b.run) || Number(b.run.position - a.run.position));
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

  /** The earliest first. Runs that a newer Slipway wrote are left to its coordinators. */
  nextTimers(limit: number): Promise<{ id: string; wakeAt: Date | null }[]> {
    const select = { id: true, wakeAt: true };
    const where = { wakeAt: { not: null }, version: { lte: FORMAT_VERSION } };
    return this.database.run.findMany({ where, select, orderBy: { wakeAt: 'asc' }, take: limit });
  }

  async postponeTimer(id: string, wakeAt: Date): Promise<void> {
    await this.database.run.updateMany({ where: { id, wakeAt: { lte: new Date() } }, data: { wakeAt } });
  }

  /** Whether any run is working or has a job open. A watch's jobs never end, and can be broken off at any time. */
  async isBusy(): Promise<boolean> {
    // Raw SQL: both tables have to be read at one instant, and Prisma could only do that by scanning every run.
    const [row] = await this.database.$queryRaw<[{ busy: boolean }]>`
      SELECT EXISTS (SELECT FROM jobs JOIN runs ON runs.id = jobs.run_id)
        OR EXISTS (SELECT FROM runs WHERE parent_id IS NULL AND state = ANY(${WORKING_STATES})) AS busy`;
    return row.busy;
  }

  /** A run is live if it or its parent is unfinished, or has changed since `time`. */
  async isLive(id: string, time: Date): Promise<boolean> {
    const run = await this.database.run.findUnique({ where: { id }, select: { parentId: true } });
    const live = await this.database.run.count({
      where: {
        id: { in: [id, run?.parentId ?? id] },
        OR: [{ state: { in: UNFINISHED_STATES } }, { changedAt: { gte: time } }],
      },
    });
    return live > 0;
  }

  /** The blobs of other runs that live runs refer to, since a run can take up the work of one that has ended. */
  async borrowedBlobs(time: Date): Promise<Set<BlobRef>> {
    // Raw SQL: Prisma has no regular expressions, and would have to load the state of every live run.
    const rows = await this.database.$queryRaw<{ ref: string }[]>`
      SELECT DISTINCT found[1] AS ref FROM runs, regexp_matches(body, '"([0-9a-f]{12}/[0-9a-f]{64})"', 'g') AS found
      WHERE (state = ANY(${UNFINISHED_STATES}) OR changed_at >= ${time}) AND NOT starts_with(found[1], id)`;
    return new Set(rows.map((row) => row.ref));
  }

  async countByState(): Promise<Map<string, number>> {
    const rows = await this.database.run.groupBy({ by: ['state'], _count: true });
    return new Map(rows.map((row) => [row.state, row._count]));
  }

  private withChildren(id: string): Promise<RunRow[]> {
    return this.database.run.findMany({ where: { OR: [{ id }, { parentId: id }] }, select: STORED_COLUMNS });
  }
}
