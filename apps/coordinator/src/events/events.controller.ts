import { Controller, Get, Header, Inject, Param, Query, Res } from '@nestjs/common';
import { CloudEvent } from '@slipway/contracts';
import type { FastifyReply } from 'fastify';
import * as z from 'zod';
import { Scopes } from '../access/access.decorators';
import { NotFound } from '../common/errors';
import { Operation } from '../common/operation.decorator';
import { FeedQuery, Position } from '../common/queries';
import { FeedsService } from '../feeds/feeds.service';
import { RunsService } from '../runs/runs.service';
import { EventsRepository } from './events.repository';

const EventList = z.array(CloudEvent.extend({ position: z.string() }));

@Controller('api/v1')
export class EventsController {
  constructor(
    @Inject(EventsRepository) private readonly events: EventsRepository,
    @Inject(RunsService) private readonly runs: RunsService,
    @Inject(FeedsService) private readonly feeds: FeedsService,
  ) {}

  @Get('runs/:id/events')
  @Scopes(['read'])
  @Operation({ summary: "A run's events, after a `sequence`", answer: EventList, streams: 'feed' })
  async ofRun(
    @Param('id') idPrefix: string,
    @Query({ schema: FeedQuery }) page: FeedQuery,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const id = await this.runs.resolveId(idPrefix);
    await this.feeds.sendFeed(reply, {
      ...page,
      topic: 'events',
      id,
      read: (after) => this.events.ofRun(id, after, page.limit),
      positionOf: (event) => Number(event.sequence),
    });
  }

  /** Where the `dataref` of an event too large for NATS points. */
  @Get('runs/:id/events/:sequence/data')
  @Scopes(['read'])
  @Header('content-type', 'application/json')
  @Operation({ summary: "An event's data, as its `dataref` names it", answer: z.unknown() })
  async data(
    @Param('id') idPrefix: string,
    @Param('sequence', { schema: Position.min(1) }) sequence: number,
  ): Promise<unknown> {
    const id = await this.runs.resolveId(idPrefix);
    const [event] = await this.events.ofRun(id, sequence - 1, 1);
    if (!event) throw new NotFound(`Run ${id} has no event ${sequence}; its events are at /api/v1/runs/${id}/events.`);
    return event.data;
  }

  @Get('events')
  @Scopes(['read'])
  @Operation({ summary: 'The events of all runs, after a `position`', answer: EventList, streams: 'feed' })
  ofAllRuns(@Query({ schema: FeedQuery }) page: FeedQuery, @Res() reply: FastifyReply): Promise<void> {
    return this.feeds.sendFeed(reply, {
      ...page,
      topic: 'events',
      id: null,
      read: (after) => this.events.ofAllRuns(after, page.limit),
      positionOf: (event) => Number(event.position),
    });
  }
}
