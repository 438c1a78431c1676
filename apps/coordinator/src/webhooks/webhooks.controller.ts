import { Controller, Get, Inject } from '@nestjs/common';
import { WebhookBacklog } from '@slipway/contracts';
import * as z from 'zod';
import { Scopes } from '../access/access.decorators';
import { Operation } from '../common/operation.decorator';
import { WebhooksRepository } from './webhooks.repository';

@Controller('api/v1/webhooks')
export class WebhooksController {
  constructor(@Inject(WebhooksRepository) private readonly store: WebhooksRepository) {}

  @Get()
  @Scopes(['admin'])
  @Operation({ summary: 'The endpoints that are owed events', answer: z.array(WebhookBacklog) })
  backlog(): Promise<WebhookBacklog[]> {
    return this.store.summary();
  }
}
