import 'reflect-metadata';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import { CoordinatorBus } from '@slipway/bus';
import { BadInput, Config } from '@slipway/contracts';
import type { Logger } from 'pino';
import { RequestJobsService } from './jobs/request-jobs.service';
import { CoordinatorModule } from './coordinator.module';
import { busTransport } from './leases/leases.controller';
import { ReconcilerService } from './reconciler/reconciler.service';
import { RetentionService } from './retention/retention.service';
import { FeedsService } from './feeds/feeds.service';
import { AccessGuard } from './access/access.guard';
import { MAX_BODY_BYTES, ProblemFilter } from './common/problem.filter';
import { SyncService } from './knowledge/sync.service';
import { createLog } from './log';
import type { CoordinatorOptions } from './options/options';
import { RepositoriesService } from './repositories/repositories.service';
import { openDatabase } from './database/database';
import { RunsRepository } from './runs/runs.repository';
import { WebhookDispatcher } from './webhooks/webhook-dispatcher.service';
import { checkWebhooks } from './webhooks/message';

/** How long requests that are under way get at a shutdown. */
const LAST_REQUESTS_MS = 3000;

/** How long a client may take to send its request. */
const REQUEST_TIMEOUT_MS = 120_000;

export interface RunningCoordinator {
  url: string;
  /** Whether any run is working or any job is open. */
  busy(): Promise<boolean>;
  /** An open stream counts as now. Probes do not count. */
  lastRequestAt(): number;
  /** When a browser's session last began a request; 0 if none has. */
  lastSessionRequestAt(): number;
  stop(): Promise<void>;
}

/** Takes the step that undoes what was just started. */
type OnStop = (undo: () => unknown) => void;

/** A server does not start on a faulty file. The embedded stack does, so that runs can be listed, and says so when one is started. */
async function startingConfig(options: CoordinatorOptions): Promise<Config> {
  const config = await options.loadConfig().catch((error: unknown) => {
    if (options.local && error instanceof BadInput) return Config.parse({});
    throw error;
  });
  if (!options.local) checkWebhooks(config);
  return config;
}

async function createApp(options: CoordinatorOptions, log: Logger, onStop: OnStop): Promise<NestFastifyApplication> {
  const { api } = await startingConfig(options);
  const { database, hotPath } = await openDatabase(options.databaseUrl, log);
  onStop(() => Promise.all([database.$disconnect(), hotPath.close()]));
  const bus = await CoordinatorBus.open(options.nats, log);
  onStop(() => bus.close());

  const module = CoordinatorModule.using({ options, log, database, hotPath, bus });
  const adapter = new FastifyAdapter({
    bodyLimit: MAX_BODY_BYTES,
    requestTimeout: REQUEST_TIMEOUT_MS,
    skipMiddie: true,
  });
  const app = await NestFactory.create<NestFastifyApplication>(module, adapter, { logger: false, abortOnError: false });
  app.get(AccessGuard).guard(adapter.getInstance(), api);
  app.useGlobalFilters(new ProblemFilter(log));
  app.connectMicroservice({ strategy: busTransport(bus) });
  return app;
}

async function closeApp(app: NestFastifyApplication): Promise<void> {
  app.get(FeedsService).stop();
  await app.get(RequestJobsService).stop();
  const server = app.getHttpServer();
  const sweeper = setInterval(() => server.closeIdleConnections(), 20);
  const cutOff = setTimeout(() => server.closeAllConnections(), LAST_REQUESTS_MS);
  await app.close();
  clearInterval(sweeper);
  clearTimeout(cutOff);
  await Promise.all([
    app.get(ReconcilerService).stop(),
    app.get(RetentionService).stop(),
    app.get(RepositoriesService).stop(),
    app.get(SyncService).stop(),
    app.get(WebhookDispatcher).stop(),
  ]);
}

/** Migrates the database, makes the streams, and serves the bus and the API. Any number may run on the same servers. */
export async function startCoordinator(options: CoordinatorOptions): Promise<RunningCoordinator> {
  const undos: (() => unknown)[] = [];
  let stopped: Promise<void> | undefined;
  const undoAll = async (): Promise<void> => {
    for (const undo of undos.toReversed()) await undo();
  };
  try {
    const app = await createApp(options, createLog(), (undo) => undos.push(undo));
    undos.push(() => closeApp(app));
    await app.startAllMicroservices();
    await app.listen(options.port, options.host);
    app.get(ReconcilerService).start();
    app.get(RetentionService).start();
    app.get(RepositoriesService).start();
    app.get(WebhookDispatcher).start();
    app.get(SyncService).at(['start'], null);
    return {
      url: await app.getUrl(),
      busy: () => app.get(RunsRepository).busy(),
      lastRequestAt: () => app.get(AccessGuard).lastRequestAt(),
      lastSessionRequestAt: () => app.get(AccessGuard).lastSessionRequestAt(),
      stop: () => (stopped ??= undoAll()),
    };
  } catch (error) {
    await undoAll();
    throw error;
  }
}
