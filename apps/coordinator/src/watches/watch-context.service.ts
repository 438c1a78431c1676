import { Inject, Injectable } from '@nestjs/common';
import { BadInput, Config, type IntakeEntry, isFinished, isWorking, type Repo } from '@slipway/contracts';
import {
  awaitsDeletion,
  followEntryOf,
  openRuns,
  type OtherPull,
  type Policy,
  policyOf,
  type RunView,
  viewOf,
  type Watch,
  type WatchContext,
  type WatchedPull,
  type WatchState,
} from '@slipway/workflow';
import { type CoordinatorOptions, OPTIONS } from '../options/options';
import { PullRunsRepository } from '../runs/pull-runs.repository';
import { RunsRepository } from '../runs/runs.repository';
import { intakesOf, watchIdOf } from './addresses';
import { WatchesRepository } from './watches.repository';

/** The configuration as it applies to one watch. */
export interface WatchSettings {
  config: Config;
  intake: IntakeEntry | null;
  bots: string[];
  policyOf: (pull: WatchedPull) => Policy;
}

const addressOnly = (location: string): Repo => ({ name: '', location, checkout: false, remote: null });

/** Gathers what a watch's decision needs to know of the configuration, of runs and of other watches. */
@Injectable()
export class WatchContextService {
  constructor(
    @Inject(RunsRepository) private readonly runs: RunsRepository,
    @Inject(PullRunsRepository) private readonly pullRuns: PullRunsRepository,
    @Inject(WatchesRepository) private readonly watches: WatchesRepository,
    @Inject(OPTIONS) private readonly server: CoordinatorOptions,
  ) {}

  /**
   * Files are read afresh, so that turning something off takes effect at once. On an embedded stack each pull request
   * goes by the file of its run. Rejects with BadInput if the watch's own file is faulty.
   */
  async settings(
    watch: WatchState,
    configFile: string | null,
    otherFiles: readonly (string | null)[],
  ): Promise<WatchSettings> {
    const own = await this.server.loadConfig();
    const intake = intakesOf(own).find(([url]) => watchIdOf(url) === watchIdOf(watch.url))?.[1] ?? null;
    const config = intake || configFile === null ? own : await this.server.loadConfig(configFile);
    const files = [...new Set(otherFiles)].filter((file) => file !== null);
    const others = new Map(
      await Promise.all(files.map(async (file) => [file, await this.unlessFaulty(file)] as const)),
    );
    const addresses = [watch.repo, addressOnly(watch.url), ...(intake ? [addressOnly(intake.repo)] : [])];
    const policies = new Map<string, Policy>();
    const policyFor = ({ inherited, ours, follow }: WatchedPull): Policy => {
      const file = inherited?.config_file ?? null;
      const key = JSON.stringify([file, inherited?.repo.location, ours, follow]);
      const applied = file === null ? own : (others.get(file) ?? null);
      const repos = [...addresses, ...(inherited ? [inherited.repo] : [])];
      const policy =
        policies.get(key) ??
        policyOf(followEntryOf(applied ?? Config.parse({}), repos), { ours, follow: follow && applied !== null });
      policies.set(key, policy);
      return policy;
    };
    return { config, intake, bots: followEntryOf(config, addresses).bots ?? [], policyOf: policyFor };
  }

  /** `attached` are the runs that the decision's inputs bring in, and the runs that come before those. */
  async context(
    watch: Watch,
    settings: WatchSettings,
    { time, attached }: { time: string; attached: string[] },
  ): Promise<WatchContext> {
    const { items } = watch;
    const pulls = items.filter((item) => item.kind === 'pull');
    const others = items.flatMap((item) => (item.kind === 'pull' ? item.after : (item.delivered?.run_id ?? [])));
    const [runs, otherPulls, branches, open_pulls] = await Promise.all([
      this.views([...items.flatMap(openRuns).map(({ id }) => id), ...attached]),
      this.otherPulls([...others, ...attached]),
      this.branchesInUse(pulls),
      this.watches.countOpenPulls(),
    ]);
    const { config, intake, policyOf } = settings;
    return {
      time,
      config: config.watch,
      intake,
      public_url: config.public_url,
      open_pulls,
      runs,
      pulls: otherPulls,
      branches_in_use: branches,
      policyOf,
    };
  }

  private async unlessFaulty(file: string): Promise<Config | null> {
    try {
      return await this.server.loadConfig(file);
    } catch (error) {
      if (error instanceof BadInput) return null;
      throw error;
    }
  }

  private async views(ids: string[]): Promise<Map<string, RunView>> {
    const stored = await this.runs.loadAll(ids);
    return new Map(stored.flatMap(({ id, run }) => (run.kind === 'change' ? [[id, viewOf(run)] as const] : [])));
  }

  private async otherPulls(runIds: string[]): Promise<Map<string, OtherPull>> {
    const others = new Map<string, OtherPull>();
    for (let wanted = runIds; wanted.length > 0;) {
      const found = [...(await this.pullRuns.pullsOf(wanted))];
      for (const [id, { pull }] of found) if (pull.header) others.set(id, { ...pull.header, below: pull.below });
      wanted = found.flatMap(([, { pull }]) => (pull.below === null || others.has(pull.below) ? [] : [pull.below]));
    }
    return others;
  }

  /** Only for the queues that have a branch to delete, since reading a queue with all its features is dear. */
  private async branchesInUse(pulls: readonly WatchedPull[]): Promise<Set<string>> {
    const merged = pulls.filter(awaitsDeletion);
    const queues = [...new Set(merged.flatMap(({ queue }) => queue ?? []))];
    const each = queues.map(async (queue) => {
      const { own, family } = await this.runs.loadFamily(queue);
      // A queue that is at work may start a feature on any of its branches.
      if (isWorking(own.run.state))
        return merged.filter((pull) => pull.queue === queue).map(({ header }) => header?.branch);
      const unattached = new Set((await this.pullRuns.unattached()).map(({ runId }) => runId));
      const building = family.filter(({ id, run }) => !isFinished(run.state) || unattached.has(id));
      return building.map(({ run }) => run.options.base);
    });
    return new Set((await Promise.all(each)).flat().filter((branch) => branch !== undefined));
  }
}
