import { once } from 'node:events';
import type { ServerResponse } from 'node:http';
import { Inject, Injectable } from '@nestjs/common';
import { messageOf } from '@slipway/contracts';
import type { FastifyReply } from 'fastify';
import type { Logger } from 'pino';
import { z } from 'zod';
import { parseRequest } from '../api/parse-request';
import { type Interest, Notices } from '../engine/notices';
import { LOG } from '../options';
import { Position } from './queries';

const KEEP_ALIVE_MS = 10_000;

const StreamHeaders = z.object({ 'last-event-id': Position.optional() });

/** Records that only grow at their end. */
export interface Feed<Item> extends Interest {
  after: number;
  limit: number;
  read(after: number): Promise<Item[]>;
  positionOf(item: Item): number;
}

/** Answers with a page of a feed or, if the client asks for that, with server-sent events. Both come from the database. */
@Injectable()
export class Feeds {
  private readonly streams = new Set<ServerResponse>();

  constructor(
    @Inject(Notices) private readonly notices: Notices,
    @Inject(LOG) private readonly log: Logger,
  ) {}

  async answer<Item>(reply: FastifyReply, feed: Feed<Item>): Promise<void> {
    const { headers } = reply.request;
    if (!/text\/event-stream/i.test(headers.accept ?? '')) return void reply.send(await feed.read(feed.after));
    const after = parseRequest(StreamHeaders, headers)['last-event-id'] ?? feed.after;
    const response = reply.hijack().raw;
    if (response.destroyed) return;
    response.writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-store', 'x-accel-buffering': 'no' });
    const keepAlive = (): boolean => response.writableEnded || response.write(': keep-alive\n\n');
    const timer = setInterval(keepAlive, KEEP_ALIVE_MS);
    const closed = new AbortController();
    response.once('close', () => closed.abort());
    this.streams.add(response);
    try {
      keepAlive();
      await this.stream(response, { ...feed, after }, closed.signal);
    } catch (error) {
      if (!closed.signal.aborted) this.log.warn({ error: messageOf(error) }, 'Ended a stream; its client can resume it.');
    } finally {
      clearInterval(timer);
      this.streams.delete(response);
      response.end();
    }
  }

  stop(): void {
    for (const response of this.streams) response.end();
  }

  private async stream<Item>(response: ServerResponse, feed: Feed<Item>, signal: AbortSignal): Promise<void> {
    let { after } = feed;
    await this.notices.until(feed, signal, async () => {
      let items: Item[];
      do {
        items = await feed.read(after);
        for (const item of items) {
          if (response.writableEnded || signal.aborted) return true;
          after = feed.positionOf(item);
          if (!response.write(`id: ${after}\ndata: ${JSON.stringify(item)}\n\n`)) await once(response, 'drain', { signal });
        }
      } while (items.length === feed.limit);
      return null;
    });
  }
}
