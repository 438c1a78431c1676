import { Inject, Injectable } from '@nestjs/common';
import { type Queue, type RunSummary, type SyncMoment, project, toCloudEvent } from '@slipway/contracts';
import type { Effect } from '@slipway/workflow';
import pg from 'pg';
import { Prisma } from '../generated/client';
import type { Learned } from '../knowledge/records';
import { HotPath } from '../database/hot-path';
import { jobRow, LEAST_OFFERED, type OpenJob } from '../jobs/jobs.repository';
import { learn } from '../knowledge/knowledge.repository';
import { repoHash } from '../runs/run-list.repository';

export interface Change extends Effect {
  summary: RunSummary;
  configFile: string | null;
  /** Empty unless this change completes the run. */
  learned: Learned[];
  moments: SyncMoment[];
}

/** What must still be so for changes to be written. */
export type Guard =
  /** The first change's run is new, and takes all of an input's `keys` from the runs that it `replaces`. */
  | { type: 'new'; inputKey: string; keys: string[]; replaces: string[] }
  /** Each run that was read is at its sequence, and the job that the changes close still has the same attempt, or none. */
  | { type: 'at'; read: { id: string; sequence: number }[]; closes: OpenJob | null };

export interface Written {
  cancelled: { id: string; queue: Queue }[];
  /** New jobs that are not to be published yet. */
  withheld: { id: string; queue: Queue }[];
}

/** The changes of one decision are all to one family. */
export function familyOf({ run }: Change): string {
  return run.parent?.id ?? run.id;
}

/** `place` counts from 1 for each queue. */
function jobRows(changes: readonly Change[]): object[] {
  const places = new Map<Queue, number>();
  return changes.flatMap((change) =>
    change.jobs.map(jobRow).map((row) => {
      const place = (places.get(row.queue) ?? 0) + 1;
      places.set(row.queue, place);
      return { ...row, family: familyOf(change), place };
    }),
  );
}

function records(rows: unknown[]): Prisma.Sql {
  return Prisma.sql`json_to_recordset(${JSON.stringify(rows)}::text::json)`;
}

/** Common table expressions that end in `permitted`, which has a row only if the guard held. */
function permission(guard: Guard, runId: string | undefined): Prisma.Sql {
  if (guard.type === 'new')
    return Prisma.sql`
      taken AS (
        INSERT INTO run_keys (key, input_key, run_id)
        SELECT key, ${guard.inputKey}, ${runId} FROM unnest(${guard.keys}::text[]) AS key ORDER BY key
        ON CONFLICT (key) DO UPDATE SET (input_key, run_id) = (excluded.input_key, excluded.run_id)
        WHERE run_keys.run_id = ANY(${guard.replaces}::text[]) RETURNING key),
      permitted AS (SELECT WHERE (SELECT count(*) FROM taken) = ${guard.keys.length})`;
  const { read, closes } = guard;
  const unchanged = Prisma.sql`(SELECT count(*) FROM locked) = ${read.length}`;
  // Every writer locks runs in the order of their ids, and before any job, so that two of them cannot deadlock.
  const permitted = closes
    ? Prisma.sql`
        SELECT FROM jobs WHERE id = ${closes.id} AND issue = ${closes.issue} AND attempt IS NOT DISTINCT FROM ${closes.attempt}
          AND ${unchanged} FOR UPDATE`
    : Prisma.sql`SELECT WHERE ${unchanged}`;
  return Prisma.sql`
    locked AS (
      SELECT FROM runs JOIN ${records(read)} AS was (id text, sequence integer) ON runs.sequence = was.sequence AND runs.id = was.id
      WHERE runs.id = ANY(${read.map(({ id }) => id)}::text[]) ORDER BY runs.id FOR NO KEY UPDATE OF runs),
    permitted AS (${permitted})`;
}

/** If only some of its keys could be taken, those name a run that is not written, and the database undoes the statement. */
function lostKey(error: unknown): [] {
  if (error instanceof pg.DatabaseError && error.constraint === 'run_keys_run_id_fkey') return [];
  throw error;
}

function runRow({ run, summary, wakeAt, configFile }: Change): object {
  const { id, version, sequence, state, parent } = run;
  return {
    id,
    version,
    sequence,
    state,
    body: JSON.stringify(run),
    summary: JSON.stringify(summary),
    configFile,
    wakeAt,
    parent: parent?.id,
    repo: repoHash(run.repo.location),
  };
}

@Injectable()
export class DecisionsRepository {
  constructor(@Inject(HotPath) private readonly hot: HotPath) {}

  /**
   * Writes the states, their events, the outbox rows, the jobs and what was learned; null if the guard did not hold. It is one statement, so it
   * takes one round trip, and a coordinator that freezes holds no lock.
   */
  async write(changes: readonly Change[], guard: Guard): Promise<Written | null> {
    const events = changes
      .flatMap((change) => change.events)
      .map((event) => ({
        run: event.run_id,
        sequence: event.sequence,
        body: JSON.stringify(toCloudEvent(project(event))),
      }));
    // A job that no attempt holds ends only if the run cancels it.
    const closed = guard.type === 'at' && guard.closes?.attempt ? [guard.closes.id] : [];
    const ended = [...closed, ...changes.flatMap((change) => change.cancelled)];
    const learned = changes.flatMap((change) => change.learned);
    const [row] = await this.hot.rows<Written>`
      WITH ${permission(guard, changes[0]?.run.id)},
      saved AS (
        INSERT INTO runs (id, version, sequence, state, body, summary, config_file, wake_at, parent_id, repo_hash)
        SELECT run.* FROM permitted, ${records(changes.map(runRow))} AS run (
          id text, version integer, sequence integer, state text, body text, summary text,
          "configFile" text, "wakeAt" timestamptz, parent text, repo text)
        ON CONFLICT (id) DO UPDATE SET (version, sequence, state, body, summary, config_file, wake_at, repo_hash, changed_at) =
          (excluded.version, excluded.sequence, excluded.state, excluded.body, excluded.summary,
            excluded.config_file, excluded.wake_at, excluded.repo_hash, now())),
      recorded AS (
        INSERT INTO events (run_id, sequence, body)
        SELECT event.* FROM permitted, ${records(events)} AS event (run text, sequence integer, body text)
        ORDER BY event.run, event.sequence RETURNING position),
      unsent AS (INSERT INTO outbox SELECT position FROM recorded),
      queued AS (
        INSERT INTO jobs (id, run_id, queue, kind, version, input, lease_ms, family, withheld)
        SELECT id, "runId", queue, kind, version, input, "leaseMs", family,
          place + (SELECT count(*) FROM jobs WHERE family = job.family AND queue = job.queue AND attempt IS NULL) > ${LEAST_OFFERED}
        FROM (SELECT FROM permitted) AS leave, ${records(jobRows(changes))}
          AS job (id text, "runId" text, queue text, kind text, version integer, input text, "leaseMs" integer, family text, place integer)
        ORDER BY place RETURNING id, queue, withheld),
      ${learned.length > 0 ? Prisma.sql`learned AS (${learn(learned)}),` : Prisma.empty}
      removed AS (DELETE FROM jobs WHERE id = ANY(${ended}::text[]) AND EXISTS (SELECT FROM permitted) RETURNING id, queue)
      SELECT (SELECT coalesce(json_agg(removed), '[]') FROM removed WHERE id <> ALL(${closed}::text[])) AS cancelled,
        (SELECT coalesce(json_agg(queued), '[]') FROM queued WHERE withheld) AS withheld
      FROM permitted`.catch(lostKey);
    return row ?? null;
  }
}
