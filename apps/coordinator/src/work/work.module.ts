import { Module } from '@nestjs/common';
import { JobsModule } from '../jobs/jobs.module';
import { RunsModule } from '../runs/runs.module';
import { WorkController } from './work.controller';
import { WorkService } from './work.service';

/** What a run has made: its diff, its bundle, and the branch or pull request that it delivered. */
@Module({
  imports: [RunsModule, JobsModule],
  controllers: [WorkController],
  providers: [WorkService],
  exports: [WorkService],
})
export class WorkModule {}
