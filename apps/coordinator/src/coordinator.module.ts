import { type DynamicModule, Module } from '@nestjs/common';
import { APP_FILTER, APP_PIPE } from '@nestjs/core';
import { AccessModule } from './access/access.module';
import { ApiDocsModule } from './api-docs/api-docs.module';
import { AttestationsModule } from './attestations/attestations.module';
import { BusModule } from './bus/bus.module';
import { ConnectionCloser } from './common/connection-closer';
import { ProblemFilter } from './common/problem.filter';
import { ZodPipe } from './common/zod.pipe';
import { DashboardModule } from './dashboard/dashboard.module';
import { DatabaseModule } from './database/database.module';
import { EventsModule } from './events/events.module';
import { ForgeWebhooksModule } from './forge-webhooks/forge-webhooks.module';
import { HealthModule } from './health/health.module';
import { KnowledgeModule } from './knowledge/knowledge.module';
import { LeasesModule } from './leases/leases.module';
import type { CoordinatorOptions } from './options/options';
import { OptionsModule } from './options/options.module';
import { ReconcilerModule } from './reconciler/reconciler.module';
import { RetentionModule } from './retention/retention.module';
import { RunsModule } from './runs/runs.module';
import { SteeringModule } from './steering/steering.module';
import { SubmissionsModule } from './submissions/submissions.module';
import { TelemetryModule } from './telemetry/telemetry.module';
import { TracesModule } from './traces/traces.module';
import { WatchesModule } from './watches/watches.module';
import { WebhooksModule } from './webhooks/webhooks.module';
import { WorkModule } from './work/work.module';
import { WorkersModule } from './workers/workers.module';

/**
 * A coordinator stops in the order of Nest's hooks:
 * 1. `onModuleDestroy` ends the requests that would wait for long: event streams, and those that wait for a worker.
 * 2. Nest closes the HTTP server and stops taking messages from workers.
 * 3. `onApplicationShutdown` stops the background loops, and then the global modules in the reverse of their order
 *    here, so that the loops can use NATS and the database to the end.
 */
@Module({
  imports: [
    DatabaseModule,
    BusModule,
    TelemetryModule,

    AccessModule,
    RunsModule,
    SubmissionsModule,
    SteeringModule,
    WorkModule,
    AttestationsModule,
    EventsModule,
    TracesModule,
    KnowledgeModule,
    LeasesModule,
    WorkersModule,
    WebhooksModule,
    WatchesModule,
    ForgeWebhooksModule,
    ReconcilerModule,
    RetentionModule,
    HealthModule,
    DashboardModule,
    ApiDocsModule.describing(() => CoordinatorModule),
  ],
  providers: [
    { provide: APP_PIPE, useClass: ZodPipe },
    { provide: APP_FILTER, useClass: ProblemFilter },
    ConnectionCloser,
  ],
})
export class CoordinatorModule {
  static forRoot(options: CoordinatorOptions): DynamicModule {
    return { module: CoordinatorModule, imports: [OptionsModule.forRoot(options)] };
  }
}
