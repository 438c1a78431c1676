import { Module } from '@nestjs/common';
import { startWorker, type RunningWorker, type WorkerOptions } from '@slipway/worker';
import { PlannerController } from './planner.controller';
import { StepController } from './step.controller';

@Module({ controllers: [PlannerController, StepController] })
class PlannerModule {}

export function startPlanner(options: WorkerOptions): Promise<RunningWorker> {
  return startWorker(PlannerModule, ['planner'], options);
}
