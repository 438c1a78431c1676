import { setTimeout as sleep } from 'node:timers/promises';
import { Inject, Injectable } from '@nestjs/common';
import { CoordinatorBus } from '@slipway/bus';
import { FORMAT_VERSION, type Job, type JobMessage, JOBS, messageOf, type Queue } from '@slipway/contracts';
import type { Tracer } from '@slipway/telemetry';
import type { Logger } from 'pino';
import { LOG } from '../options/options';
import { EventsRepository, type PlacedEvent } from '../events/events.repository';
import { JobsRepository, type Lane } from './jobs.repository';
import { SweepTimer } from '../sweep-timer/sweep-timer.service';
import { TRACER } from '../telemetry/telemetry.module';
import { coalesced, KeyedMutex } from '../common/concurrency';

const EVENTS_AT_ONCE = 500;
/** Events wait this long for others to go with, and so keep out of the way of the job that was sent with them. */
const GATHER_MS = 25;
const RETRY_MS = 1000;
/** How soon, and how often, the reconciler looks while any job is open. */
export const BUSY_SWEEP_MS = 5000;

/** Publishes what has been committed. It never rejects: the reconciler makes up for whatever fails here. */
@Injectable()
export class JobPublisher {
  @Inject(CoordinatorBus) private readonly bus!: CoordinatorBus;
  @Inject(EventsRepository) private readonly events!: EventsRepository;
  @Inject(JobsRepository) private readonly jobs!: JobsRepository;
  @Inject(SweepTimer) private readonly alarm!: SweepTimer;
  @Inject(TRACER) private readonly tracer!: Tracer;
  @Inject(LOG) private readonly log!: Logger;

  // Releases that ran at once would each fill the same room.
  private readonly releases = new KeyedMutex();

  /** Sends every event that NATS may not have yet. */
  readonly sendEvents: () => Promise<void> = coalesced(() => this.guarded('events', this.flush()));

  sendNewJob({ kind, input }: Job): Promise<void> {
    const message = { job_id: input.id, run_id: input.run_id, issue: 1, version: FORMAT_VERSION, kind, input };
    return this.sendJob(JOBS[kind].queue, message);
  }

  sendJob(queue: Queue, message: JobMessage): Promise<void> {
    this.alarm.within(BUSY_SWEEP_MS);
    const { job_id, run_id, issue, kind } = message;
    const attributes = { 'slipway.job.id': job_id, 'slipway.job.issue': issue, 'slipway.queue': queue };
    const span = this.tracer.start({ name: `send ${kind}`, role: 'producer', runId: run_id, attributes });
    const sending = this.bus.publishJob(queue, { ...message, traceparent: span.traceparent });
    return this.guarded(
      `job ${job_id}`,
      sending.finally(() => span.end()),
    );
  }

  /** Sends as many of a lane's withheld jobs as it has room for. */
  sendWithheld(lane: Lane): Promise<void> {
    const sending = this.releases
      .take(`${lane.family} ${lane.queue}`, () => this.jobs.release(lane))
      .then((messages) => Promise.all(messages.map((message) => this.sendJob(lane.queue, message))));
    return this.guarded(`the next jobs of run ${lane.family}`, sending);
  }

  private async flush(): Promise<void> {
    await sleep(GATHER_MS);
    while (this.bus.connected) {
      const events = await this.events.unsent(EVENTS_AT_ONCE);
      if (events.length === 0) return;
      const runIds = [...new Set(events.map((event) => event.subject))];
      await Promise.all(runIds.map((id) => this.sendInOrder(events.filter((event) => event.subject === id))));
      await this.events.markSent(events);
      if (events.length < EVENTS_AT_ONCE) return;
    }
  }

  // Each waits for the one before, so coordinators that send the same events at once make duplicates but never disorder.
  private async sendInOrder(events: PlacedEvent[]): Promise<void> {
    for (const event of events)
      await this.bus.publishEvent(event, `/api/v1/runs/${event.subject}/events/${Number(event.sequence)}/data`);
  }

  private async guarded(what: string, sending: Promise<unknown>): Promise<void> {
    try {
      await sending;
    } catch (error) {
      this.log.warn({ error: messageOf(error) }, `Could not publish ${what}; it will be tried again.`);
      this.alarm.within(RETRY_MS);
    }
  }
}
