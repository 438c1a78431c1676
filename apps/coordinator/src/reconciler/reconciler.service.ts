import { Inject, Injectable } from '@nestjs/common';
import { CoordinatorBus } from '@slipway/bus';
import { messageOf } from '@slipway/contracts';
import type { Logger } from 'pino';
import { LOG } from '../options/options';
import { SweepTimer } from '../sweep-timer/sweep-timer.service';
import { JobSweep } from './job-sweep.service';
import { JobPublisher } from '../jobs/job-publisher.service';
import { TimerSweep } from './timer-sweep.service';
import { coalesced } from '../common/concurrency';

/** With nothing open, a sweep is only for what another coordinator left behind when it crashed. */
const IDLE_SWEEP_MS = 30_000;
const RETRY_MS = 1000;

/** Does whatever is due or was left undone. It sleeps until the next deadline, and the usual path never waits for it. */
@Injectable()
export class ReconcilerService {
  @Inject(SweepTimer) private readonly alarm!: SweepTimer;
  @Inject(CoordinatorBus) private readonly bus!: CoordinatorBus;
  @Inject(JobSweep) private readonly jobs!: JobSweep;
  @Inject(TimerSweep) private readonly timers!: TimerSweep;
  @Inject(JobPublisher) private readonly outbox!: JobPublisher;
  @Inject(LOG) private readonly log!: Logger;

  private readonly sweepSoon = coalesced(() => this.sweep());
  private sweeping = Promise.resolve();
  private dueAt = 0;
  private failing = false;

  start(): void {
    this.jobs.giveGrace();
    this.bus.onReconnect(() => {
      this.jobs.giveGrace();
      this.alarm.within(0);
    });
    this.alarm.start((dueAt) => {
      this.dueAt = dueAt;
      this.sweeping = this.sweepSoon();
    });
  }

  async stop(): Promise<void> {
    this.alarm.stop();
    await this.sweeping;
    await this.outbox.sendEvents();
  }

  private async sweep(): Promise<void> {
    const waits = await Promise.allSettled([this.jobs.look(this.dueAt), this.timers.fire()]);
    const failure = waits.find((wait) => wait.status === 'rejected');
    if (failure && !this.failing)
      this.log.warn({ error: messageOf(failure.reason) }, 'Could not reconcile; trying again.');
    if (failure || this.failing) this.jobs.giveGrace();
    this.failing = failure !== undefined;
    this.alarm.within(
      Math.min(IDLE_SWEEP_MS, ...waits.map((wait) => (wait.status === 'fulfilled' ? wait.value : RETRY_MS))),
    );
    if (!failure) void this.outbox.sendEvents();
  }
}
