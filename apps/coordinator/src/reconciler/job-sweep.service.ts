import { Inject, Injectable } from '@nestjs/common';
import { CoordinatorBus } from '@slipway/bus';
import { NewerFormat } from '@slipway/contracts';
import { type CoordinatorOptions, OPTIONS } from '../options/options';
import { type HeldJob, JobsRepository, type Lane, LEAST_OFFERED, type WatchedJob } from '../jobs/jobs.repository';
import { LeasesService } from '../leases/leases.service';
import { BUSY_SWEEP_MS, JobPublisher } from '../jobs/job-publisher.service';

/** A look that comes this late means that something was frozen: this process, the database or NATS. */
const STALL_MS = 2000;
/** For this long after a job is issued, its message may still be on its way to the stream. */
const ON_ITS_WAY_MS = 1000;

/** Lanes that withhold jobs though they have room, as when a coordinator died between a claim and the next release. */
function stalledLanes(jobs: readonly WatchedJob[]): Lane[] {
  const lanes = new Map<string, Lane & { offered: number; withholds: boolean }>();
  for (const { family, queue, attempt, withheld } of jobs) {
    if (family === null || attempt !== null) continue;
    const lane = lanes.get(`${family} ${queue}`) ?? { family, queue, offered: 0, withholds: false };
    if (withheld) lane.withholds = true;
    else lane.offered++;
    lanes.set(`${family} ${queue}`, lane);
  }
  return [...lanes.values()].filter(({ offered, withholds }) => withholds && offered < LEAST_OFFERED);
}

/** A result or a run of a newer Slipway is for its coordinators, and must not end the watch over all other jobs. */
function leaveToNewer(error: unknown): number {
  if (error instanceof NewerFormat) return Infinity;
  throw error;
}

/** Finds the jobs that nobody is going to finish: those whose lease ran out, and those with no message on its way. */
@Injectable()
export class JobSweep {
  @Inject(JobsRepository) private readonly jobs!: JobsRepository;
  @Inject(LeasesService) private readonly leases!: LeasesService;
  @Inject(JobPublisher) private readonly outbox!: JobPublisher;
  @Inject(CoordinatorBus) private readonly bus!: CoordinatorBus;
  @Inject(OPTIONS) private readonly options!: CoordinatorOptions;

  /** Since when workers have been able to renew their leases, as far as this coordinator knows. */
  private reachableSince = Date.now();

  /** Workers may have been unable to renew until now, so every lease lasts at least its whole length from here. */
  giveGrace(): void {
    this.reachableSince = Date.now();
  }

  /** Gives the time until the next look is needed. `dueAt` is when this one should have been. */
  async look(dueAt: number): Promise<number> {
    await this.jobs.removeAbandonedErrands();
    const open = await this.jobs.open();
    if (open.length === 0) return Infinity;
    const queued = open
      .filter((job) => job.attempt === null && !job.withheld)
      .map((job) => ({ ...job, job_id: job.id }));
    // The stream is read after the table, so a job that moves on in between is left alone by the guard of its re-issue.
    const missing = await this.bus.missingJobs(queued);
    if (Date.now() - dueAt > STALL_MS) this.giveGrace();
    const held = open.filter((job): job is HeldJob & WatchedJob => job.attempt !== null);
    const waits = await Promise.all([
      ...missing.map((job) => this.checkMissing(job)),
      ...held.map((job) => this.checkLease(job).catch(leaveToNewer)),
      ...stalledLanes(open).map((lane) => this.outbox.sendWithheld(lane).then(() => Infinity)),
    ]);
    return waits.reduce((soonest, wait) => Math.min(soonest, wait), BUSY_SWEEP_MS);
  }

  private async checkMissing(job: WatchedJob): Promise<number> {
    if (job.ageMs < ON_ITS_WAY_MS) return ON_ITS_WAY_MS - job.ageMs;
    await this.leases.reissue(job, 'message_gone');
    return Infinity;
  }

  private async checkLease(job: HeldJob & WatchedJob): Promise<number> {
    const { boot } = this.options;
    const rebooted = boot !== undefined && job.boot !== null && job.boot !== boot;
    const leftMs = Math.max(job.leaseLeftMs, this.reachableSince + job.leaseMs - Date.now());
    if (!rebooted && leftMs > 0) return leftMs;
    // A worker stops renewing once its result is published, so that may be all that happened.
    const result = await this.bus.pendingResult(job.queue, job.attempt);
    if (result?.job_id === job.id && result.attempt === job.attempt) await this.leases.take(result, job.queue);
    else await this.leases.revoke(job, rebooted ? 'rebooted' : 'expired');
    return Infinity;
  }
}
