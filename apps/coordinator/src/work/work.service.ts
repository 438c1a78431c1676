import { randomUUID } from 'node:crypto';
import type { Readable } from 'node:stream';
import { Inject, Injectable } from '@nestjs/common';
import { CoordinatorBus } from '@slipway/bus';
import { type BlobRef, type JobOutput, JOBS } from '@slipway/contracts';
import { isSameIssue } from '@slipway/forges';
import { type ChangeRun, detail, onDemandJob, type OnDemandRequest, type Run, stillStands } from '@slipway/workflow';
import { NotFound, Refused } from '../common/errors';
import { OnDemandJobsService } from '../jobs/on-demand-jobs.service';
import { PullRunsRepository } from '../runs/pull-runs.repository';

/** The coordinator runs no git, so it asks a delivery worker for whatever needs the repository. */
@Injectable()
export class WorkService {
  constructor(
    @Inject(OnDemandJobsService) private readonly onDemandJobs: OnDemandJobsService,
    @Inject(CoordinatorBus) private readonly bus: CoordinatorBus,
    @Inject(PullRunsRepository) private readonly pullRuns: PullRunsRepository,
  ) {}

  /** Whether the run's branch or pull request is merged or still at a tested commit, and its issue reads as it did. */
  async isStillDelivered(run: ChangeRun): Promise<boolean> {
    const tested = (await this.pullRuns.pullsOf([run.id])).get(run.id)?.pull.tested.map(({ head }) => head) ?? [];
    const output = await this.askWorker(run, { kind: 'confirm', tested });
    if (output === null) return false;
    const { stands, issue } = JOBS.confirm.output.parse(output);
    const before = run.inspection?.issue;
    if (!stands || !before || run.origin?.issue) return stands;
    return !('error' in before) && issue !== null && isSameIssue(before, issue);
  }

  /** For a revision or a check: whether its branch is as the run left it, with nothing new to act on. */
  async stillStands(run: ChangeRun): Promise<boolean> {
    return stillStands(run, JOBS.inspect.output.parse(await this.askWorker(run, { kind: 'inspect' })));
  }

  /** Empty while the run has made no commit. */
  async diff(run: Run): Promise<Readable | string> {
    const output = await this.askWorker(run, { kind: 'diff' });
    const patch = output === null ? null : JOBS.diff.output.parse(output).patch;
    return patch === null ? '' : this.readBlob(patch, 'The diff was lost on its way; ask again.');
  }

  async bundle(run: Run): Promise<Readable> {
    const bundle = detail(run).head?.bundle;
    if (!bundle) throw new NotFound(`Run ${run.id} has no commit that the repository lacks, so it has no bundle.`);
    return this.readBlob(bundle, `The work of run ${run.id} is no longer stored; run it again with --fresh.`);
  }

  async cleanUp(run: Run, force: boolean): Promise<JobOutput<'cleanup'>> {
    const output = await this.askWorker(run, { kind: 'cleanup', force });
    if (output === null)
      throw new Refused(`Run ${run.id} is ${run.state} and has delivered nothing, so nothing is to be removed.`);
    return JOBS.cleanup.output.parse(output);
  }

  /** Null if the run has no work that the request could be about. */
  private async askWorker(run: Run, request: OnDemandRequest): Promise<unknown> {
    const job = onDemandJob(run, `${run.id}-${randomUUID()}`, request);
    return job ? this.onDemandJobs.execute(job) : null;
  }

  private async readBlob(ref: BlobRef, messageIfGone: string): Promise<Readable> {
    const content = await this.bus.readBlob(ref);
    if (!content) throw new NotFound(messageIfGone);
    return content;
  }
}
