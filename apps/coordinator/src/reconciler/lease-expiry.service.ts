import { Inject, Injectable } from '@nestjs/common';
import { CoordinatorBus } from '@slipway/bus';
import { NewerFormat } from '@slipway/contracts';
import type { HeldJob, JobStatus } from '../jobs/job';
import { LeaseGrace } from '../leases/lease-grace.service';
import { LeasesService } from '../leases/leases.service';
import { ResultsService } from '../leases/results.service';
import { type CoordinatorOptions, OPTIONS } from '../options/options';

@Injectable()
export class LeaseExpiry {
  constructor(
    @Inject(LeasesService) private readonly leases: LeasesService,
    @Inject(ResultsService) private readonly results: ResultsService,
    @Inject(LeaseGrace) private readonly grace: LeaseGrace,
    @Inject(CoordinatorBus) private readonly bus: CoordinatorBus,
    @Inject(OPTIONS) private readonly options: CoordinatorOptions,
  ) {}

  /** Ends the lease if it has run out or its worker is known to be dead. Returns the time until the next check. */
  async check(job: HeldJob & JobStatus): Promise<number> {
    const { boot } = this.options;
    const rebooted = boot !== undefined && job.boot !== null && job.boot !== boot;
    const leftMs = this.grace.leaseLeftMs(job);
    if (!rebooted && leftMs > 0) return leftMs;
    try {
      // A worker stops renewing once it has published its result, so that may be all that happened.
      const result = await this.bus.pendingResult(job.queue, job.attempt);
      if (result?.job_id === job.id && result.attempt === job.attempt) await this.results.accept(result, job.queue);
      else await this.leases.revoke(job, rebooted ? 'rebooted' : 'expired');
    } catch (error) {
      // During an upgrade, a result or a run of the newer Slipway is for that version's coordinators.
      if (!(error instanceof NewerFormat)) throw error;
    }
    return Infinity;
  }
}
