import { Inject, Injectable } from '@nestjs/common';
import { CoordinatorBus } from '@slipway/bus';
import { messageOf } from '@slipway/contracts';
import type { Logger } from 'pino';
import { type CoordinatorOptions, LOG, OPTIONS } from '../options';
import { TraceStore } from '../store/trace-store';

const EVERY_MS = 3_600_000;

/** Applies `retention_days` to stored traces and to the streams. While the configuration cannot be read, it changes nothing. */
@Injectable()
export class Retention {
  private timer: NodeJS.Timeout | undefined;
  private applying = Promise.resolve();

  constructor(
    @Inject(TraceStore) private readonly traces: TraceStore,
    @Inject(CoordinatorBus) private readonly bus: CoordinatorBus,
    @Inject(OPTIONS) private readonly options: CoordinatorOptions,
    @Inject(LOG) private readonly log: Logger,
  ) {}

  start(): void {
    this.applying = this.apply();
    this.timer = setInterval(() => void (this.applying = this.apply()), EVERY_MS);
  }

  async stop(): Promise<void> {
    clearInterval(this.timer);
    await this.applying;
  }

  private async apply(): Promise<void> {
    try {
      const retentionMs = (await this.options.loadConfig()).limits.retention_days * 86_400_000;
      await this.bus.retain(retentionMs);
      await this.traces.removeBefore(new Date(Math.max(Date.now() - retentionMs, 0)));
    } catch (error) {
      this.log.warn({ error: messageOf(error) }, 'Could not apply the retention limit; trying again in an hour.');
    }
  }
}
