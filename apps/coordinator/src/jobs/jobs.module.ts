import { Module } from '@nestjs/common';
import { SweepTimerModule } from '../sweep-timer/sweep-timer.module';
import { JobPublisher } from './job-publisher.service';
import { JobsRepository } from './jobs.repository';
import { OnDemandJobsRepository } from './on-demand-jobs.repository';
import { OnDemandJobsService } from './on-demand-jobs.service';

/** The open jobs, and publishing them to workers. Which attempt holds one is for LeasesModule. */
@Module({
  imports: [SweepTimerModule],
  providers: [JobsRepository, JobPublisher, OnDemandJobsService, OnDemandJobsRepository],
  exports: [JobsRepository, JobPublisher, OnDemandJobsService],
})
export class JobsModule {}
