import 'reflect-metadata';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import { CoordinatorBus } from '@slipway/bus';
import { BadInput, Config } from '@slipway/contracts';
import { AccessGuard } from './access/access.guard';
import { RequestActivity } from './access/request-activity.service';
import { busTransport } from './bus/transport';
import { errorsOnly } from './common/nest-logger';
import { MAX_BODY_BYTES } from './common/problem.filter';
import { CoordinatorModule } from './coordinator.module';
import { checkForgeWebhooks } from './forge-webhooks/signature';
import { type CoordinatorOptions, LOG } from './options/options';
import { RunsRepository } from './runs/runs.repository';
import { checkIntake } from './watches/addresses';
import { WatchesRepository } from './watches/watches.repository';
import { checkWebhooks } from './webhooks/message';

/** How long a client may take to send its request. */
const REQUEST_TIMEOUT_MS = 120_000;

export interface RunningCoordinator {
  url: string;
  /** Whether any run is working or any job is open. */
  busy(): Promise<boolean>;
  /** Whether it follows an open pull request. */
  follows(): Promise<boolean>;
  /** When the last request with a token ended, or now if one is open. Probes do not count. */
  lastRequestAt(): number;
  /** When a browser's session last began a request; 0 if none has. */
  lastSessionRequestAt(): number;
  stop(): Promise<void>;
}

/**
 * A server does not start on a faulty configuration file. The embedded stack does, so that runs can still be listed,
 * and reports the fault when a run is submitted.
 */
async function loadStartingConfig(options: CoordinatorOptions): Promise<Config> {
  const config = await options.loadConfig().catch((error: unknown) => {
    if (options.local && error instanceof BadInput) return Config.parse({});
    throw error;
  });
  if (!options.local) {
    checkWebhooks(config);
    checkForgeWebhooks(config);
    checkIntake(config, false);
  }
  return config;
}

/** Migrates the database, makes the streams, and serves the bus and the API. Several may share the same servers. */
export async function startCoordinator(options: CoordinatorOptions): Promise<RunningCoordinator> {
  const config = await loadStartingConfig(options);
  const adapter = new FastifyAdapter({
    bodyLimit: MAX_BODY_BYTES,
    requestTimeout: REQUEST_TIMEOUT_MS,
    skipMiddie: true,
  });
  const app = await NestFactory.create<NestFastifyApplication>(CoordinatorModule.forRoot(options), adapter, {
    logger: false,
    abortOnError: false,
    // A forge signs the very bytes of its webhook.
    rawBody: true,
  });
  // Nest catches the failure of a shutdown hook, and tells only its own logger.
  app.useLogger(errorsOnly(app.get(LOG)));
  try {
    app.get(AccessGuard).install(adapter.getInstance(), config.api);
    app.connectMicroservice({ strategy: busTransport(app.get(CoordinatorBus)) });
    await app.startAllMicroservices();
    await app.listen(options.port, options.host);
    let stopped: Promise<void> | undefined;
    return {
      url: await app.getUrl(),
      busy: () => app.get(RunsRepository).isBusy(),
      follows: () => app.get(WatchesRepository).followsAny(),
      lastRequestAt: () => app.get(RequestActivity).lastRequestAt(),
      lastSessionRequestAt: () => app.get(RequestActivity).lastSessionRequestAt(),
      stop: () => (stopped ??= app.close()),
    };
  } catch (error) {
    await app.close();
    throw error;
  }
}
