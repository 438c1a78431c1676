import { Inject, Injectable } from '@nestjs/common';
import { type Job, type JobMessage, JobReport, JOBS, type LeaseRequest, type Queue } from '@slipway/contracts';
import { DATABASE, type Database } from './database';

export interface OpenJob {
  id: string;
  runId: string;
  queue: Queue;
  issue: number;
  attempt: string | null;
  deadline: Date | null;
}

export interface HeldJob extends OpenJob {
  attempt: string;
}

export interface WatchedJob extends OpenJob {
  boot: string | null;
  losses: number;
  leaseMs: number;
  /** By the database's clock, which is the one that leases go by. */
  leaseLeftMs: number;
  ageMs: number;
}

interface JobRow {
  id: string;
  runId: string;
  queue: Queue;
  kind: string;
  input: string;
  leaseMs: number;
}

export function jobRow({ kind, input }: Job): JobRow {
  const leaseMs = Math.round(input.limits.lease_s * 1000);
  return { id: input.id, runId: input.run_id, queue: JOBS[kind].queue, kind, input: JSON.stringify(input), leaseMs };
}

@Injectable()
export class JobStore {
  constructor(@Inject(DATABASE) private readonly database: Database) {}

  /** The length of the lease, if it is granted. */
  async claim({ job_id, issue, attempt, boot }: LeaseRequest & { type: 'claim' }, queue: Queue): Promise<number | null> {
    const [row] = await this.database.$queryRaw<{ lease_ms: number }[]>`
      UPDATE jobs SET attempt = ${attempt}, boot = ${boot}, lease_until = now() + lease_ms * interval '1 ms'
      WHERE id = ${job_id} AND queue = ${queue} AND issue = ${issue} AND answer IS NULL AND (attempt IS NULL OR attempt = ${attempt})
      RETURNING lease_ms`;
    return row?.lease_ms ?? null;
  }

  async renew({ job_id, attempt }: LeaseRequest, queue: Queue): Promise<number | null> {
    const [row] = await this.database.$queryRaw<{ lease_ms: number }[]>`
      UPDATE jobs SET lease_until = now() + lease_ms * interval '1 ms'
      WHERE id = ${job_id} AND queue = ${queue} AND attempt = ${attempt} RETURNING lease_ms`;
    return row?.lease_ms ?? null;
  }

  async find(id: string, queue: Queue): Promise<OpenJob | null> {
    const select = { id: true, runId: true, issue: true, attempt: true, deadline: true };
    const row = await this.database.job.findUnique({ where: { id, queue, answer: null }, select });
    return row && { ...row, queue };
  }

  open(): Promise<WatchedJob[]> {
    return this.database.$queryRaw<WatchedJob[]>`
      SELECT id, run_id AS "runId", queue, issue, attempt, deadline, boot, losses, lease_ms AS "leaseMs",
        coalesce(extract(epoch FROM lease_until - now()) * 1000, 0)::float8 AS "leaseLeftMs",
        (extract(epoch FROM now() - issued_at) * 1000)::float8 AS "ageMs"
      FROM jobs WHERE answer IS NULL ORDER BY issued_at`;
  }

  /** Ends any lease and gives the job's next message; null if the job has moved on since it was read. */
  async reissue(job: OpenJob, how: { crashed: boolean; onlyIfExpired: boolean }): Promise<JobMessage | null> {
    const [row] = await this.database.$queryRaw<{ issue: number; kind: string; input: string }[]>`
      UPDATE jobs SET issue = issue + 1, issued_at = now(), attempt = NULL, boot = NULL, lease_until = NULL,
        losses = losses + ${Number(how.crashed)}
      WHERE id = ${job.id} AND issue = ${job.issue} AND attempt IS NOT DISTINCT FROM ${job.attempt} AND answer IS NULL
        AND (NOT ${how.onlyIfExpired} OR lease_until <= now())
      RETURNING issue, kind, input`;
    return row ? { job_id: job.id, run_id: job.runId, issue: row.issue, kind: row.kind, input: JSON.parse(row.input) } : null;
  }

  async remove(id: string): Promise<void> {
    await this.database.job.deleteMany({ where: { id } });
  }

  async addErrand(job: Job, deadline: Date): Promise<void> {
    await this.database.job.createMany({ data: { ...jobRow(job), deadline } });
  }

  async answerErrand({ id, attempt }: HeldJob, report: JobReport): Promise<void> {
    await this.database.job.updateMany({ where: { id, attempt }, data: { answer: JSON.stringify(report), attempt: null } });
  }

  async errandAnswer(id: string): Promise<JobReport | null> {
    const row = await this.database.job.findUnique({ where: { id }, select: { answer: true } });
    return row?.answer ? JobReport.parse(JSON.parse(row.answer)) : null;
  }

  /** Errands whose coordinator died while it waited for them. */
  async removeAbandonedErrands(): Promise<void> {
    await this.database.job.deleteMany({ where: { deadline: { lt: new Date() } } });
  }
}
