import { Module } from '@nestjs/common';
import { JobsModule } from '../jobs/jobs.module';
import { WorkersController } from './workers.controller';
import { WorkersRepository } from './workers.repository';
import { WorkersService } from './workers.service';

/** Which workers are there. It only informs operators: no job is scheduled by it. */
@Module({
  imports: [JobsModule],
  controllers: [WorkersController],
  providers: [WorkersService, WorkersRepository],
  exports: [WorkersService, WorkersRepository],
})
export class WorkersModule {}
