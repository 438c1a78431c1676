import { setTimeout as sleep } from 'node:timers/promises';
import { Inject, Injectable, type OnApplicationBootstrap, type OnApplicationShutdown } from '@nestjs/common';
import { BadInput } from '@slipway/contracts';
import { ThrottledLog } from '@slipway/telemetry';
import { newWatch } from '@slipway/workflow';
import { NoticesService } from '../bus/notices.service';
import { coalesced } from '../common/concurrency';
import { ON_DEMAND_TOPIC } from '../jobs/on-demand-jobs.service';
import { type CoordinatorOptions, OPTIONS } from '../options/options';
import { PullRunsRepository } from '../runs/pull-runs.repository';
import { checkIntake, intakesOf, watchedRepo, watchIdOf } from './addresses';
import { AttachmentsService } from './attachments.service';
import { WatchesRepository } from './watches.repository';
import { WatchesService } from './watches.service';

/** The least time between two turns for the events of runs, which keeps the cost level however many there are. */
const PAUSE_MS = 250;
/** How often the configuration is read for a new intake. */
const INTAKE_MS = 5000;
const RETRY_MS = 2000;
/** A person has to mend a file, which takes longer. */
const FAULTY_FILE_MS = 30_000;
/** So that many old runs do not keep the watches waiting. */
const MAX_ATTACHMENTS = 20;

/** Has each watch decided when it is due. All is in the database, so any coordinator can take over from another. */
@Injectable()
export class WatchLoop implements OnApplicationBootstrap, OnApplicationShutdown {
  private readonly stopping = new AbortController();
  private readonly turn = coalesced(() => this.attempt('the watches', () => this.takeTurn()));
  /** When what has failed may be tried again. */
  private readonly retryAt = new Map<string, number>();
  private listening: Promise<unknown> = Promise.resolve();
  private timer: NodeJS.Timeout | undefined;
  private intakeReadAt = 0;

  constructor(
    @Inject(WatchesRepository) private readonly store: WatchesRepository,
    @Inject(PullRunsRepository) private readonly pullRuns: PullRunsRepository,
    @Inject(WatchesService) private readonly watches: WatchesService,
    @Inject(AttachmentsService) private readonly attachments: AttachmentsService,
    @Inject(NoticesService) private readonly notices: NoticesService,
    @Inject(ThrottledLog) private readonly failures: ThrottledLog,
    @Inject(OPTIONS) private readonly server: CoordinatorOptions,
  ) {}

  onApplicationBootstrap(): void {
    const { signal } = this.stopping;
    const listen = (topic: 'events' | typeof ON_DEMAND_TOPIC, pauseMs: number): Promise<unknown> =>
      this.notices.waitFor({ topic, id: null }, signal, async () => {
        await this.turn();
        // The sleep rejects only at a shutdown.
        await sleep(pauseMs, null, { signal }).catch(() => undefined);
        return null;
      });
    this.listening = Promise.all([listen('events', PAUSE_MS), listen(ON_DEMAND_TOPIC, 0)]);
  }

  async onApplicationShutdown(): Promise<void> {
    this.stopping.abort();
    await this.listening;
    await this.turn();
    clearTimeout(this.timer);
  }

  private async takeTurn(): Promise<void> {
    if (this.stopping.signal.aborted) return;
    await this.attempt('the intake', () => this.startIntakes());
    const runs = (await this.pullRuns.unattached()).filter(({ runId }) => this.mayTry(`run ${runId}`));
    for (const run of runs.slice(0, MAX_ATTACHMENTS))
      await this.attempt(`run ${run.runId}`, () => this.attachments.attach(run));
    const { ids, waitMs } = await this.store.due();
    const due = ids.filter((id) => this.mayTry(`watch ${id}`));
    for (const id of due) await this.attempt(`watch ${id}`, () => this.watches.apply(id));

    const retriesMs = [...this.retryAt.values()].map((at) => at - Date.now()).filter((ms) => ms > 0);
    const nextMs = runs.length + due.length > 0 ? 0 : Math.min(waitMs, ...retriesMs);
    clearTimeout(this.timer);
    // With no timer, the notices' own poll brings the next turn.
    if (nextMs < Infinity) this.timer = setTimeout(() => void this.turn(), nextMs);
  }

  private async startIntakes(): Promise<void> {
    if (Date.now() - this.intakeReadAt < INTAKE_MS) return;
    this.intakeReadAt = Date.now();
    const config = await this.server.loadConfig();
    for (const [url, { repo }] of intakesOf(config)) {
      const id = watchIdOf(url);
      await this.store.create(id, newWatch(url, watchedRepo(url, repo), await this.store.now()));
      if (await this.store.isIdle(id)) await this.watches.apply(id);
    }
    checkIntake(config, this.server.local);
  }

  private mayTry(what: string): boolean {
    return !this.stopping.signal.aborted && (this.retryAt.get(what) ?? 0) <= Date.now();
  }

  /** Keeps one failure from stopping the rest. */
  private async attempt(what: string, work: () => Promise<void>): Promise<void> {
    try {
      await work();
      this.retryAt.delete(what);
    } catch (error) {
      this.retryAt.set(what, Date.now() + (error instanceof BadInput ? FAULTY_FILE_MS : RETRY_MS));
      this.failures.warn({ part: what }, error, 'Could not watch a forge; trying again.');
    }
  }
}
