import { Module } from '@nestjs/common';
import { type RunningWorker, startWorker, type WorkerOptions } from '@slipway/worker';
import { DeliveryController } from './delivery.controller';

@Module({ controllers: [DeliveryController] })
class DeliveryModule {}

export function startDelivery(options: WorkerOptions): Promise<RunningWorker> {
  return startWorker(DeliveryModule, ['delivery'], options);
}
