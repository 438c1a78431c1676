import { Controller, Get, Header, Inject, Param, Query, Res } from '@nestjs/common';
import type { StoredTrace } from '@slipway/contracts';
import type { FastifyReply } from 'fastify';
import { parseRequest } from '../common/zod.pipe';
import { RunsService } from '../runs/runs.service';
import { NotFound } from '../common/errors';
import { EventsRepository } from './events.repository';
import { TracesRepository } from '../traces/traces.repository';
import { FeedsService } from '../feeds/feeds.service';
import { FeedQuery, LogsQuery, Position } from '../common/queries';

@Controller('api/v1')
export class FeedsController {
  constructor(
    @Inject(FeedsService) private readonly feeds: FeedsService,
    @Inject(RunsService) private readonly reader: RunsService,
    @Inject(EventsRepository) private readonly events: EventsRepository,
    @Inject(TracesRepository) private readonly traces: TracesRepository,
  ) {}

  @Get('events')
  allEvents(@Query() query: unknown, @Res() reply: FastifyReply): Promise<void> {
    const page = parseRequest(FeedQuery, query);
    return this.feeds.answer(reply, {
      ...page,
      topic: 'events',
      id: null,
      read: (after) => this.events.ofAllRuns(after, page.limit),
      positionOf: (event) => Number(event.position),
    });
  }

  @Get('runs/:id/events')
  async runEvents(@Param('id') typed: string, @Query() query: unknown, @Res() reply: FastifyReply): Promise<void> {
    const page = parseRequest(FeedQuery, query);
    const id = await this.reader.idOf(typed);
    await this.feeds.answer(reply, {
      ...page,
      topic: 'events',
      id,
      read: (after) => this.events.ofRun(id, after, page.limit),
      positionOf: (event) => Number(event.sequence),
    });
  }

  /** Where the `dataref` of an event too large for NATS points. */
  @Get('runs/:id/events/:sequence/data')
  @Header('content-type', 'application/json')
  async eventData(@Param('id') typed: string, @Param('sequence') number: string): Promise<unknown> {
    const id = await this.reader.idOf(typed);
    const sequence = parseRequest(Position.min(1), number);
    const [event] = await this.events.ofRun(id, sequence - 1, 1);
    if (!event) throw new NotFound(`Run ${id} has no event ${sequence}; its events are at /api/v1/runs/${id}/events.`);
    return event.data;
  }

  @Get('runs/:id/logs')
  async logs(@Param('id') typed: string, @Query() query: unknown, @Res() reply: FastifyReply): Promise<void> {
    const page = parseRequest(LogsQuery, query);
    const id = await this.reader.idOf(typed);
    await this.feeds.answer(reply, {
      ...page,
      topic: 'traces',
      id,
      read: (after) => this.traces.ofRun(id, { ...page, after }),
      positionOf: (record) => record.position,
    });
  }

  @Get('runs/:id/logs/:position')
  async record(@Param('id') typed: string, @Param('position') number: string): Promise<StoredTrace> {
    const id = await this.reader.idOf(typed);
    const position = parseRequest(Position, number);
    const record = await this.traces.at(id, position);
    if (!record)
      throw new NotFound(
        `Run ${id} has no log record ${position}, or no longer; its log is at /api/v1/runs/${id}/logs.`,
      );
    return record;
  }
}
