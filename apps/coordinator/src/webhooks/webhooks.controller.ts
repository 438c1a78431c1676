import { Controller, Get, Inject } from '@nestjs/common';
import type { WebhookBacklog } from '@slipway/contracts';
import { WebhooksRepository } from './webhooks.repository';

@Controller('api/v1/webhooks')
export class WebhooksController {
  constructor(@Inject(WebhooksRepository) private readonly store: WebhooksRepository) {}

  @Get()
  backlog(): Promise<WebhookBacklog[]> {
    return this.store.backlog();
  }
}
