import { Controller, Get, Inject, Param, Query, Res } from '@nestjs/common';
import { Payload } from '@nestjs/microservices';
import { OnMessage } from '@slipway/bus';
import { StoredTrace, type TraceRecord } from '@slipway/contracts';
import type { FastifyReply } from 'fastify';
import * as z from 'zod';
import { Scopes } from '../access/access.decorators';
import { Operation } from '../common/operation.decorator';
import { FeedQuery, MAX_PAGE_SIZE, Position } from '../common/queries';
import { FeedsService } from '../feeds/feeds.service';
import { RunsService } from '../runs/runs.service';
import { TracesService } from './traces.service';

const MAX_PAGE_SIZE_WITHOUT_DETAIL = 10_000;

const LogsQuery = FeedQuery.extend({
  limit: z.coerce
    .number()
    .int()
    .min(1)
    .max(MAX_PAGE_SIZE_WITHOUT_DETAIL)
    .default(MAX_PAGE_SIZE)
    .describe(`More than ${MAX_PAGE_SIZE} only with \`detail=false\`.`),
  detail: z.stringbool().default(true).describe('`false` leaves out prompts, envelopes and output.'),
}).refine(({ limit, detail }) => !detail || limit <= MAX_PAGE_SIZE, {
  path: ['limit'],
  error: `more than ${MAX_PAGE_SIZE} needs detail=false`,
});
type LogsQuery = z.infer<typeof LogsQuery>;

@Controller('api/v1/runs/:id/logs')
export class TracesController {
  constructor(
    @Inject(TracesService) private readonly traces: TracesService,
    @Inject(RunsService) private readonly runs: RunsService,
    @Inject(FeedsService) private readonly feeds: FeedsService,
  ) {}

  @OnMessage('trace')
  store(@Payload() record: TraceRecord): Promise<void> {
    return this.traces.store(record);
  }

  @Get()
  @Scopes(['read'])
  @Operation({
    summary: "A run's log lines and tool calls, after a `position`",
    answer: z.array(StoredTrace),
    streams: 'feed',
  })
  async list(
    @Param('id') idPrefix: string,
    @Query({ schema: LogsQuery }) page: LogsQuery,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const id = await this.runs.resolveId(idPrefix);
    await this.feeds.sendFeed(reply, {
      ...page,
      topic: 'traces',
      id,
      read: (after) => this.traces.list(id, { ...page, after }),
      positionOf: (record) => record.position,
    });
  }

  @Get(':position')
  @Scopes(['read'])
  @Operation({ summary: 'One log record, with its detail', answer: StoredTrace })
  async show(
    @Param('id') idPrefix: string,
    @Param('position', { schema: Position }) position: number,
  ): Promise<StoredTrace> {
    return this.traces.get(await this.runs.resolveId(idPrefix), position);
  }
}
