import { Module } from '@nestjs/common';
import { startWorker, type RunningWorker, type WorkerOptions } from '@slipway/worker';
import { ReviewerController } from './reviewer.controller';

@Module({ controllers: [ReviewerController] })
class ReviewerModule {}

export function startReviewer(options: WorkerOptions): Promise<RunningWorker> {
  return startWorker(ReviewerModule, ['reviewer', 'verify'], options);
}
