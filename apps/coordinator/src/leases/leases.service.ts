import { Inject, Injectable } from '@nestjs/common';
import {
  type LeaseReply,
  type LeaseRequest,
  NO_USAGE,
  type Queue,
  type ResultMessage,
  upgradeReport,
  type Usage,
} from '@slipway/contracts';
import type { Tracer } from '@slipway/telemetry';
import type { Logger } from 'pino';
import { LOG } from '../options/options';
import { type HeldJob, JobsRepository, type OpenJob, type WatchedJob } from '../jobs/jobs.repository';
import { MetricsService } from '../telemetry/metrics.service';
import { JobPublisher } from '../jobs/job-publisher.service';
import { JobOutcomesService } from './job-outcomes.service';
import { TRACER } from '../telemetry/telemetry.module';

/** A job that has lost this many workers is probably what crashes them. */
const MOST_LOSSES = 5;

/** Why a job is issued again. `rebooted`: its worker belonged to an earlier start of the embedded stack. */
type Reason = 'handed_back' | 'older_worker' | 'message_gone' | 'expired' | 'rebooted';

/** Says who owns a job. A message is only an invitation to claim it. */
@Injectable()
export class LeasesService {
  @Inject(JobsRepository) private readonly jobs!: JobsRepository;
  @Inject(JobOutcomesService) private readonly settlement!: JobOutcomesService;
  @Inject(JobPublisher) private readonly outbox!: JobPublisher;
  @Inject(MetricsService) private readonly metrics!: MetricsService;
  @Inject(TRACER) private readonly tracer!: Tracer;
  @Inject(LOG) private readonly log!: Logger;

  async ask(request: LeaseRequest, queue: Queue): Promise<LeaseReply> {
    const leaseMs = await (request.type === 'claim' ? this.claim(request, queue) : this.jobs.renew(request, queue));
    if (leaseMs !== null) return { type: 'granted', lease_ms: leaseMs };
    return { type: request.type === 'claim' && (await this.mayComeFree(request, queue)) ? 'held' : 'gone' };
  }

  /** Takes the result of the attempt that holds the lease, and only bills any other. */
  async take(result: ResultMessage, queue: Queue): Promise<void> {
    const { job_id, attempt, version, report, spent = NO_USAGE, traceparent: parent } = result;
    const job = await this.jobs.find(job_id, queue);
    if (job?.attempt !== attempt) {
      await this.settlement.spent({ id: job_id, attempt }, spent);
      return this.metrics.results.inc({ queue, outcome: 'ignored' });
    }
    if (report === null) return this.reissue(job, 'handed_back', spent);
    // A coordinator of version 1 grants a job to a worker that is too old for it, and that skips what it does not know.
    if (version < job.version) return this.reissue(job, 'older_worker', report.usage);
    const attributes = { 'slipway.job.id': job_id, 'slipway.queue': queue };
    const span = this.tracer.start({
      name: `settle ${job.kind}`,
      role: 'consumer',
      runId: job.runId,
      parent,
      attributes,
    });
    await this.settlement
      .reported({ ...job, attempt }, upgradeReport(job.kind, report, version))
      .finally(() => span.end());
    this.metrics.results.inc({ queue, outcome: report.outcome.type });
  }

  /** Ends the lease of a worker that crashed. */
  async revoke(job: HeldJob & WatchedJob, reason: 'expired' | 'rebooted'): Promise<void> {
    if (job.losses + 1 < MOST_LOSSES) return this.reissue(job, reason, job.spent);
    await this.settlement.spent(job, job.spent);
    await this.settlement.lost(job);
  }

  /** `spent` is what the attempt that held the job spent. It is billed first, since a crash here must not lose it. */
  async reissue(job: OpenJob, reason: Reason, spent: Usage = NO_USAGE): Promise<void> {
    if (job.attempt !== null) await this.settlement.spent({ id: job.id, attempt: job.attempt }, spent);
    const onlyIfExpired = reason === 'expired';
    const crashed = onlyIfExpired || reason === 'rebooted';
    const message = await this.jobs.reissue(job, { crashed, onlyIfExpired, spent });
    if (!message) return;
    this.metrics.reissues.inc({ queue: job.queue, reason });
    this.log.info({ run: job.runId, job: job.id, reason }, 'A job was issued again.');
    await this.outbox.sendJob(job.queue, message);
  }

  /** For a claim that was refused. If that was because the run is blocked, the job is taken back. */
  private async mayComeFree({ job_id, issue }: LeaseRequest & { type: 'claim' }, queue: Queue): Promise<boolean> {
    const job = await this.jobs.find(job_id, queue);
    if (job?.issue !== issue) return false;
    if (job.attempt !== null || job.deadline !== null) return true;
    await this.settlement.withdraw(job);
    return (await this.jobs.find(job_id, queue)) !== null;
  }

  /** The length of the lease, if it is granted. The worker does not wait for the job that takes this one's place in the queue. */
  private async claim(request: LeaseRequest & { type: 'claim' }, queue: Queue): Promise<number | null> {
    const claim = await this.jobs.claim(request, queue);
    if (!claim) return null;
    if (claim.crowded !== null) void this.outbox.sendWithheld({ family: claim.crowded, queue });
    this.metrics.waitSeconds.observe({ queue }, Math.max(claim.waitedMs, 0) / 1000);
    return claim.leaseMs;
  }
}
