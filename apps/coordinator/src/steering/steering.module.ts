import { Module } from '@nestjs/common';
import { EngineModule } from '../engine/engine.module';
import { JobsModule } from '../jobs/jobs.module';
import { LeasesModule } from '../leases/leases.module';
import { RunsModule } from '../runs/runs.module';
import { SubmissionsModule } from '../submissions/submissions.module';
import { SteeringController } from './steering.controller';
import { SteeringService } from './steering.service';

@Module({
  imports: [RunsModule, EngineModule, JobsModule, LeasesModule, SubmissionsModule],
  controllers: [SteeringController],
  providers: [SteeringService],
  exports: [SteeringService],
})
export class SteeringModule {}
