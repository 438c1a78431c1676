import { Module } from '@nestjs/common';
import { AttestationsModule } from '../attestations/attestations.module';
import { EventsModule } from '../events/events.module';
import { JobsModule } from '../jobs/jobs.module';
import { KnowledgeModule } from '../knowledge/knowledge.module';
import { RunsModule } from '../runs/runs.module';
import { SweepTimerModule } from '../sweep-timer/sweep-timer.module';
import { UpdatePublisher } from './update-publisher.service';
import { DecisionsRepository } from './decisions.repository';
import { EngineService } from './engine.service';
import { RunTelemetry } from './run-telemetry.service';

/** Connects the pure state machine of @slipway/workflow to the database and to NATS. */
@Module({
  imports: [RunsModule, JobsModule, EventsModule, KnowledgeModule, AttestationsModule, SweepTimerModule],
  providers: [EngineService, DecisionsRepository, UpdatePublisher, RunTelemetry],
  exports: [EngineService],
})
export class EngineModule {}
