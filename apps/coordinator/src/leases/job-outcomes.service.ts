import { Inject, Injectable } from '@nestjs/common';
import { isSpending, type JobReport, NO_USAGE, type Outcome, type Usage } from '@slipway/contracts';
import { type Input, runOfJob } from '@slipway/workflow';
import type { Logger } from 'pino';
import { isPermanent, NotFound, Refused } from '../common/errors';
import { LOG } from '../options/options';
import { type HeldJob, JobsRepository, type OpenJob } from '../jobs/jobs.repository';
import { EngineService } from '../engine/engine.service';
import { NoticesService } from '../bus/notices.service';

/** Ends a job: its outcome goes to its run or, for an errand, to the request that waits. */
@Injectable()
export class JobOutcomesService {
  constructor(
    @Inject(EngineService) private readonly engine: EngineService,
    @Inject(JobsRepository) private readonly jobs: JobsRepository,
    @Inject(NoticesService) private readonly notices: NoticesService,
    @Inject(LOG) private readonly log: Logger,
  ) {}

  async reported(job: HeldJob, report: JobReport): Promise<void> {
    const input: Input = { type: 'job-reported', job_id: job.id, attempt: job.attempt, report };
    if (job.deadline === null) return this.close(job, input, `worker:${job.queue}`);
    await this.jobs.answerErrand(job, report);
    this.notices.send({ topic: 'errand', id: job.id });
  }

  async lost(job: HeldJob): Promise<void> {
    if (job.deadline === null) return this.close(job, { type: 'job-lost', job_id: job.id }, 'slipway');
    const message = `Every ${job.queue} worker that took this request crashed; look at their logs.`;
    await this.reported(job, { outcome: { type: 'failed', cause: 'transient', message }, usage: NO_USAGE, gates: [] });
  }

  /** Bills an attempt whose result does not count. `spent` is its total, and no part of that is billed twice. */
  async spent({ id, attempt }: Pick<HeldJob, 'id' | 'attempt'>, spent: Usage): Promise<void> {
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

  /** An input that the state machine cannot take stops the run with the reason, where it would otherwise wait for ever. */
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

  /** Null once the job is no longer this attempt's; otherwise why the input can never be applied. */
  private async tryInput(job: HeldJob, input: Input, actor: string): Promise<string | null> {
    try {
      await this.engine.apply(job.runId, input, { actor, closes: job });
      return null;
    } catch (error) {
      if (!isPermanent(error)) throw error;
      if (input.type === 'job-reported') await this.spent(job, input.report.usage);
      if ((await this.jobs.find(job.id, job.queue))?.attempt !== job.attempt) return null;
      this.log.error({ run: job.runId, job: job.id, err: error }, 'The end of a job could not be applied to its run.');
      return error.message;
    }
  }
}
