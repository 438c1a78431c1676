import { createLog as createServiceLog } from '@slipway/telemetry';
import type { Logger } from 'pino';

export function createLog(): Logger {
  return createServiceLog('coordinator', process.env);
}
