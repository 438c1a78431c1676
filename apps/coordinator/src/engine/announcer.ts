import { Inject, Injectable } from '@nestjs/common';
import { CoordinatorBus } from '@slipway/bus';
import { KnowledgeSync } from '../knowledge/sync';
import type { Change, Written } from '../store/decision-store';
import { Alarm } from './alarm';
import { Notices } from './notices';
import { Outbox } from './outbox';

/** Tells everyone whom a committed change concerns: workers first, since a run waits for them. */
@Injectable()
export class Announcer {
  @Inject(CoordinatorBus) private readonly bus!: CoordinatorBus;
  @Inject(Outbox) private readonly outbox!: Outbox;
  @Inject(Notices) private readonly notices!: Notices;
  @Inject(Alarm) private readonly alarm!: Alarm;
  @Inject(KnowledgeSync) private readonly sync!: KnowledgeSync;

  async announce(changes: readonly Change[], written: Written): Promise<void> {
    for (const job of written.cancelled) this.bus.cancel(job.queue, { job_id: job.id });
    for (const { wakeAt } of changes) if (wakeAt !== null) this.alarm.within(Date.parse(wakeAt) - Date.now());
    for (const { moments, configFile } of changes) this.sync.at(moments, configFile);
    await Promise.all(changes.flatMap(({ jobs }) => jobs.map((job) => this.outbox.sendNewJob(job))));
    const eventful = changes.filter(({ events }) => events.length > 0);
    for (const { run } of eventful) this.notices.send({ topic: 'events', id: run.id });
    if (eventful.length > 0) await this.outbox.sendEvents();
  }
}
