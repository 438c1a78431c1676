import { Module } from '@nestjs/common';
import { EventsModule } from '../events/events.module';
import { EndpointsService } from './endpoints.service';
import { WebhookDispatcher } from './webhook-dispatcher.service';
import { WebhookSender } from './webhook-sender.service';
import { WebhooksController } from './webhooks.controller';
import { WebhooksRepository } from './webhooks.repository';

@Module({
  imports: [EventsModule],
  controllers: [WebhooksController],
  providers: [WebhookDispatcher, WebhookSender, EndpointsService, WebhooksRepository],
})
export class WebhooksModule {}
