import { Module } from '@nestjs/common';
import { startWorker, type RunningWorker, type WorkerOptions } from '@slipway/worker';
import { CoderController } from './coder.controller';

@Module({ controllers: [CoderController] })
class CoderModule {}

export function startCoder(options: WorkerOptions): Promise<RunningWorker> {
  return startWorker(CoderModule, ['coder'], options);
}
