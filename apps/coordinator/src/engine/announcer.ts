import { Inject, Injectable } from '@nestjs/common';
import { CoordinatorBus } from '@slipway/bus';
import { KnowledgeSync } from '../knowledge/sync';
import { type Change, familyOf, type Written } from '../store/decision-store';
import type { OpenJob } from '../store/job-store';
import { Alarm } from './alarm';
import { Notices } from './notices';
import { Observer } from './observer';
import { Outbox } from './outbox';

/** Tells everyone whom a committed change concerns: workers first, since a run waits for them. */
@Injectable()
export class Announcer {
  @Inject(CoordinatorBus) private readonly bus!: CoordinatorBus;
  @Inject(Outbox) private readonly outbox!: Outbox;
  @Inject(Notices) private readonly notices!: Notices;
  @Inject(Observer) private readonly observer!: Observer;
  @Inject(Alarm) private readonly alarm!: Alarm;
  @Inject(KnowledgeSync) private readonly sync!: KnowledgeSync;

  async announce(changes: readonly Change[], written: Written, closed: OpenJob | null): Promise<void> {
    for (const job of written.cancelled) this.bus.cancel(job.queue, { job_id: job.id });
    for (const { wakeAt } of changes) if (wakeAt !== null) this.alarm.within(Date.parse(wakeAt) - Date.now());
    for (const { moments, configFile } of changes) this.sync.at(moments, configFile);
    const sending = this.sendJobs(changes, written);
    for (const change of changes) this.observer.observe(change, closed);
    await sending;
    const eventful = changes.filter(({ events }) => events.length > 0);
    for (const { run } of eventful) this.notices.send({ topic: 'events', id: run.id });
    if (eventful.length > 0) await this.outbox.sendEvents();
  }

  private async sendJobs(changes: readonly Change[], { withheld, cancelled }: Written): Promise<void> {
    const later = new Set(withheld.map(({ id }) => id));
    const jobs = changes.flatMap((change) => change.jobs).filter(({ input }) => !later.has(input.id));
    // A claim or a cancellation may have made room while the change was being written.
    const queues = [...new Set([...withheld, ...cancelled].map(({ queue }) => queue))];
    const lanes = changes.slice(0, 1).flatMap((change) => queues.map((queue) => ({ family: familyOf(change), queue })));
    await Promise.all([
      ...jobs.map((job) => this.outbox.sendNewJob(job)),
      ...lanes.map((lane) => this.outbox.sendWithheld(lane)),
    ]);
  }
}
