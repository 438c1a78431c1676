import { Inject, Injectable } from '@nestjs/common';
import {
  Allowance,
  allowanceAfter,
  isBlocked,
  NO_USAGE,
  RunState,
  type Usage,
  FORMAT_VERSION,
  type Job,
  type JobMessage,
  JobReport,
  JOBS,
  type LeaseRequest,
  type Queue,
} from '@slipway/contracts';
import * as z from 'zod';
import { DATABASE, type Database } from '../database/database';
import { HotPath } from '../database/hot-path';

/**
 * How many unclaimed jobs of one lane NATS is offered, and so how many another run has to wait behind. Half as many more as
 * the lane has running are offered too, so that the queue's length keeps ahead of the workers, and an autoscaler adds more.
 */
export const LEAST_OFFERED = 5;

/** The jobs on one queue of a run and its children. */
export interface Lane {
  family: string;
  queue: Queue;
}

export interface Claim {
  leaseMs: number;
  waitedMs: number;
  /** The job's family, if that has others withheld from this queue. */
  crowded: string | null;
}

export interface OpenJob {
  id: string;
  runId: string;
  queue: Queue;
  kind: string;
  version: number;
  claimedAt: Date | null;
  issue: number;
  attempt: string | null;
  deadline: Date | null;
}

export interface HeldJob extends OpenJob {
  attempt: string;
}

export interface WatchedJob extends OpenJob {
  family: string | null;
  withheld: boolean;
  worker: string | null;
  boot: string | null;
  losses: number;
  /** By the attempt that holds it, as of its last heartbeat. */
  spent: Usage;
  leaseMs: number;
  /** By the database's clock, which is the one that leases go by. */
  leaseLeftMs: number;
  /** Since its message was sent. */
  ageMs: number;
  /** Since it last began to wait for a worker. */
  queuedMs: number;
}

interface JobRow {
  id: string;
  runId: string;
  queue: Queue;
  kind: string;
  version: number;
  input: string;
  leaseMs: number;
}

export function jobRow({ kind, input }: Job): JobRow {
  const leaseMs = Math.round(input.limits.lease_s * 1000);
  return {
    id: input.id,
    runId: input.run_id,
    queue: JOBS[kind].queue,
    kind,
    version: FORMAT_VERSION,
    input: JSON.stringify(input),
    leaseMs,
  };
}

type IssuedRow = Omit<JobMessage, 'input'> & { input: string; earlier?: Usage };

const WithAllowance = z.looseObject({ allowance: Allowance });

const BLOCKED_STATES = RunState.options.filter(isBlocked);

function messageFrom({ earlier = NO_USAGE, ...row }: IssuedRow): JobMessage {
  const input: unknown = JSON.parse(row.input);
  const paid = WithAllowance.safeParse(input).data;
  return { ...row, input: paid ? { ...paid, allowance: allowanceAfter(paid.allowance, earlier) } : input };
}

@Injectable()
export class JobsRepository {
  constructor(
    @Inject(DATABASE) private readonly database: Database,
    @Inject(HotPath) private readonly hot: HotPath,
  ) {}

  /** Null if the lease is not granted. While a run is blocked, none of its jobs gets a new worker; its errands do. */
  async claim(
    { job_id, issue, attempt, boot, worker, version }: LeaseRequest & { type: 'claim' },
    queue: Queue,
  ): Promise<Claim | null> {
    const [row] = await this.hot.rows<Claim>`
      UPDATE jobs SET attempt = ${attempt}, boot = ${boot}, worker = ${worker ?? null}, claimed_at = now(), withheld = false,
        lease_until = now() + lease_ms * interval '1 ms'
      WHERE id = ${job_id} AND queue = ${queue} AND issue = ${issue} AND version <= ${version}
        AND answer IS NULL AND (attempt = ${attempt} OR attempt IS NULL AND (deadline IS NOT NULL
          OR NOT EXISTS (SELECT FROM runs WHERE runs.id = jobs.run_id AND state = ANY(${BLOCKED_STATES}::text[]))))
      RETURNING lease_ms AS "leaseMs", (extract(epoch FROM now() - queued_at) * 1000)::float8 AS "waitedMs",
        (SELECT family FROM jobs AS other WHERE family = jobs.family AND queue = jobs.queue AND withheld LIMIT 1) AS crowded`;
    return row ?? null;
  }

  /** Gives the messages of as many withheld jobs as the lane has room for, the oldest first. */
  async release({ family, queue }: Lane): Promise<JobMessage[]> {
    const rows = await this.hot.rows<IssuedRow>`
      WITH room AS (
        SELECT ${LEAST_OFFERED} + count(attempt) / 2 - count(*) FILTER (WHERE attempt IS NULL AND NOT withheld) AS places
        FROM jobs WHERE family = ${family} AND queue = ${queue}),
      chosen AS MATERIALIZED (
        SELECT id FROM jobs WHERE family = ${family} AND queue = ${queue} AND withheld
        ORDER BY position LIMIT (SELECT greatest(places, 0) FROM room) FOR UPDATE SKIP LOCKED),
      released AS (
        UPDATE jobs SET withheld = false, issued_at = now() WHERE id = ANY(ARRAY(SELECT id FROM chosen))
        RETURNING id, run_id, issue, version, kind, input, position)
      SELECT id AS job_id, run_id, issue, version, kind, input FROM released ORDER BY position`;
    return rows.map(messageFrom);
  }

