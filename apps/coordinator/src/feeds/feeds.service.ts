import { once } from 'node:events';
import type { ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { Inject, Injectable, type OnModuleDestroy } from '@nestjs/common';
import { messageOf } from '@slipway/contracts';
import type { FastifyReply } from 'fastify';
import type { Logger } from 'pino';
import * as z from 'zod';
import { parseRequest } from '../common/zod.pipe';
import { type NoticeFilter, NoticesService } from '../bus/notices.service';
import { LOG } from '../options/options';
import { Position } from '../common/queries';

const KEEP_ALIVE_MS = 10_000;
/** Small records go out together, since each write is a chunk of its own for the client to take apart. */
const WRITE_LENGTH = 65_536;
/** The least time between two reads of a view, however busy the server is. */
const VIEW_PAUSE_MS = 250;

const StreamHeaders = z.object({ 'last-event-id': Position.optional() });

/** A list that is only ever appended to, such as a run's events. */
export interface Feed<Item> extends NoticeFilter {
  after: number;
  limit: number;
  read(after: number): Promise<Item[]>;
  positionOf(item: Item): number;
}

/** A value that can change anywhere, such as the list of runs, and so is always sent whole. */
export interface View extends NoticeFilter {
  read(): Promise<unknown>;
}

type Send = (text: string) => Promise<void>;

const wantsStream = ({ request }: FastifyReply): boolean => /text\/event-stream/i.test(request.headers.accept ?? '');

/** Answers with JSON or, if the client asks for that, with server-sent events. Both come from the database. */
@Injectable()
export class FeedsService implements OnModuleDestroy {
  private readonly streams = new Set<ServerResponse>();

  constructor(
    @Inject(NoticesService) private readonly notices: NoticesService,
    @Inject(LOG) private readonly log: Logger,
  ) {}

  async sendFeed<Item>(reply: FastifyReply, feed: Feed<Item>): Promise<void> {
    if (!wantsStream(reply)) return void reply.send(await feed.read(feed.after));
    let after = parseRequest(StreamHeaders, reply.request.headers)['last-event-id'] ?? feed.after;
    await this.stream(reply, feed, async (send) => {
      let items: Item[];
      let text = '';
      do {
        items = await feed.read(after);
        for (const item of items) {
          after = feed.positionOf(item);
          text += `id: ${after}\ndata: ${JSON.stringify(item)}\n\n`;
          if (text.length < WRITE_LENGTH && item !== items.at(-1)) continue;
          await send(text);
          text = '';
        }
      } while (items.length === feed.limit);
    });
  }

  /** As a stream, it sends the whole view at once, and again whenever that differs. */
  async sendView(reply: FastifyReply, view: View): Promise<void> {
    if (!wantsStream(reply)) return void reply.send(await view.read());
    let shown = '';
    await this.stream(reply, view, async (send) => {
      const now = JSON.stringify(await view.read());
      if (now !== shown) await send(`data: ${now}\n\n`);
      shown = now;
      await sleep(VIEW_PAUSE_MS);
    });
  }

  onModuleDestroy(): void {
    for (const response of this.streams) response.end();
  }

  /** Calls `sendNews` at once, and again after each notice, until either side ends the stream. */
  private async stream(
    reply: FastifyReply,
    filter: NoticeFilter,
    sendNews: (send: Send) => Promise<void>,
  ): Promise<void> {
    const response = reply.hijack().raw;
    if (response.destroyed) return;
    response.writeHead(200, {
      'content-type': 'text/event-stream',
      'cache-control': 'no-store',
      'x-accel-buffering': 'no',
    });
    const keepAlive = (): boolean => response.writableEnded || response.write(': keep-alive\n\n');
    const timer = setInterval(keepAlive, KEEP_ALIVE_MS);
    const closed = new AbortController();
    response.once('close', () => closed.abort());
    const { signal } = closed;
    const send: Send = async (text) => {
      if (response.writableEnded) closed.abort();
      signal.throwIfAborted();
      if (!response.write(text)) await once(response, 'drain', { signal });
    };
    this.streams.add(response);
    try {
      keepAlive();
      await this.notices.waitFor(filter, signal, () => sendNews(send).then(() => null));
    } catch (error) {
      if (!signal.aborted) this.log.warn({ error: messageOf(error) }, 'Ended a stream; its client can resume it.');
    } finally {
      clearInterval(timer);
      this.streams.delete(response);
      response.end();
    }
  }
}
