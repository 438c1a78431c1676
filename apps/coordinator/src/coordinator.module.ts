import { type DynamicModule, Module } from '@nestjs/common';
import { CoordinatorBus } from '@slipway/bus';
import type { Logger } from 'pino';
import { Sessions } from './access/sessions';
import { Tokens } from './access/tokens';
import { Admission } from './api/admission';
import { Errands } from './api/errands';
import { Intake } from './api/intake';
import { RunReader } from './api/run-reader';
import { Steering } from './api/steering';
import { Alarm } from './engine/alarm';
import { Announcer } from './engine/announcer';
import { BusController } from './engine/bus.controller';
import { Engine } from './engine/engine';
import { JobWatch } from './engine/job-watch';
import { Leases } from './engine/leases';
import { Metrics } from './engine/metrics';
import { Notices } from './engine/notices';
import { Observer } from './engine/observer';
import { Outbox } from './engine/outbox';
import { Reconciler } from './engine/reconciler';
import { Retention } from './engine/retention';
import { Settlement } from './engine/settlement';
import { TracerProvider } from './engine/spans';
import { Timers } from './engine/timers';
import { TraceSink } from './engine/trace-sink';
import { ChoicesController } from './http/choices.controller';
import { DashboardController } from './http/dashboard.controller';
import { Feeds } from './http/feeds';
import { FeedsController } from './http/feeds.controller';
import { Gate } from './http/gate';
import { KnowledgeController } from './http/knowledge.controller';
import { RunsController } from './http/runs.controller';
import { ServiceController } from './http/service.controller';
import { SessionsController } from './http/sessions.controller';
import { WorkersController } from './http/workers.controller';
import { TokensController } from './http/tokens.controller';
import { WebhooksController } from './http/webhooks.controller';
import { Curation } from './knowledge/curation';
import { Recall } from './knowledge/recall';
import { KnowledgeSync } from './knowledge/sync';
import { type CoordinatorOptions, LOG, OPTIONS } from './options';
import { Repositories } from './repositories/repositories';
import { DATABASE, type Database } from './store/database';
import { DecisionStore } from './store/decision-store';
import { EventStore } from './store/event-store';
import { HotPath } from './store/hot-path';
import { IdentityStore } from './store/identity-store';
import { JobStore } from './store/job-store';
import { KnowledgeStore } from './store/knowledge-store';
import { RunList } from './store/run-list';
import { RunStore } from './store/run-store';
import { SessionStore } from './store/session-store';
import { TokenStore } from './store/token-store';
import { TraceStore } from './store/trace-store';
import { WebhookStore } from './store/webhook-store';
import { Courier } from './webhooks/courier';
import { WebhookDispatcher } from './webhooks/dispatcher';
import { Endpoints } from './webhooks/endpoints';
import { WorkerStore } from './store/worker-store';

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
    ...[RunStore, RunList, DecisionStore, JobStore, EventStore, TraceStore],
    ...[Engine, Announcer, Outbox, Notices, Leases, Settlement, TraceSink, Metrics],
    ...[Observer, TracerProvider, WorkerStore],
    ...[Alarm, Reconciler, JobWatch, Timers, Retention],
    ...[Admission, Intake, Steering, Errands, RunReader, Feeds, Gate],
    ...[IdentityStore, Repositories],
    ...[KnowledgeStore, Recall, Curation, KnowledgeSync],
    ...[TokenStore, Tokens, SessionStore, Sessions],
    ...[WebhookStore, Endpoints, Courier, WebhookDispatcher],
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
