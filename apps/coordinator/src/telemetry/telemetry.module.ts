import type { FactoryProvider, OnApplicationShutdown } from '@nestjs/common';
import { openTracer, type Tracer } from '@slipway/telemetry';
import type { Logger } from 'pino';
import { LOG } from '../options/options';

export const TRACER = Symbol('tracer');

export const TracerProvider: FactoryProvider<Tracer & OnApplicationShutdown> = {
  provide: TRACER,
  inject: [LOG],
  async useFactory(log: Logger) {
    const tracer = await openTracer('coordinator', process.env, log);
    return {
      start: (span) => tracer.start(span),
      close: () => tracer.close(),
      onApplicationShutdown: () => tracer.close(),
    };
  },
};
