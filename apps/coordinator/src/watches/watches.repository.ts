import { isDeepStrictEqual } from 'node:util';
import { Inject, Injectable } from '@nestjs/common';
import { FORMAT_VERSION, isWorking, type ItemRef, type Job, JobReport, RunState } from '@slipway/contracts';
import {
  openRuns,
  readStoredItem,
  readStoredWatch,
  type Watch,
  type WatchDecision,
  type WatchedItem,
  type WatchState,
} from '@slipway/workflow';
import { Database } from '../database/database';
import { newJobRow } from '../jobs/job';

/** Long enough for a first clone. A job that is still open then is given up, and the watch asks again. */
const JOB_DEADLINE_MS = 1_800_000;
const WORKING_STATES = RunState.options.filter(isWorking);

export interface StoredWatch {
  id: string;
  sequence: number;
  configFile: string | null;
  /** It had nothing to watch, so its cursor is old. */
  wasIdle: boolean;
  state: WatchState;
  /** `report` is null until a worker has answered. A job that is gone has been given up. */
  job: { id: string; isGone: boolean; report: JobReport | null } | null;
}

export interface StoredItem {
  item: WatchedItem;
  active: boolean;
}

export interface WatchUpdate {
  before: StoredWatch;
  /** As they were read. */
  items: readonly StoredItem[];
  decision: WatchDecision;
  time: string;
  configFile: string | null;
  job: Job | null;
  /** The run that this decision ties to its pull request. */
  attaches: { runId: string; number: number } | null;
}

const keyOf = ({ kind, number }: ItemRef): string => `${kind} ${number}`;

@Injectable()
export class WatchesRepository {
  constructor(@Inject(Database) private readonly database: Database) {}

  async now(): Promise<string> {
    return (await this.database.now()).toISOString();
  }

  /** Leaves a watch that exists as it is. */
  async create(id: string, state: WatchState): Promise<void> {
    const data = { id, version: state.version, body: JSON.stringify(state) };
    await this.database.watch.createMany({ data, skipDuplicates: true });
  }

  async load(id: string): Promise<StoredWatch | null> {
    const row = await this.database.watch.findUnique({ where: { id } });
    if (!row) return null;
    const { sequence, configFile, jobId } = row;
    const job =
      jobId === null ? null : await this.database.job.findUnique({ where: { id: jobId }, select: { answer: true } });
    const report = job?.answer ? JobReport.parse(JSON.parse(job.answer)) : null;
    return {
      ...{ id, sequence, configFile, wasIdle: row.dueAt === null, state: readStoredWatch(row.body) },
      job: jobId === null ? null : { id: jobId, isGone: job === null, report },
    };
  }

  /** The active items, and those of `others` that there are. */
  async items(watchId: string, others: readonly ItemRef[]): Promise<StoredItem[]> {
    const numbersOf = (kind: ItemRef['kind']): number[] =>
      others.flatMap((ref) => (ref.kind === kind ? [ref.number] : []));
    const named = (['issue', 'pull'] as const).map((kind) => ({ kind, number: { in: numbersOf(kind) } }));
    const where = { watchId, OR: [{ active: true }, ...named] };
    const rows = await this.database.watchedItem.findMany({ where, select: { body: true, active: true } });
    return rows.map(({ body, active }) => ({ item: readStoredItem(body), active }));
  }

  /** The watches whose time has come, whose job is answered, or one of whose runs has stopped; and the next time. */
  async due(): Promise<{ ids: string[]; waitMs: number }> {
    // Raw SQL: Prisma can neither join on the elements of an array nor compare columns of two tables.
    const rows = await this.database.$queryRaw<{ id: string; waitMs: number }[]>`
      SELECT id, CASE
          WHEN EXISTS (SELECT FROM jobs WHERE jobs.id = job_id AND answer IS NOT NULL)
            OR EXISTS (SELECT FROM runs WHERE runs.id = ANY(open_runs COLLATE "C")
              AND state <> ALL(${WORKING_STATES}) AND changed_at >= decided_at) THEN 0
          ELSE extract(epoch FROM due_at - now())::float8 * 1000 END AS "waitMs"
      FROM watches WHERE due_at IS NOT NULL AND version <= ${FORMAT_VERSION}`;
    const waits = rows.map(({ waitMs }) => waitMs).filter((waitMs) => waitMs > 0);
    return { ids: rows.filter(({ waitMs }) => waitMs <= 0).map(({ id }) => id), waitMs: Math.min(...waits) };
  }

  async isIdle(id: string): Promise<boolean> {
    return (await this.database.watch.count({ where: { id, dueAt: null } })) > 0;
  }

  countOpenPulls(): Promise<number> {
    return this.database.watchedItem.count({ where: { active: true, state: 'open' } });
  }

  async followsAny(): Promise<boolean> {
    return (await this.database.watch.count({ where: { follows: true } })) > 0;
  }

  /** For a watch that cannot be decided until a person has mended something. Its next decision undoes this. */
  async release(id: string): Promise<void> {
    await this.database.watch.updateMany({ where: { id }, data: { follows: false } });
  }

  /** Writes the watch, its changed items and its job, all or nothing. False if another decision came first. */
  save({ before, items, decision, time, configFile, job, attaches }: WatchUpdate): Promise<boolean> {
    const { items: after, ...state }: Watch = decision.watch;
    const watchId = before.id;
    const keptJob = state.job && !job ? (before.job?.id ?? null) : null;
    const read = new Map(items.map((stored) => [keyOf(stored.item), stored]));
    const decided = after.map((item, index) => ({ item, active: decision.active[index] ?? true }));
    const changed = decided.filter((one) => !isDeepStrictEqual(one, read.get(keyOf(one.item))));
    const rows = changed.map(({ item, active }) => ({
      ...{ watchId, kind: item.kind, number: item.number, active, url: item.url },
      state: item.kind === 'pull' ? (item.header?.state ?? null) : null,
      body: JSON.stringify(item),
    }));
    const data = {
      ...{ sequence: before.sequence + 1, version: state.version, body: JSON.stringify(state), configFile },
      ...{ dueAt: decision.wakeAt, decidedAt: time, jobId: job?.input.id ?? keptJob, follows: decision.follows },
      openRuns: after.flatMap(openRuns).map(({ id }) => id),
    };
    return this.database.$transaction(
      async (tables) => {
        const { count } = await tables.watch.updateMany({ where: { id: watchId, sequence: before.sequence }, data });
        if (count === 0) return false;
        for (const row of rows) {
          const where = { watchId_kind_number: { watchId, kind: row.kind, number: row.number } };
          await tables.watchedItem.upsert({ where, create: row, update: row, select: { number: true } });
        }
        if (before.job && !keptJob) await tables.job.deleteMany({ where: { id: before.job.id } });
        if (job)
          await tables.job.createMany({
            data: { ...newJobRow(job), deadline: new Date(Date.now() + JOB_DEADLINE_MS) },
          });
        if (attaches)
          await tables.pullRun.update({ where: { runId: attaches.runId }, data: { watchId, number: attaches.number } });
        return true;
      },
      { maxWait: 10_000, timeout: 30_000 },
    );
  }
}
