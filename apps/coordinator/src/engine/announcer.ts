import { Inject, Injectable } from '@nestjs/common';
import { CoordinatorBus } from '@slipway/bus';
import type { Change, Written } from '../store/decision-store';
import { Alarm } from './alarm';
import { Notices } from './notices';
import { Outbox } from './outbox';

/** Tells everyone whom a committed change concerns: workers first, since a run waits for them. */
@Injectable()
export class Announcer {
  constructor(
    @Inject(CoordinatorBus) private readonly bus: CoordinatorBus,
    @Inject(Outbox) private readonly outbox: Outbox,
    @Inject(Notices) private readonly notices: Notices,
    @Inject(Alarm) private readonly alarm: Alarm,
  ) {}

  async announce(change: Change, written: Written): Promise<void> {
    for (const job of written.cancelled) this.bus.cancel(job.queue, { job_id: job.id });
    if (change.wakeAt !== null) this.alarm.within(Date.parse(change.wakeAt) - Date.now());
    await Promise.all(change.jobs.map((job) => this.outbox.sendNewJob(job)));
    if (change.events.length === 0) return;
    this.notices.send({ topic: 'events', id: change.summary.id });
    await this.outbox.sendEvents();
  }
}
