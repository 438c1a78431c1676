import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Inject, Injectable, type OnApplicationBootstrap, type OnApplicationShutdown } from '@nestjs/common';
import { ThrottledLog } from '@slipway/telemetry';
import { NoticesService } from '../bus/notices.service';
import { coalesced } from '../common/concurrency';
import { type RunBacklog, WebhooksRepository } from './webhooks.repository';
import { WebhookSender } from './webhook-sender.service';
import { EndpointsService } from './endpoints.service';

/** For each endpoint, so one that hangs takes nothing from the others. */
const MAX_CONCURRENT_RUNS = 8;
/** The least time between two checks for new events, which keeps the cost level however many there are. */
const PAUSE_MS = 250;
const SHORTEST_WAIT_MS = 20;

/**
 * Follows the stored events, adds them to each endpoint's backlogs in the database, and has the backlogs sent.
 * No run waits for any of it, and any coordinator can take over what another has left.
 */
@Injectable()
export class WebhookDispatcher implements OnApplicationBootstrap, OnApplicationShutdown {
  private readonly stopping = new AbortController();
  private readonly sending = new Map<RunBacklog, Promise<void>>();
  private readonly dispatch = coalesced(() => this.logFailure(this.sendDueBacklogs()));
  private following: Promise<unknown> = Promise.resolve();
  private timer: NodeJS.Timeout | undefined;

  constructor(
    @Inject(WebhooksRepository) private readonly store: WebhooksRepository,
    @Inject(EndpointsService) private readonly endpoints: EndpointsService,
    @Inject(WebhookSender) private readonly sender: WebhookSender,
    @Inject(NoticesService) private readonly notices: NoticesService,
    @Inject(ThrottledLog) private readonly failures: ThrottledLog,
  ) {}

  onApplicationBootstrap(): void {
    const { signal } = this.stopping;
    setMaxListeners(0, signal);
    // Read now, so that the endpoints are known even if the file is broken later.
    void this.endpoints.of(null);
    this.following = this.notices.waitFor({ topic: 'events', id: null }, signal, async () => {
      await this.logFailure(this.enqueueNewEvents());
      // The sleep rejects only at a shutdown.
      await sleep(PAUSE_MS, null, { signal }).catch(() => undefined);
      return null;
    });
  }

  async onApplicationShutdown(): Promise<void> {
    this.stopping.abort();
    await this.following;
    await this.dispatch();
    clearTimeout(this.timer);
    await Promise.all(this.sending.values());
  }

  private async enqueueNewEvents(): Promise<void> {
    for (let more = true; more && !this.stopping.signal.aborted;) {
      const batch = await this.store.newEvents();
      if (batch) {
        // A changed file applies to the next run, from its first event.
        const starting = new Set(batch.ranges.filter(({ sent }) => sent === 0).map(({ configFile }) => configFile));
        await Promise.all([...starting].map((file) => this.endpoints.of(file, { afresh: true })));
        const backlogs = batch.ranges.map(async (range) =>
          ((await this.endpoints.of(range.configFile)) ?? []).map(({ url }) => ({ ...range, url })),
        );
        await this.store.enqueue(batch, (await Promise.all(backlogs)).flat());
      }
      await this.dispatch();
      more = batch?.more ?? false;
    }
  }

  private async sendDueBacklogs(): Promise<void> {
    if (this.stopping.signal.aborted) return;
    let soonestMs = Infinity;
    for (const { url, waitMs } of await this.store.pendingEndpoints()) {
      const free = MAX_CONCURRENT_RUNS - [...this.sending.keys()].filter((backlog) => backlog.url === url).length;
      if (free <= 0) continue;
      if (waitMs <= 0) for (const backlog of await this.store.claimDue(url, free)) this.startSending(backlog);
      soonestMs = Math.min(soonestMs, waitMs);
    }
    clearTimeout(this.timer);
    if (soonestMs < Infinity)
      this.timer = setTimeout(() => void this.dispatch(), Math.max(soonestMs, SHORTEST_WAIT_MS));
  }

  private startSending(backlog: RunBacklog): void {
    const sent = this.logFailure(this.sender.send(backlog, this.stopping.signal)).then(() => {
      this.sending.delete(backlog);
      void this.dispatch();
    });
    this.sending.set(backlog, sent);
  }

  private async logFailure(work: Promise<void>): Promise<void> {
    await work.catch((error: unknown) => this.failures.warn({}, error, 'Could not send webhooks; trying again.'));
  }
}
