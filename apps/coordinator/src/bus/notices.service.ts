import { Inject, Injectable } from '@nestjs/common';
import { CoordinatorBus } from '@slipway/bus';
import type { Notice } from '@slipway/contracts';

/** A notice can be lost, so a watcher that gets none checks again after this long. */
const POLL_MS = 10_000;

/** Which notices to wake for. With a null `id`, all those of the topic. */
export interface NoticeFilter {
  topic: Notice['topic'];
  id: string | null;
}

/** Wakes the requests that wait for something new in the database, on whichever coordinator they are. */
@Injectable()
export class NoticesService {
  private readonly watchers = new Map<string, Set<() => void>>();

  constructor(@Inject(CoordinatorBus) private readonly bus: CoordinatorBus) {
    bus.onNotice((notice) => this.wake(notice));
    bus.onReconnect(() => this.watchers.forEach((watchers) => watchers.forEach((wake) => wake())));
  }

  send(notice: Notice): void {
    if (this.bus.connected) this.bus.notify(notice);
    else this.wake(notice);
  }

  /** Calls `check` at once, and again after each notice, until it finds something or the signal aborts. */
  async waitFor<Found>(
    { topic, id }: NoticeFilter,
    signal: AbortSignal,
    check: () => Promise<Found | null>,
  ): Promise<Found | null> {
    const key = `${topic} ${id ?? ''}`;
    let wake = (): void => undefined;
    const watcher = (): void => wake();
    const watchers = this.watchers.get(key) ?? new Set();
    this.watchers.set(key, watchers.add(watcher));
    signal.addEventListener('abort', watcher);
    const timer = setInterval(watcher, POLL_MS);
    try {
      while (!signal.aborted) {
        // Made before the check, so that a notice that comes during the check is not missed.
        const woken = new Promise<void>((resolve) => (wake = resolve));
        const found = await check();
        if (found !== null) return found;
        await woken;
      }
      return null;
    } finally {
      clearInterval(timer);
      signal.removeEventListener('abort', watcher);
      watchers.delete(watcher);
      if (watchers.size === 0) this.watchers.delete(key);
    }
  }

  private wake({ topic, id }: Notice): void {
    for (const key of [`${topic} ${id}`, `${topic} `]) this.watchers.get(key)?.forEach((wake) => wake());
  }
}
