import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Inject, Injectable } from '@nestjs/common';
import { messageOf } from '@slipway/contracts';
import type { Logger } from 'pino';
import { NoticesService } from '../bus/notices.service';
import { coalesced } from '../common/concurrency';
import { LOG } from '../options/options';
import { type Lane, WebhooksRepository } from './webhooks.repository';
import { WebhookSender } from './webhook-sender.service';
import { EndpointsService } from './endpoints.service';

/** Each endpoint has its own, so one that hangs takes nothing from the others. */
const LANES_AT_ONCE = 8;
/** The least time between two looks for new events, which keeps the cost level however many there are. */
const PAUSE_MS = 250;
const SHORTEST_WAIT_MS = 20;

/**
 * Follows the stored events, notes in the database what each endpoint is owed, and has that sent.
 * No run waits for any of it, and any coordinator can take over what another has left.
 */
@Injectable()
export class WebhookDispatcher {
  @Inject(WebhooksRepository) private readonly store!: WebhooksRepository;
  @Inject(EndpointsService) private readonly endpoints!: EndpointsService;
  @Inject(WebhookSender) private readonly courier!: WebhookSender;
  @Inject(NoticesService) private readonly notices!: NoticesService;
  @Inject(LOG) private readonly log!: Logger;

  private readonly stopping = new AbortController();
  private readonly serving = new Map<Lane, Promise<void>>();
  private readonly dispatch = coalesced(() => this.guarded(this.startDueLanes()));
  private following: Promise<unknown> = Promise.resolve();
  private timer: NodeJS.Timeout | undefined;

  start(): void {
    const { signal } = this.stopping;
    setMaxListeners(0, signal);
    // So that there is something to go by, should the file be spoilt later.
    void this.endpoints.of(null);
    this.following = this.notices.until({ topic: 'events', id: null }, signal, async () => {
      await this.guarded(this.noteNews());
      await sleep(PAUSE_MS, null, { signal }).catch(() => undefined);
      return null;
    });
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await this.following;
    await this.dispatch();
    clearTimeout(this.timer);
    await Promise.all(this.serving.values());
  }

  private async noteNews(): Promise<void> {
    for (let more = true; more && !this.stopping.signal.aborted;) {
      const news = await this.store.news();
      if (news) {
        // A changed file applies to the next run, from its first event.
        const starting = new Set(news.stretches.filter(({ sent }) => sent === 0).map(({ configFile }) => configFile));
        await Promise.all([...starting].map((file) => this.endpoints.of(file, { afresh: true })));
        const owed = news.stretches.map(async (stretch) =>
          ((await this.endpoints.of(stretch.configFile)) ?? []).map(({ url }) => ({ ...stretch, url })),
        );
        await this.store.owe(news, (await Promise.all(owed)).flat());
      }
      await this.dispatch();
      more = news?.more ?? false;
    }
  }

  private async startDueLanes(): Promise<void> {
    if (this.stopping.signal.aborted) return;
    let soonestMs = Infinity;
    for (const { url, waitMs } of await this.store.endpoints()) {
      const free = LANES_AT_ONCE - [...this.serving.keys()].filter((lane) => lane.url === url).length;
      if (free <= 0) continue;
      if (waitMs <= 0) for (const lane of await this.store.claim(url, free)) this.serve(lane);
      soonestMs = Math.min(soonestMs, waitMs);
    }
    clearTimeout(this.timer);
    if (soonestMs < Infinity)
      this.timer = setTimeout(() => void this.dispatch(), Math.max(soonestMs, SHORTEST_WAIT_MS));
  }

  private serve(lane: Lane): void {
    const served = this.guarded(this.courier.serve(lane, this.stopping.signal)).then(() => {
      this.serving.delete(lane);
      void this.dispatch();
    });
    this.serving.set(lane, served);
  }

  private async guarded(work: Promise<void>): Promise<void> {
    await work.catch((error: unknown) =>
      this.log.warn({ error: messageOf(error) }, 'Could not send webhooks; trying again.'),
    );
  }
}
