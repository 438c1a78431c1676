import { Inject, Injectable, type OnApplicationBootstrap, type OnApplicationShutdown } from '@nestjs/common';
import { CoordinatorBus } from '@slipway/bus';
import { type BlobRef, messageOf } from '@slipway/contracts';
import type { Logger } from 'pino';
import { type CoordinatorOptions, LOG, OPTIONS } from '../options/options';
import { RunsRepository } from '../runs/runs.repository';
import { TracesRepository } from '../traces/traces.repository';
import { WorkersRepository } from '../workers/workers.repository';
import { coalesced } from '../common/concurrency';

const EVERY_MS = 3_600_000;

/** Applies `retention_days` to blobs, traces and the streams. It removes nothing while the configuration is faulty. */
@Injectable()
export class RetentionService implements OnApplicationBootstrap, OnApplicationShutdown {
  private readonly stopping = new AbortController();
  private readonly applySoon = coalesced(() => this.apply());
  private timer: NodeJS.Timeout | undefined;
  private applying = Promise.resolve();

  constructor(
    @Inject(RunsRepository) private readonly runs: RunsRepository,
    @Inject(TracesRepository) private readonly traces: TracesRepository,
    @Inject(WorkersRepository) private readonly workers: WorkersRepository,
    @Inject(CoordinatorBus) private readonly bus: CoordinatorBus,
    @Inject(OPTIONS) private readonly options: CoordinatorOptions,
    @Inject(LOG) private readonly log: Logger,
  ) {}

  onApplicationBootstrap(): void {
    this.applying = this.applySoon();
    this.timer = setInterval(() => void (this.applying = this.applySoon()), EVERY_MS);
  }

  async onApplicationShutdown(): Promise<void> {
    clearInterval(this.timer);
    this.stopping.abort();
    await this.applying;
  }

  private async apply(): Promise<void> {
    const { signal } = this.stopping;
    try {
      const retentionMs = (await this.options.loadConfig()).limits.retention_days * 86_400_000;
      const before = new Date(Math.max(Date.now() - retentionMs, 0));
      await this.bus.retain(retentionMs);
      await this.workers.removeSilent();
      await this.traces.removeBefore(before, signal);
      const blobs = await this.bus.pruneBlobs({ before, signal, isNeeded: this.neededByLiveRun(before) });
      if (blobs > 0) this.log.info({ blobs }, 'Removed the bundles of runs that ended long ago.');
    } catch (error) {
      if (signal.aborted) return;
      this.log.warn({ error: messageOf(error) }, 'Could not apply the retention limit; trying again in an hour.');
    }
  }

  /** A blob's name starts with the id of the run that stored it. */
  private neededByLiveRun(before: Date): (ref: BlobRef) => Promise<boolean> {
    let borrowed: Set<BlobRef> | undefined;
    return async (ref) => {
      const owner = /^\w*/.exec(ref)?.[0] ?? '';
      return (await this.runs.isLive(owner, before)) || (borrowed ??= await this.runs.borrowedBlobs(before)).has(ref);
    };
  }
}
