import { hostname } from 'node:os';
import type { QueueBus } from '@slipway/bus';
import { type Presence, PRESENCE_EVERY_MS } from '@slipway/contracts';
import type { Bench } from './attempt';
import { pause, unlessAborted } from './waiting';

const GOODBYE_MS = 1000;
const RETRY_MS = 10_000;

/** Tells the coordinators, again and again, that this worker serves a queue. No job depends on their hearing it. */
export class Beacon {
  private readonly closing = new AbortController();
  private readonly telling: Promise<unknown>;

  constructor(
    private readonly bus: QueueBus,
    private readonly bench: Bench,
  ) {
    this.telling = this.repeat('serving', bench.draining)
      .then(() => this.repeat('draining', this.closing.signal))
      .then(() => this.tell('stopped'));
  }

  async close(): Promise<void> {
    this.closing.abort();
    await unlessAborted(this.telling, AbortSignal.timeout(GOODBYE_MS));
  }

  private async repeat(state: Presence['state'], until: AbortSignal): Promise<void> {
    for (let misses = 0; !until.aborted;) {
      misses = (await this.tell(state)) ? 0 : misses + 1;
      await pause(misses === 0 ? PRESENCE_EVERY_MS : Math.min(100 * 2 ** misses, RETRY_MS), until);
    }
  }

  private tell(state: Presence['state']): Promise<boolean> {
    const { id, options } = this.bench;
    const { concurrency: slots, boot = null } = options;
    return this.bus.tellPresence({ type: 'presence', worker: id, host: hostname(), boot, slots, state });
  }
}
