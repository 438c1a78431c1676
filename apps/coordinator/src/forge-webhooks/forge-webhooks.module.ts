import { Module } from '@nestjs/common';
import { WatchesModule } from '../watches/watches.module';
import { ForgeWebhooksController } from './forge-webhooks.controller';
import { ForgeWebhooksService } from './forge-webhooks.service';

@Module({ imports: [WatchesModule], controllers: [ForgeWebhooksController], providers: [ForgeWebhooksService] })
export class ForgeWebhooksModule {}
