import { type Logger, pino } from 'pino';

export function createLog(): Logger {
  return pino({ name: 'coordinator', level: process.env.SLIPWAY_LOG_LEVEL?.trim().toLowerCase() || 'info' });
}
