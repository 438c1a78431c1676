import { Inject, Injectable } from '@nestjs/common';
import { BadInput, type ItemRef, type Job, JOBS } from '@slipway/contracts';
import { webAddress } from '@slipway/forges';
import { decideWatch, newWatch, type Watch, type WatchInput, type WatchJob } from '@slipway/workflow';
import { KeyedMutex } from '../common/concurrency';
import { JobPublisher } from '../jobs/job-publisher.service';
import { type CoordinatorOptions, OPTIONS } from '../options/options';
import { PullRunsRepository } from '../runs/pull-runs.repository';
import { watchIdOf } from './addresses';
import { WatchContextService, type WatchSettings } from './watch-context.service';
import { WatchOrdersService } from './watch-orders.service';
import { type StoredWatch, WatchesRepository } from './watches.repository';

function newsOfJob({ job }: StoredWatch): WatchInput[] {
  if (job?.report) return [{ type: 'answered', outcome: job.report.outcome }];
  return job?.isGone ? [{ type: 'job-lost' }] : [];
}

/** The items that may not be active, and that the inputs are about. */
function itemsNamed({ state }: StoredWatch, inputs: readonly WatchInput[]): ItemRef[] {
  return inputs.flatMap((input): ItemRef[] => {
    if (input.type === 'attached') return [{ kind: 'pull', number: input.run.number }];
    if (input.type === 'unfollow') return [{ kind: 'pull', number: input.number }];
    if (input.type !== 'answered' || input.outcome.type !== 'done' || state.job?.kind !== 'poll') return [];
    const { changed, labelled } = JOBS.poll.output.parse(input.outcome.output);
    return [...changed, ...labelled.map((number) => ({ kind: 'issue' as const, number }))];
  });
}

function jobOf(
  { kind, ...asked }: WatchJob,
  { id, sequence, state }: StoredWatch,
  { config, bots }: WatchSettings,
): Job {
  const { forges, limits } = config;
  const common = { id: `${id}-${sequence}`, run_id: id, repo: state.repo, forges, limits, bots };
  return { kind, input: JOBS[kind].input.parse({ ...common, label: kind, ...asked }) } as Job;
}

/** The only writer of watches: it reads one, decides, writes if the watch is unchanged, and sends its job. */
@Injectable()
export class WatchesService {
  // The sequence of each write is what makes it safe. The mutex only saves retries within this coordinator.
  private readonly mutex = new KeyedMutex();

  constructor(
    @Inject(WatchesRepository) private readonly watches: WatchesRepository,
    @Inject(PullRunsRepository) private readonly pullRuns: PullRunsRepository,
    @Inject(WatchContextService) private readonly contexts: WatchContextService,
    @Inject(WatchOrdersService) private readonly orders: WatchOrdersService,
    @Inject(JobPublisher) private readonly publisher: JobPublisher,
    @Inject(OPTIONS) private readonly server: CoordinatorOptions,
  ) {}

  /** Brings the next look at a repository forward. It does nothing for one that is not watched. */
  async hurry({
    repository,
    items,
    commits,
  }: {
    repository: string;
    items: ItemRef[];
    commits: string[];
  }): Promise<void> {
    const id = watchIdOf(webAddress(repository, (await this.server.loadConfig()).forges) ?? repository);
    if (!(await this.watches.isIdle(id))) await this.apply(id, { type: 'hurry', items, commits });
  }

  /** Takes the watch as far as it can go. Rejects with BadInput while its configuration is faulty. */
  apply(id: string, input?: WatchInput): Promise<void> {
    return this.mutex.runExclusive(id, async () => {
      try {
        while (!(await this.tryToApply(id, input)));
      } catch (error) {
        if (error instanceof BadInput) await this.watches.release(id);
        throw error;
      }
    });
  }

  private async tryToApply(id: string, input: WatchInput | undefined): Promise<boolean> {
    const time = await this.watches.now();
    const before = await this.watches.load(id);
    const attached = input?.type === 'attached' ? input.run : null;
    if (!before || (attached && !(await this.pullRuns.isUnattached(attached.run_id)))) return true;
    // An action that is on its way must not outlive a person's word to stop.
    const takenBack: WatchInput[] = input?.type === 'unfollow' ? [{ type: 'job-lost' }] : [];
    const news = [...newsOfJob(before), ...takenBack, ...(input ? [input] : [])];
    const stored = await this.watches.items(id, itemsNamed(before, news));
    const items = stored.map(({ item }) => item);
    const state = before.wasIdle ? newWatch(before.state.url, before.state.repo, time) : before.state;
    const watch: Watch = { ...state, items };

    const configFile = attached ? attached.inherited.config_file : before.configFile;
    const files = items.map((item) => (item.kind === 'pull' ? (item.inherited?.config_file ?? null) : null));
    const settings = await this.contexts.settings(state, configFile, [...files, configFile]);
    const outcomes = await this.orders.carryOut(watch, settings);
    const newRuns = attached ? [attached.run_id, ...(attached.type === 'delivery' ? attached.after : [])] : [];
    const context = await this.contexts.context(watch, settings, { time, attached: newRuns });
    const decision = decideWatch(watch, [...outcomes, ...news], context);

    const job = decision.job && jobOf(decision.job, before, settings);
    const attaches = attached && { runId: attached.run_id, number: attached.number };
    if (!(await this.watches.save({ before, items: stored, decision, time, configFile, job, attaches }))) return false;
    if (job) await this.publisher.publishNew(job);
    return true;
  }
}
