import type { LoggerService } from '@nestjs/common';
import { messageOf } from '@slipway/contracts';
import type { Logger } from 'pino';

const ignore = (): void => {};

/** A logger for Nest that passes its errors on, and drops its lists of modules and routes. */
export function errorsOnly(log: Logger): LoggerService {
  return {
    log: ignore,
    warn: ignore,
    error: (error: unknown) => log.error({ error: messageOf(error) }, 'Nest caught an error.'),
  };
}
