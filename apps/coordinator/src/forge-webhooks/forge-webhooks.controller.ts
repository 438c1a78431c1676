import { Body, Controller, HttpCode, Inject, Post, type RawBodyRequest, Req } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import * as z from 'zod';
import { FromForge } from '../access/access.decorators';
import { Operation } from '../common/operation.decorator';
import { ForgeWebhooksService } from './forge-webhooks.service';
import { Payload } from './read-webhook';

@Controller('api/v1/forge-webhooks')
export class ForgeWebhooksController {
  constructor(@Inject(ForgeWebhooksService) private readonly webhooks: ForgeWebhooksService) {}

  @Post()
  @HttpCode(202)
  @FromForge()
  @Operation({ summary: "Take a forge's signed webhook, and look at its repository soon", answer: z.object({}) })
  async receive(
    @Body({ schema: Payload }) _body: unknown,
    @Req() { headers, rawBody = Buffer.alloc(0) }: RawBodyRequest<FastifyRequest>,
  ): Promise<object> {
    await this.webhooks.receive({ headers, body: rawBody });
    return {};
  }
}
