import { Module } from '@nestjs/common';
import { FeedsModule } from '../feeds/feeds.module';
import { RunsModule } from '../runs/runs.module';
import { SweepTimerModule } from '../sweep-timer/sweep-timer.module';
import { EventPublisher } from './event-publisher.service';
import { EventsController } from './events.controller';
import { EventsRepository } from './events.repository';

@Module({
  imports: [RunsModule, FeedsModule, SweepTimerModule],
  controllers: [EventsController],
  providers: [EventPublisher, EventsRepository],
  exports: [EventPublisher, EventsRepository],
})
export class EventsModule {}
