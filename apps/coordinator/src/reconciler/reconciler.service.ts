import { Inject, Injectable, type OnApplicationBootstrap, type OnApplicationShutdown } from '@nestjs/common';
import { CoordinatorBus } from '@slipway/bus';
import { coalesced } from '../common/concurrency';
import { EventPublisher } from '../events/event-publisher.service';
import { LeaseGrace } from '../leases/lease-grace.service';
import { SweepTimer } from '../sweep-timer/sweep-timer.service';
import { isolate } from './isolate';
import { JobSweep } from './job-sweep.service';
import { TimerSweep } from './timer-sweep.service';

/** With nothing open, a sweep is only for what another coordinator left behind when it crashed. */
const IDLE_SWEEP_MS = 30_000;

/** Does whatever is due or was left undone. It sleeps until the next deadline, and a healthy run never waits for it. */
@Injectable()
export class ReconcilerService implements OnApplicationBootstrap, OnApplicationShutdown {
  private readonly sweepSoon = coalesced(() => this.sweep());
  private sweeping = Promise.resolve();
  private dueAt = 0;

  constructor(
    @Inject(SweepTimer) private readonly sweepTimer: SweepTimer,
    @Inject(JobSweep) private readonly jobs: JobSweep,
    @Inject(TimerSweep) private readonly timers: TimerSweep,
    @Inject(EventPublisher) private readonly events: EventPublisher,
    @Inject(LeaseGrace) private readonly grace: LeaseGrace,
    @Inject(CoordinatorBus) private readonly bus: CoordinatorBus,
  ) {}

  onApplicationBootstrap(): void {
    this.grace.restart();
    this.bus.onReconnect(() => {
      this.grace.restart();
      this.sweepTimer.sweepWithin(0);
    });
    this.sweepTimer.start((dueAt) => {
      this.dueAt = dueAt;
      this.sweeping = this.sweepSoon();
    });
  }

  async onApplicationShutdown(): Promise<void> {
    this.sweepTimer.stop();
    await this.sweeping;
  }

  private async sweep(): Promise<void> {
    const waitsMs = await Promise.all([
      isolate(this.grace, { part: 'jobs' }, this.jobs.sweep(this.dueAt)),
      isolate(this.grace, { part: 'timers' }, this.timers.sweep()),
    ]);
    this.sweepTimer.sweepWithin(Math.min(IDLE_SWEEP_MS, ...waitsMs));
    void this.events.flush();
  }
}
