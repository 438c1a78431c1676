import { Inject, Injectable } from '@nestjs/common';
import { type Job, type Queue, type RunEvent, type RunSummary, toCloudEvent } from '@slipway/contracts';
import type { Run } from '@slipway/workflow';
import { Prisma } from '../generated/client';
import { DATABASE, type Database } from './database';
import { type HeldJob, jobRow } from './job-store';

export interface Change {
  run: Run;
  summary: RunSummary;
  events: RunEvent[];
  jobs: Job[];
  cancelled: string[];
  wakeAt: string | null;
  configFile: string | null;
}

/** What must still be so for a change to be written. */
export type Guard =
  /** A new run takes `key` from the run that it `replaces`. */
  | { type: 'new'; key: string; replaces: string | null }
  /** The run is at `sequence`, and the job that the change closes is still with the same attempt. */
  | { type: 'at'; sequence: number; closes: HeldJob | null };

export interface Written {
  cancelled: { id: string; queue: Queue }[];
}

/** Common table expressions that end in `saved`, which has a row only if the guard held. */
function saveRun({ run, summary, wakeAt, configFile }: Change, guard: Guard): Prisma.Sql {
  const { id } = summary;
  const values = Prisma.sql`${run.sequence}::integer, ${summary.state}::text, ${JSON.stringify(run)}::text,
    ${JSON.stringify(summary)}::text, ${configFile}::text, ${wakeAt}::text::timestamptz`;
  if (guard.type === 'new')
    return Prisma.sql`
      named AS (
        INSERT INTO run_keys (key, run_id) VALUES (${guard.key}, ${id})
        ON CONFLICT (key) DO UPDATE SET run_id = excluded.run_id WHERE run_keys.run_id = ${guard.replaces} RETURNING run_id),
      saved AS (
        INSERT INTO runs (id, sequence, state, body, summary, config_file, wake_at) SELECT run_id, ${values} FROM named RETURNING id)`;
  const { closes } = guard;
  // The run is locked before any of its jobs, by every writer, so that two of them cannot deadlock.
  const permitted = closes
    ? Prisma.sql`SELECT FROM jobs WHERE id = ${closes.id} AND attempt = ${closes.attempt} AND EXISTS (SELECT FROM locked) FOR UPDATE`
    : Prisma.sql`SELECT FROM locked`;
  return Prisma.sql`
    locked AS (SELECT FROM runs WHERE id = ${id} AND sequence = ${guard.sequence} FOR NO KEY UPDATE),
    permitted AS (${permitted}),
    saved AS (
      UPDATE runs SET (sequence, state, body, summary, config_file, wake_at) = (${values})
      WHERE id = ${id} AND EXISTS (SELECT FROM permitted) RETURNING id)`;
}

@Injectable()
export class DecisionStore {
  constructor(@Inject(DATABASE) private readonly database: Database) {}

  /**
   * Writes the state, its events, their outbox rows and its jobs; null if the guard did not hold. It is one statement, so it
   * takes one round trip, and a coordinator that freezes holds no lock.
   */
  async write(change: Change, guard: Guard): Promise<Written | null> {
    const events = change.events.map((event) => ({ sequence: event.sequence, body: JSON.stringify(toCloudEvent(event)) }));
    const closed = guard.type === 'at' && guard.closes ? [guard.closes.id] : [];
    const [row] = await this.database.$queryRaw<Written[]>`
      WITH ${saveRun(change, guard)},
      recorded AS (
        INSERT INTO events (run_id, sequence, body)
        SELECT saved.id, event.sequence, event.body
        FROM saved, json_to_recordset(${JSON.stringify(events)}::text::json) AS event (sequence integer, body text)
        ORDER BY event.sequence RETURNING position),
      unsent AS (INSERT INTO outbox SELECT position FROM recorded),
      queued AS (
        INSERT INTO jobs (id, run_id, queue, kind, input, lease_ms)
        SELECT job.id, saved.id, job.queue, job.kind, job.input, job."leaseMs"
        FROM saved, json_to_recordset(${JSON.stringify(change.jobs.map(jobRow))}::text::json)
          AS job (id text, queue text, kind text, input text, "leaseMs" integer)),
      removed AS (
        DELETE FROM jobs WHERE id = ANY(${[...closed, ...change.cancelled]}::text[]) AND EXISTS (SELECT FROM saved)
        RETURNING id, queue)
      SELECT (SELECT coalesce(json_agg(removed), '[]') FROM removed WHERE id <> ALL(${closed}::text[])) AS cancelled FROM saved`;
    return row ?? null;
  }
}
