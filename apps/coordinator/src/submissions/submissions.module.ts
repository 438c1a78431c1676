import { Module } from '@nestjs/common';
import { EngineModule } from '../engine/engine.module';
import { RepositoriesModule } from '../repositories/repositories.module';
import { RunsModule } from '../runs/runs.module';
import { WorkModule } from '../work/work.module';
import { AdmissionService } from './admission.service';
import { SubmissionsController } from './submissions.controller';
import { SubmissionsService } from './submissions.service';

/** From a request for a run to the run that it starts, joins or resumes. */
@Module({
  imports: [RunsModule, EngineModule, RepositoriesModule, WorkModule],
  controllers: [SubmissionsController],
  providers: [SubmissionsService, AdmissionService],
  exports: [AdmissionService, SubmissionsService],
})
export class SubmissionsModule {}
