import type { Readable } from 'node:stream';
import { Inject, Injectable } from '@nestjs/common';
import { CoordinatorBus } from '@slipway/bus';
import { BadInput, type BlobRef, clip, oneLine } from '@slipway/contracts';
import { detail } from '@slipway/workflow';
import { NotFound } from '../common/errors';
import { RunsRepository, type StoredRun } from './runs.repository';
import { RequestJobsService } from '../jobs/request-jobs.service';

/** Finds a run by its id or the start of it, and reads its work. */
@Injectable()
export class RunsService {
  constructor(
    @Inject(RunsRepository) private readonly runs: RunsRepository,
    @Inject(RequestJobsService) private readonly errands: RequestJobsService,
    @Inject(CoordinatorBus) private readonly bus: CoordinatorBus,
  ) {}

  async idOf(typed: string): Promise<string> {
    const prefix = typed.trim().toLowerCase();
    const [id, other] = /^[0-9a-f]+$/.test(prefix) ? await this.runs.idsStartingWith(prefix) : [];
    if (id === undefined)
      throw new NotFound(`There is no run "${clip(oneLine(typed), 80)}"; \`slipway list\` shows the runs.`);
    if (other !== undefined)
      throw new BadInput(`"${prefix}" is the start of both ${id} and ${other}; give more of the id.`);
    return id;
  }

  async find(typed: string): Promise<StoredRun> {
    return this.runs.load(await this.idOf(typed));
  }

  /** Empty while the run has made no commit. */
  async diff(typed: string): Promise<Readable | string> {
    const { run } = await this.find(typed);
    const patch = await this.errands.patch(run);
    return patch === null ? '' : this.blob(patch, 'The diff was lost on its way; ask again.');
  }

  async bundle(typed: string): Promise<Readable> {
    const { run } = await this.find(typed);
    const bundle = detail(run).head?.bundle;
    if (!bundle) throw new NotFound(`Run ${run.id} has no commit that the repository lacks, so it has no bundle.`);
    return this.blob(bundle, `The work of run ${run.id} is no longer stored; run it again with --fresh.`);
  }

  private async blob(ref: BlobRef, ifGone: string): Promise<Readable> {
    const content = await this.bus.readBlob(ref);
    if (!content) throw new NotFound(ifGone);
    return content;
  }
}
