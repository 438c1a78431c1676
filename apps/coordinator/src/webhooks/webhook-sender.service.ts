import { Inject, Injectable } from '@nestjs/common';
import type { Logger } from 'pino';
import { LOG } from '../options/options';
import { EventsRepository } from '../events/events.repository';
import { type RunBacklog, WebhooksRepository } from './webhooks.repository';
import { EndpointsService } from './endpoints.service';
import { type Failure, post, wants } from './message';

/** After this many events of one run, the backlogs of other runs get a turn. */
const EVENTS_PER_TURN = 100;
const LONGEST_WAIT_S = 600;
const GIVE_UP_MS = 3 * 86_400_000;

const UNREADABLE: Failure = { error: 'The configuration cannot be read', retryAfterS: 0 };

/** Doubles from a second, with up to a fifth added so that backlogs which failed together spread out. */
export function retryWaitS(failures: number, askedS: number, random: number): number {
  return Math.min(Math.max(2 ** failures * (1 + random / 5), askedS), LONGEST_WAIT_S);
}

/** Sends one run's events to one endpoint, each only after the one before it was accepted. */
@Injectable()
export class WebhookSender {
  constructor(
    @Inject(WebhooksRepository) private readonly store: WebhooksRepository,
    @Inject(EventsRepository) private readonly events: EventsRepository,
    @Inject(EndpointsService) private readonly endpoints: EndpointsService,
    @Inject(LOG) private readonly log: Logger,
  ) {}

  async send(backlog: RunBacklog, stopping: AbortSignal): Promise<void> {
    const entries = await this.endpoints.of(backlog.configFile);
    const entry = entries?.find(({ url }) => url === backlog.url);
    const events = await this.events.ofRun(
      backlog.runId,
      backlog.sent,
      Math.min(backlog.wanted - backlog.sent, EVENTS_PER_TURN),
    );
    // An endpoint that has left the configuration is sent nothing more.
    const wanted = events.filter(({ type }) => (entry ? wants(entry, type) : entries === null));
    let { failures } = backlog;
    for (const event of wanted) {
      if (stopping.aborted) return this.store.release(backlog);
      const failure = entry ? await post(entry, event, stopping) : UNREADABLE;
      if (failure && stopping.aborted) return this.store.release(backlog);
      if (failure) {
        // The rest of a URL is often a secret.
        const about = { endpoint: new URL(backlog.url).origin, event: event.id, error: failure.error };
        if (Date.now() - Date.parse(event.time) < GIVE_UP_MS) {
          this.log.warn(about, 'A webhook failed; it will be tried again.');
          return this.store.retryLater(
            backlog,
            failure.error,
            retryWaitS(failures, failure.retryAfterS, Math.random()),
          );
        }
        this.log.error(about, 'Gave up on a webhook, as its event is three days old.');
      }
      if (!(await this.store.markSent(backlog, Number(event.sequence)))) return;
      failures = 0;
    }
    await this.store.markSent(backlog, Number(events.at(-1)?.sequence ?? backlog.wanted));
    await this.store.release(backlog);
  }
}
