import { type DynamicModule, Module } from '@nestjs/common';
import { CoordinatorBus } from '@slipway/bus';
import type { Logger } from 'pino';
import { SessionsService } from './access/sessions.service';
import { TokensService } from './access/tokens.service';
import { AdmissionService } from './submissions/admission.service';
import { RequestJobsService } from './jobs/request-jobs.service';
import { SubmissionsService } from './submissions/submissions.service';
import { RunsService } from './runs/runs.service';
import { SteeringService } from './steering/steering.service';
import { SweepTimer } from './sweep-timer/sweep-timer.service';
import { ChangePublisher } from './engine/change-publisher.service';
import { BusController } from './leases/leases.controller';
import { EngineService } from './engine/engine.service';
import { JobSweep } from './reconciler/job-sweep.service';
import { LeasesService } from './leases/leases.service';
import { MetricsService } from './telemetry/metrics.service';
import { NoticesService } from './bus/notices.service';
import { RunTelemetry } from './engine/run-telemetry.service';
import { JobPublisher } from './jobs/job-publisher.service';
import { ReconcilerService } from './reconciler/reconciler.service';
import { RetentionService } from './retention/retention.service';
import { JobOutcomesService } from './leases/job-outcomes.service';
import { TracerProvider } from './telemetry/telemetry.module';
import { TimerSweep } from './reconciler/timer-sweep.service';
import { TracesService } from './traces/traces.service';
import { ChoicesController } from './repositories/repositories.controller';
import { DashboardController } from './dashboard/dashboard.controller';
import { FeedsService } from './feeds/feeds.service';
import { FeedsController } from './events/events.controller';
import { AccessGuard } from './access/access.guard';
import { KnowledgeController } from './knowledge/knowledge.controller';
import { RunsController } from './runs/runs.controller';
import { ServiceController } from './health/health.controller';
import { SessionsController } from './access/sessions.controller';
import { WorkersController } from './workers/workers.controller';
import { TokensController } from './access/tokens.controller';
import { WebhooksController } from './webhooks/webhooks.controller';
import { KnowledgeService } from './knowledge/knowledge.service';
import { RecallService } from './knowledge/recall.service';
import { SyncService } from './knowledge/sync.service';
import { type CoordinatorOptions, LOG, OPTIONS } from './options/options';
import { RepositoriesService } from './repositories/repositories.service';
import { DATABASE, type Database } from './database/database';
import { DecisionsRepository } from './engine/decisions.repository';
import { EventsRepository } from './events/events.repository';
import { HotPath } from './database/hot-path';
import { RepositoriesRepository } from './repositories/repositories.repository';
import { JobsRepository } from './jobs/jobs.repository';
import { KnowledgeRepository } from './knowledge/knowledge.repository';
import { RunListRepository } from './runs/run-list.repository';
import { RunsRepository } from './runs/runs.repository';
import { SessionsRepository } from './access/sessions.repository';
import { TokensRepository } from './access/tokens.repository';
import { TracesRepository } from './traces/traces.repository';
import { WebhooksRepository } from './webhooks/webhooks.repository';
import { WebhookSender } from './webhooks/webhook-sender.service';
import { WebhookDispatcher } from './webhooks/webhook-dispatcher.service';
import { EndpointsService } from './webhooks/endpoints.service';
import { WorkersRepository } from './workers/workers.repository';

interface Resources {
  options: CoordinatorOptions;
  log: Logger;
  database: Database;
  hotPath: HotPath;
  bus: CoordinatorBus;
}

@Module({
  controllers: [
    RunsController,
    FeedsController,
    KnowledgeController,
    ChoicesController,
    TokensController,
    SessionsController,
    WebhooksController,
    ServiceController,
    DashboardController,
    WorkersController,
    BusController,
  ],
  providers: [
    ...[RunsRepository, RunListRepository, DecisionsRepository, JobsRepository, EventsRepository, TracesRepository],
    ...[
      EngineService,
      ChangePublisher,
      JobPublisher,
      NoticesService,
      LeasesService,
      JobOutcomesService,
      TracesService,
      MetricsService,
    ],
    ...[RunTelemetry, TracerProvider, WorkersRepository],
    ...[SweepTimer, ReconcilerService, JobSweep, TimerSweep, RetentionService],
    ...[
      AdmissionService,
      SubmissionsService,
      SteeringService,
      RequestJobsService,
      RunsService,
      FeedsService,
      AccessGuard,
    ],
    ...[RepositoriesRepository, RepositoriesService],
    ...[KnowledgeRepository, RecallService, KnowledgeService, SyncService],
    ...[TokensRepository, TokensService, SessionsRepository, SessionsService],
    ...[WebhooksRepository, EndpointsService, WebhookSender, WebhookDispatcher],
  ],
})
export class CoordinatorModule {
  static using({ options, log, database, hotPath, bus }: Resources): DynamicModule {
    return {
      module: CoordinatorModule,
      providers: [
        { provide: OPTIONS, useValue: options },
        { provide: LOG, useValue: log },
        { provide: DATABASE, useValue: database },
        { provide: HotPath, useValue: hotPath },
        { provide: CoordinatorBus, useValue: bus },
      ],
    };
  }
}
