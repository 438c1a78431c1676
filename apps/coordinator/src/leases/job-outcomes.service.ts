import { Inject, Injectable } from '@nestjs/common';
import { isSpending, type JobReport, NO_USAGE, type Outcome, type Usage } from '@slipway/contracts';
import { type Input, runOfJob } from '@slipway/workflow';
import type { Logger } from 'pino';
import { isPermanent, NotFound, Refused } from '../common/errors';
import { LOG } from '../options/options';
import { EngineService } from '../engine/engine.service';
import type { HeldJob, OpenJob } from '../jobs/job';
import { JobsRepository } from '../jobs/jobs.repository';
import { OnDemandJobsService } from '../jobs/on-demand-jobs.service';

/** Passes the end of a job to its run or, for an on-demand job, to the HTTP request that waits for it. */
@Injectable()
export class JobOutcomesService {
  constructor(
    @Inject(EngineService) private readonly engine: EngineService,
    @Inject(JobsRepository) private readonly jobs: JobsRepository,
    @Inject(OnDemandJobsService) private readonly onDemandJobs: OnDemandJobsService,
    @Inject(LOG) private readonly log: Logger,
  ) {}

  async complete(job: HeldJob, report: JobReport): Promise<void> {
    const input: Input = { type: 'job-reported', job_id: job.id, attempt: job.attempt, report };
    if (job.deadline === null) return this.close(job, input, `worker:${job.queue}`);
    await this.onDemandJobs.complete(job, report);
  }

  /** Ends a job that has lost too many workers to be issued again. */
  async giveUp(job: HeldJob): Promise<void> {
    if (job.deadline === null) return this.close(job, { type: 'job-lost', job_id: job.id }, 'slipway');
    const message = `Every ${job.queue} worker that took this request crashed; look at their logs.`;
    await this.complete(job, { outcome: { type: 'failed', cause: 'transient', message }, usage: NO_USAGE, gates: [] });
  }

  /** Bills an attempt whose result does not count. `spent` is its total, and no part of that is billed twice. */
  async bill({ id, attempt }: Pick<HeldJob, 'id' | 'attempt'>, spent: Usage): Promise<void> {
    if (!isSpending(spent)) return;
    try {
      await this.engine.apply(runOfJob(id), { type: 'job-spent', job_id: id, attempt, spent }, { actor: 'slipway' });
    } catch (error) {
      if (!isPermanent(error) && !(error instanceof NotFound)) throw error;
      this.log.error({ job: id, ...spent, err: error }, 'What a job spent could not be billed to its run.');
    }
  }

  /** Takes back a job that waits for a worker, unless its run is at work or a worker has just claimed it. */
  async withdraw(job: OpenJob): Promise<void> {
    try {
      await this.engine.apply(job.runId, { type: 'job-unclaimed', job_id: job.id }, { actor: 'slipway', closes: job });
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
    }
  }

  /**
   * If the state machine cannot take the input, the run would wait for the job for ever. So this falls back on failing
   * the job with the reason, then on pausing the run, and at last on removing the job.
   */
  private async close(job: HeldJob, input: Input, actor: string): Promise<void> {
    const problem = await this.tryInput(job, input, actor);
    if (problem === null) return;
    const outcome: Outcome = {
      type: 'failed',
      cause: 'needs_person',
      message: `${problem} Resume to do the job again.`,
    };
    const usage = input.type === 'job-reported' ? input.report.usage : NO_USAGE;
    const report = { outcome, usage, gates: [] };
    const failure: Input = { type: 'job-reported', job_id: job.id, attempt: job.attempt, report };
    if ((await this.tryInput(job, failure, 'slipway')) === null) return;
    const pause: Input = { type: 'pause', at_once: true };
    if ((await this.tryInput(job, pause, 'slipway')) !== null) await this.jobs.remove(job.id);
  }

  /** Null if the input was applied, or the attempt no longer holds the job. Otherwise, why it can never be applied. */
  private async tryInput(job: HeldJob, input: Input, actor: string): Promise<string | null> {
    try {
      await this.engine.apply(job.runId, input, { actor, closes: job });
      return null;
    } catch (error) {
      if (!isPermanent(error)) throw error;
      if (input.type === 'job-reported') await this.bill(job, input.report.usage);
      if ((await this.jobs.find(job.id, job.queue))?.attempt !== job.attempt) return null;
      this.log.error({ run: job.runId, job: job.id, err: error }, 'The end of a job could not be applied to its run.');
      return error.message;
    }
  }
}
