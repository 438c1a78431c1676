import { Inject, Injectable } from '@nestjs/common';
import { CoordinatorBus } from '@slipway/bus';
import { SyncService } from '../knowledge/sync.service';
import { type Change, familyOf, type Written } from './decisions.repository';
import type { OpenJob } from '../jobs/jobs.repository';
import { SweepTimer } from '../sweep-timer/sweep-timer.service';
import { NoticesService } from '../bus/notices.service';
import { RunTelemetry } from './run-telemetry.service';
import { JobPublisher } from '../jobs/job-publisher.service';

/** Tells everyone whom a committed change concerns: workers first, since a run waits for them. */
@Injectable()
export class ChangePublisher {
  @Inject(CoordinatorBus) private readonly bus!: CoordinatorBus;
  @Inject(JobPublisher) private readonly outbox!: JobPublisher;
  @Inject(NoticesService) private readonly notices!: NoticesService;
  @Inject(RunTelemetry) private readonly observer!: RunTelemetry;
  @Inject(SweepTimer) private readonly alarm!: SweepTimer;
  @Inject(SyncService) private readonly sync!: SyncService;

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
