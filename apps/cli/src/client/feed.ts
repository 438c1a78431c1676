import { CloudEvent, StoredTrace } from '@slipway/contracts';
import { createParser } from 'eventsource-parser';
import * as z from 'zod';
import { type Client, runPath, Unreachable } from './client';

interface FeedSource<Item> {
  path: string;
  query?: Record<string, string>;
  schema: z.ZodType<Item>;
  positionOf: (item: Item) => number;
}

/**
 * A run's events or traces, in order. It remembers its position, so each record is yielded once, across `stored`,
 * `live` and reconnections.
 */
export class Feed<Item> {
  private position = 0;

  constructor(
    private readonly client: Client,
    private readonly source: FeedSource<Item>,
  ) {}

  /** What is stored by now. */
  async *stored(): AsyncGenerator<Item> {
    for (;;) {
      const page = await this.client.withReconnect(() => this.client.json(z.array(this.source.schema), this.path()));
      const before = this.position;
      for (const item of page) if (this.advance(item)) yield item;
      if (this.position === before) return;
    }
  }

  /** What is stored and what comes, until `signal` aborts. */
  async *live(signal?: AbortSignal): AsyncGenerator<Item> {
    while (!signal?.aborted) {
      try {
        for await (const data of this.messages(signal)) {
          const item = this.source.schema.parse(JSON.parse(data));
          if (this.advance(item)) yield item;
        }
      } catch (error) {
        if (!(error instanceof Unreachable)) throw error;
      }
      if (!signal?.aborted) await this.client.recover();
    }
  }

  private async *messages(signal?: AbortSignal): AsyncGenerator<string> {
    const headers = { accept: 'text/event-stream', 'last-event-id': String(this.position) };
    const response = await this.client.request(this.path(), { headers, signal });
    const parsed: string[] = [];
    const parser = createParser({ onEvent: ({ data }) => void (data && parsed.push(data)) });
    try {
      for await (const text of response.setEncoding('utf8') as AsyncIterable<string>) {
        parser.feed(text);
        yield* parsed.splice(0);
      }
    } catch (error) {
      this.client.throwUnreachable(error);
    }
  }

  private path(): string {
    const query = new URLSearchParams({ ...this.source.query, after: String(this.position) });
    return `${this.source.path}?${query.toString()}`;
  }

  private advance(item: Item): boolean {
    const position = this.source.positionOf(item);
    if (position <= this.position) return false;
    this.position = position;
    return true;
  }
}

export function eventsOf(client: Client, id: string): Feed<CloudEvent> {
  return new Feed(client, {
    path: `${runPath(id)}/events`,
    schema: CloudEvent,
    positionOf: (event) => Number(event.sequence),
  });
}

export function allEvents(client: Client): Feed<CloudEvent> {
  return new Feed<CloudEvent>(client, {
    path: '/events',
    schema: CloudEvent,
    positionOf: (event) => z.coerce.number().parse(event.position),
  });
}

export function tracesOf(client: Client, id: string, { detail }: { detail: boolean }): Feed<StoredTrace> {
  const query = detail ? undefined : { detail: 'false' };
  return new Feed(client, {
    path: `${runPath(id)}/logs`,
    query,
    schema: StoredTrace,
    positionOf: (trace) => trace.position,
  });
}
