import { Controller, Get, Inject } from '@nestjs/common';
import type { WebhookBacklog } from '@slipway/contracts';
import { WebhookStore } from '../store/webhook-store';

@Controller('api/v1/webhooks')
export class WebhooksController {
  constructor(@Inject(WebhookStore) private readonly store: WebhookStore) {}

  @Get()
  backlog(): Promise<WebhookBacklog[]> {
    return this.store.backlog();
  }
}
