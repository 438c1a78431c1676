import { Inject, Injectable } from '@nestjs/common';
import { BadInput, type Bearer, type PullLife } from '@slipway/contracts';
import { lifeOf, policyOf } from '@slipway/workflow';
import { NotFound } from '../common/errors';
import { type PullOfRun, PullRunsRepository } from '../runs/pull-runs.repository';
import { RunsService } from '../runs/runs.service';
import { AttachmentsService } from './attachments.service';
import { WatchContextService } from './watch-context.service';
import { WatchesRepository } from './watches.repository';
import { WatchesService } from './watches.service';

/** A run's pull request, for the API. */
@Injectable()
export class PullsService {
  constructor(
    @Inject(RunsService) private readonly runs: RunsService,
    @Inject(PullRunsRepository) private readonly pullRuns: PullRunsRepository,
    @Inject(AttachmentsService) private readonly attachments: AttachmentsService,
    @Inject(WatchesRepository) private readonly store: WatchesRepository,
    @Inject(WatchContextService) private readonly contexts: WatchContextService,
    @Inject(WatchesService) private readonly watches: WatchesService,
  ) {}

  async life(idPrefix: string): Promise<PullLife> {
    const { watchId, pull } = await this.find(idPrefix);
    const watch = await this.store.load(watchId);
    if (!watch) throw new NotFound(`The pull request of run ${idPrefix} is not watched.`);
    try {
      const settings = await this.contexts.settings(watch.state, watch.configFile, [
        pull.inherited?.config_file ?? null,
      ]);
      return lifeOf(pull, settings.policyOf(pull), watch.state.trouble?.text ?? null);
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      return lifeOf(pull, policyOf({}, { ours: false, follow: false }), error.message);
    }
  }

  async unfollow(idPrefix: string, caller: Bearer): Promise<PullLife> {
    const { watchId, pull } = await this.find(idPrefix);
    if (pull.header?.state === 'open')
      await this.watches.apply(watchId, { type: 'unfollow', number: pull.number, by: caller.name });
    return this.life(idPrefix);
  }

  /** A run that has only just ended is attached first. */
  private async find(idPrefix: string): Promise<PullOfRun> {
    const id = await this.runs.resolveId(idPrefix);
    const waiting = (await this.pullRuns.unattached()).find(({ runId }) => runId === id);
    if (waiting) await this.attachments.attach(waiting);
    const found = (await this.pullRuns.pullsOf([id])).get(id);
    if (!found)
      throw new NotFound(`Run ${id} has no pull request of its own; \`slipway status ${id}\` shows what it has.`);
    return found;
  }
}
