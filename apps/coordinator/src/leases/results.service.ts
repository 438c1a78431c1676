import { Inject, Injectable } from '@nestjs/common';
import { NO_USAGE, type Queue, type ResultMessage, upgradeReport } from '@slipway/contracts';
import type { Tracer } from '@slipway/telemetry';
import { JobsRepository } from '../jobs/jobs.repository';
import { MetricsService } from '../telemetry/metrics.service';
import { TRACER } from '../telemetry/telemetry.module';
import { JobOutcomesService } from './job-outcomes.service';
import { LeasesService } from './leases.service';

/** Decides whether a worker's result counts. */
@Injectable()
export class ResultsService {
  constructor(
    @Inject(JobsRepository) private readonly jobs: JobsRepository,
    @Inject(LeasesService) private readonly leases: LeasesService,
    @Inject(JobOutcomesService) private readonly outcomes: JobOutcomesService,
    @Inject(MetricsService) private readonly metrics: MetricsService,
    @Inject(TRACER) private readonly tracer: Tracer,
  ) {}

  /** Applies the result of the attempt that holds the lease. Any other attempt is only billed for what it spent. */
  async accept(result: ResultMessage, queue: Queue): Promise<void> {
    const { job_id, attempt, version, report, spent = NO_USAGE, traceparent: parent } = result;
    const job = await this.jobs.find(job_id, queue);
    if (job?.attempt !== attempt) {
      await this.outcomes.bill({ id: job_id, attempt }, spent);
      return this.metrics.results.inc({ queue, outcome: 'ignored' });
    }
    if (report === null) return this.leases.reissue(job, 'handed_back', spent);
    // A coordinator of version 1 grants a job even to a worker that is too old for it, which skips the newer parts.
    if (version < job.version) return this.leases.reissue(job, 'older_worker', report.usage);

    const attributes = { 'slipway.job.id': job_id, 'slipway.queue': queue };
    const name = `settle ${job.kind}`;
    const span = this.tracer.start({ name, role: 'consumer', runId: job.runId, parent, attributes });
    try {
      await this.outcomes.complete({ ...job, attempt }, upgradeReport(job.kind, report, version));
    } finally {
      span.end();
    }
    this.metrics.results.inc({ queue, outcome: report.outcome.type });
  }
}
