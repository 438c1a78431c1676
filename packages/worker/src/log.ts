import { type Logger, pino } from 'pino';

export function createLog(name: string, env: NodeJS.ProcessEnv): Logger {
  return pino({ name, level: env.SLIPWAY_LOG_LEVEL?.trim().toLowerCase() || 'info' });
}
