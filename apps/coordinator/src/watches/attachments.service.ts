import { Inject, Injectable } from '@nestjs/common';
import { parsePullUrl, webAddress } from '@slipway/forges';
import { attachmentOf, type ChangeRun, mergedBefore, newWatch } from '@slipway/workflow';
import { PullRunsRepository } from '../runs/pull-runs.repository';
import { RunsRepository } from '../runs/runs.repository';
import { watchedRepo, watchIdOf } from './addresses';
import { WatchesRepository } from './watches.repository';
import { WatchesService } from './watches.service';

interface Whereabouts {
  webUrl: string;
  gitUrl: string;
  number: number;
  url: string;
}

function whereaboutsOf({ pull_request, delivery, inspection, repo, settings }: ChangeRun): Whereabouts | null {
  const named = pull_request === null ? null : parsePullUrl(pull_request);
  const gitUrl = named ? `${named.repository}.git` : (inspection?.remotes?.base_url ?? repo.remote ?? repo.location);
  const webUrl = webAddress(named?.repository ?? inspection?.remotes?.forge_url ?? gitUrl, settings.forges);
  const pull = named ?? delivery?.pull_request;
  return pull && webUrl !== null ? { webUrl, gitUrl, number: pull.number, url: pull.url } : null;
}

/** Hands a run that has come to have a pull request to the watch of its repository. */
@Injectable()
export class AttachmentsService {
  constructor(
    @Inject(RunsRepository) private readonly runs: RunsRepository,
    @Inject(PullRunsRepository) private readonly pullRuns: PullRunsRepository,
    @Inject(WatchesRepository) private readonly store: WatchesRepository,
    @Inject(WatchesService) private readonly watches: WatchesService,
  ) {}

  async attach({ runId, isOld }: { runId: string; isOld: boolean }): Promise<void> {
    const { own, family } = await this.runs.loadFamily(runId);
    const { run } = own;
    const where = run.kind === 'change' ? whereaboutsOf(run) : null;
    if (run.kind !== 'change' || !where) return this.pullRuns.remove(runId);
    const { webUrl, gitUrl, number, url } = where;
    const id = watchIdOf(webUrl);
    await this.store.create(id, newWatch(webUrl, watchedRepo(webUrl, gitUrl), await this.store.now()));

    const after = mergedBefore(
      run,
      family.map((member) => member.run),
    );
    const place = {
      number,
      url,
      config_file: own.configFile,
      after,
      below: await this.below(id, run, after),
      is_old: isOld,
    };
    await this.watches.apply(id, { type: 'attached', run: attachmentOf(run, place) });
  }

  /** The run whose branch is this run's base. */
  private async below(watchId: string, { target }: ChangeRun, after: readonly string[]): Promise<string | null> {
    const earlier = [...(await this.pullRuns.pullsOf(after)).values()].filter((one) => one.watchId === watchId);
    const active = (await this.store.items(watchId, [])).flatMap(({ item }) => (item.kind === 'pull' ? [item] : []));
    const candidates = [...earlier.map(({ pull }) => pull), ...active.filter(({ ours }) => ours)];
    return candidates.find(({ header }) => header?.branch === target?.base_branch)?.run_id ?? null;
  }
}
