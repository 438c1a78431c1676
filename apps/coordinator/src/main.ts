import { once } from 'node:events';
import { BadInput, type Config, messageOf, parseVariables } from '@slipway/contracts';
import { readConfig } from '@slipway/formats';
import { z } from 'zod';
import { startCoordinator } from './coordinator';
import { createLog } from './log';

const Variables = z.object({
  SLIPWAY_DATABASE_URL: z.string(),
  SLIPWAY_NATS_URL: z.string(),
  SLIPWAY_TOKEN: z.string(),
  SLIPWAY_HOST: z.string().default('127.0.0.1'),
  SLIPWAY_PORT: z.coerce.number().int().min(0).max(65_535).default(8080),
});

const log = createLog();
const loadConfig = (): Promise<Config> => readConfig({ env: process.env });

try {
  const variables = parseVariables(Variables, process.env);
  // A mistake in the file stops the start, where the operator sees it, and not the first run.
  await loadConfig();
  const coordinator = await startCoordinator({
    databaseUrl: variables.SLIPWAY_DATABASE_URL,
    nats: { url: variables.SLIPWAY_NATS_URL },
    host: variables.SLIPWAY_HOST,
    port: variables.SLIPWAY_PORT,
    token: variables.SLIPWAY_TOKEN,
    local: false,
    loadConfig,
  });
  const asked = Promise.race([once(process, 'SIGTERM'), once(process, 'SIGINT')]);
  log.info({ url: coordinator.url }, 'Listening.');
  await asked;
  await coordinator.stop();
  log.info('Stopped.');
} catch (error) {
  log.fatal(messageOf(error));
  process.exitCode = error instanceof BadInput ? 2 : 1;
}
