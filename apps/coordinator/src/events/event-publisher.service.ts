import { setTimeout as sleep } from 'node:timers/promises';
import { Inject, Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { CoordinatorBus } from '@slipway/bus';
import { ThrottledLog } from '@slipway/telemetry';
import { coalesced } from '../common/concurrency';
import { RETRY_SWEEP_MS, SweepTimer } from '../sweep-timer/sweep-timer.service';
import { EventsRepository, type StoredEvent } from './events.repository';

const BATCH_SIZE = 500;
/** Events wait this long, so that several go in one batch and none delays the job that was committed with it. */
const BATCH_WAIT_MS = 25;

/** Publishes the events in the outbox to NATS. */
@Injectable()
export class EventPublisher implements OnApplicationShutdown {
  /** Never rejects: after a failure the events stay in the outbox, and the reconciler calls this again. */
  readonly flush: () => Promise<void> = coalesced(() =>
    this.publishOutbox().catch((error: unknown) => {
      this.failures.warn({}, error, 'Could not publish events; it will be tried again.');
      this.sweepTimer.sweepWithin(RETRY_SWEEP_MS);
    }),
  );

  constructor(
    @Inject(EventsRepository) private readonly events: EventsRepository,
    @Inject(CoordinatorBus) private readonly bus: CoordinatorBus,
    @Inject(SweepTimer) private readonly sweepTimer: SweepTimer,
    @Inject(ThrottledLog) private readonly failures: ThrottledLog,
  ) {}

  onApplicationShutdown(): Promise<void> {
    return this.flush();
  }

  private async publishOutbox(): Promise<void> {
    await sleep(BATCH_WAIT_MS);
    while (this.bus.connected) {
      const events = await this.events.unpublished(BATCH_SIZE);
      if (events.length === 0) return;
      const runIds = [...new Set(events.map((event) => event.subject))];
      await Promise.all(runIds.map((id) => this.publishInOrder(events.filter((event) => event.subject === id))));
      await this.events.markPublished(events);
      if (events.length < BATCH_SIZE) return;
    }
  }

  /** Each event waits for the one before it, so coordinators that publish at once make duplicates but keep order. */
  private async publishInOrder(events: StoredEvent[]): Promise<void> {
    for (const event of events)
      await this.bus.publishEvent(event, `/api/v1/runs/${event.subject}/events/${Number(event.sequence)}/data`);
  }
}