  async renew(
    { job_id, attempt, spent = NO_USAGE }: LeaseRequest & { type: 'renew' },
    queue: Queue,
  ): Promise<number | null> {
    const [row] = await this.hot.rows<{ lease_ms: number }>`
      UPDATE jobs SET lease_until = now() + lease_ms * interval '1 ms',
        spent_usd = greatest(spent_usd, ${spent.usd}), spent_tokens = greatest(spent_tokens, ${spent.tokens})
      WHERE id = ${job_id} AND queue = ${queue} AND attempt = ${attempt} RETURNING lease_ms`;
    return row?.lease_ms ?? null;
  }

  async find(id: string, queue: Queue): Promise<OpenJob | null> {
    const [row] = await this.hot.rows<OpenJob>`
      SELECT id, run_id AS "runId", queue, kind, version, claimed_at AS "claimedAt", issue, attempt, deadline
      FROM jobs WHERE id = ${id} AND queue = ${queue} AND answer IS NULL`;
    return row ?? null;
  }

  open(): Promise<WatchedJob[]> {
    return this.database.$queryRaw<WatchedJob[]>`
      SELECT id, run_id AS "runId", queue, issue, attempt, deadline, boot, losses, lease_ms AS "leaseMs",
        kind, version, family, withheld, worker, claimed_at AS "claimedAt",
        json_build_object('usd', spent_usd, 'tokens', spent_tokens) AS spent,
        (extract(epoch FROM now() - queued_at) * 1000)::float8 AS "queuedMs",
        coalesce(extract(epoch FROM lease_until - now()) * 1000, 0)::float8 AS "leaseLeftMs",
        (extract(epoch FROM now() - issued_at) * 1000)::float8 AS "ageMs"
      FROM jobs WHERE answer IS NULL ORDER BY issued_at`;
  }

  /** The publish jobs of a run or of its children that no worker has ever had. */
  async unbegunPushes(runId: string): Promise<OpenJob[]> {
    const rows = await this.database.job.findMany({
      where: { kind: 'publish', attempt: null, issue: 1, OR: [{ runId }, { family: runId }] },
      omit: { input: true },
    });
    return rows.map((row) => ({ ...row, queue: JOBS.publish.queue }));
  }

  /** Ends any lease and gives the job's next message; null if the job has moved on since it was read. */
  async reissue(
    job: OpenJob,
    how: { crashed: boolean; onlyIfExpired: boolean; spent: Usage },
  ): Promise<JobMessage | null> {
    const [row] = await this.database.$queryRaw<IssuedRow[]>`
      UPDATE jobs SET issue = issue + 1, issued_at = now(), attempt = NULL, boot = NULL, lease_until = NULL,
        worker = NULL, claimed_at = NULL, queued_at = CASE WHEN attempt IS NULL THEN queued_at ELSE now() END,
        losses = losses + ${Number(how.crashed)}, spent_usd = 0, spent_tokens = 0,
        earlier_usd = earlier_usd + ${how.spent.usd}::float8, earlier_tokens = earlier_tokens + ${how.spent.tokens}::float8
      WHERE id = ${job.id} AND issue = ${job.issue} AND attempt IS NOT DISTINCT FROM ${job.attempt} AND answer IS NULL
        AND (NOT ${how.onlyIfExpired} OR lease_until <= now())
      RETURNING id AS job_id, run_id, issue, version, kind, input,
        json_build_object('usd', earlier_usd, 'tokens', earlier_tokens) AS earlier`;
    return row ? messageFrom(row) : null;
  }

  async remove(id: string): Promise<void> {
    await this.database.job.deleteMany({ where: { id } });
  }

  async addErrand(job: Job, deadline: Date): Promise<void> {
    await this.database.job.createMany({ data: { ...jobRow(job), deadline } });
  }

  async answerErrand({ id, attempt }: HeldJob, report: JobReport): Promise<void> {
    await this.database.job.updateMany({
      where: { id, attempt },
      data: { answer: JSON.stringify(report), attempt: null },
    });
  }

  async errandAnswer(id: string): Promise<JobReport | null> {
    const row = await this.database.job.findUnique({ where: { id }, select: { answer: true } });
    return row?.answer ? JobReport.parse(JSON.parse(row.answer)) : null;
  }

  /** RequestJobsService whose coordinator died while it waited for them. */
  async removeAbandonedErrands(): Promise<void> {
    await this.database.job.deleteMany({ where: { deadline: { lt: new Date() } } });
  }
}
