import { Module } from '@nestjs/common';
import { EngineModule } from '../engine/engine.module';
import { JobsModule } from '../jobs/jobs.module';
import { RunsModule } from '../runs/runs.module';
import { SteeringModule } from '../steering/steering.module';
import { SubmissionsModule } from '../submissions/submissions.module';
import { AttachmentsService } from './attachments.service';
import { PullsController } from './pulls.controller';
import { PullsService } from './pulls.service';
import { WatchContextService } from './watch-context.service';
import { WatchLoop } from './watch-loop.service';
import { WatchOrdersService } from './watch-orders.service';
import { WatchesRepository } from './watches.repository';
import { WatchesService } from './watches.service';

/** What follows delivery: the pull requests and the intake of each repository on a forge. */
@Module({
  imports: [RunsModule, EngineModule, JobsModule, SteeringModule, SubmissionsModule],
  controllers: [PullsController],
  providers: [
    WatchesRepository,
    WatchesService,
    WatchContextService,
    WatchOrdersService,
    AttachmentsService,
    PullsService,
    WatchLoop,
  ],
  exports: [WatchesService],
})
export class WatchesModule {}
