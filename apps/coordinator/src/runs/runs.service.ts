import { Inject, Injectable } from '@nestjs/common';
import { BadInput, clip, oneLine, type RunPage, type RunSummary } from '@slipway/contracts';
import { NotFound } from '../common/errors';
import { PullRunsRepository } from './pull-runs.repository';
import { type RunFilter, RunListRepository } from './run-list.repository';
import { RunsRepository, type StoredFamily, type StoredRun } from './runs.repository';

/** Finds runs. Wherever a person names a run, the start of its id will do. */
@Injectable()
export class RunsService {
  constructor(
    @Inject(RunsRepository) private readonly runs: RunsRepository,
    @Inject(RunListRepository) private readonly runList: RunListRepository,
    @Inject(PullRunsRepository) private readonly pullRuns: PullRunsRepository,
  ) {}

  async list(filter: RunFilter): Promise<RunPage> {
    const page = await this.runList.page(filter);
    return { ...page, runs: await this.pullRuns.withPullStates(page.runs) };
  }

  async withPullState<Summary extends RunSummary>(summary: Summary): Promise<Summary> {
    const [updated = summary] = await this.pullRuns.withPullStates([summary]);
    return updated;
  }

  async resolveId(idPrefix: string): Promise<string> {
    const prefix = idPrefix.trim().toLowerCase();
    const [id, other] = /^[0-9a-f]+$/.test(prefix) ? await this.runs.idsStartingWith(prefix) : [];
    if (id === undefined)
      throw new NotFound(`There is no run "${clip(oneLine(idPrefix), 80)}"; \`slipway list\` shows the runs.`);
    if (other !== undefined)
      throw new BadInput(`"${prefix}" is the start of both ${id} and ${other}; give more of the id.`);
    return id;
  }

  async find(idPrefix: string): Promise<StoredRun> {
    return this.runs.load(await this.resolveId(idPrefix));
  }

  async findFamily(idPrefix: string): Promise<StoredFamily> {
    return this.runs.loadFamily(await this.resolveId(idPrefix));
  }
}
