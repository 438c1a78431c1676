import { Global, Inject, Module, type OnApplicationShutdown } from '@nestjs/common';
import { openTracer, type Tracer } from '@slipway/telemetry';
import type { Logger } from 'pino';
import { LOG } from '../options/options';
import { MetricsService } from './metrics.service';

export const TRACER = Symbol('tracer');

@Global()
@Module({
  providers: [
    { provide: TRACER, inject: [LOG], useFactory: (log: Logger) => openTracer('coordinator', process.env, log) },
    MetricsService,
  ],
  exports: [TRACER, MetricsService],
})
export class TelemetryModule implements OnApplicationShutdown {
  constructor(@Inject(TRACER) private readonly tracer: Tracer) {}

  onApplicationShutdown(): Promise<void> {
    return this.tracer.close();
  }
}
