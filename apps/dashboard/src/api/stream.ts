// Server-sent events over fetch, since EventSource cannot send a token.
import { createParser } from 'eventsource-parser';
import { isTransient, request } from './client';

/** The server sends a comment every 10 s, so a longer silence is a connection that died unnoticed. */
const IDLE_TIMEOUT_MS = 25_000;
const RETRY_MS = { first: 500, last: 5000 };

export interface Listener {
  /** The messages' data, parsed as JSON. None comes twice, and none is left out. */
  received(messages: unknown[]): void;
  connected(live: boolean): void;
  /** Asking again would not help, so the stream has ended. */
  failed(error: Error): void;
}

/** Reads a feed from where it last stopped, for as long as it is told to. */
export class Stream {
  private lastId: string | undefined;

  constructor(
    private readonly path: string,
    private readonly listener: Listener,
  ) {}

  async follow(signal: AbortSignal): Promise<void> {
    let waitMs = RETRY_MS.first;
    const opened = (): void => {
      waitMs = RETRY_MS.first;
      this.listener.connected(true);
    };
    while (!signal.aborted) {
      try {
        await this.read(signal, opened);
      } catch (error) {
        if (!isTransient(error)) return this.listener.failed(error as Error);
      }
      if (signal.aborted) return;
      this.listener.connected(false);
      await new Promise((resolve) => setTimeout(resolve, waitMs));
      waitMs = Math.min(waitMs * 2, RETRY_MS.last);
    }
  }

  private async read(stop: AbortSignal, opened: () => void): Promise<void> {
    const own = new AbortController();
    const watch = (): number => window.setTimeout(() => own.abort(), IDLE_TIMEOUT_MS);
    let watchdog = watch();
    try {
      const headers = {
        accept: 'text/event-stream',
        ...(this.lastId !== undefined && { 'last-event-id': this.lastId }),
      };
      const { body } = await request(this.path, { headers, signal: AbortSignal.any([stop, own.signal]) });
      const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
      opened();
      const messages: unknown[] = [];
      const parser = createParser({
        onEvent: ({ id, data }) => {
          messages.push(JSON.parse(data));
          this.lastId = id ?? this.lastId;
        },
      });
      for (;;) {
        // A connection that breaks is opened again, like one that ends.
        const chunk = await reader?.read().catch(() => null);
        if (!chunk || chunk.done || stop.aborted) return;
        clearTimeout(watchdog);
        watchdog = watch();
        parser.feed(chunk.value);
        if (messages.length > 0) this.listener.received(messages.splice(0));
      }
    } finally {
      clearTimeout(watchdog);
      own.abort();
    }
  }
}
