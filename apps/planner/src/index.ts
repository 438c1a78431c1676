import { Module } from '@nestjs/common';
import { startWorker, type RunningWorker, type WorkerOptions } from '@slipway/worker';
import { PlannerController } from './planner.controller';

@Module({ controllers: [PlannerController] })
class PlannerModule {}

export function startPlanner(options: WorkerOptions): Promise<RunningWorker> {
  return startWorker(PlannerModule, ['planner'], options);
}
