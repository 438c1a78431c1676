import { Module } from '@nestjs/common';
import { SweepTimerModule } from '../sweep-timer/sweep-timer.module';
import { JobPublisher } from './job-publisher.service';
import { JobsRepository } from './jobs.repository';
import { RequestJobsRepository } from './request-jobs.repository';
import { RequestJobsService } from './request-jobs.service';

/** The open jobs, and publishing them to workers. Which attempt holds one is for LeasesModule. */
@Module({
  imports: [SweepTimerModule],
  providers: [JobsRepository, JobPublisher, RequestJobsService, RequestJobsRepository],
  exports: [JobsRepository, JobPublisher, RequestJobsService],
})
export class JobsModule {}
