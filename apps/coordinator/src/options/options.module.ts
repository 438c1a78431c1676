import { type DynamicModule, Module } from '@nestjs/common';
import { createLog, ThrottledLog } from '@slipway/telemetry';
import { type CoordinatorOptions, LOG, OPTIONS } from './options';

/** Gives every module the options that the coordinator was started with, and its log. */
@Module({})
export class OptionsModule {
  static forRoot(options: CoordinatorOptions): DynamicModule {
    const log = options.log ?? createLog('coordinator', process.env);
    return {
      module: OptionsModule,
      global: true,
      providers: [
        { provide: OPTIONS, useValue: options },
        { provide: LOG, useValue: log },
        { provide: ThrottledLog, useValue: new ThrottledLog(log) },
      ],
      exports: [OPTIONS, LOG, ThrottledLog],
    };
  }
}
