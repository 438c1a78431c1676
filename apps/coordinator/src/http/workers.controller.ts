import { Controller, Get, Inject } from '@nestjs/common';
import type { Fleet } from '@slipway/contracts';
import { fleetOf } from '../engine/load';
import { type CoordinatorOptions, OPTIONS } from '../options';
import { JobStore } from '../store/job-store';
import { WorkerStore } from '../store/worker-store';

@Controller('api/v1')
export class WorkersController {
  constructor(
    @Inject(WorkerStore) private readonly workers: WorkerStore,
    @Inject(JobStore) private readonly jobs: JobStore,
    @Inject(OPTIONS) private readonly options: CoordinatorOptions,
  ) {}

  @Get('workers')
  async list(): Promise<Fleet> {
    return fleetOf(...(await Promise.all([this.workers.present(this.options.boot ?? null), this.jobs.open()])));
  }
}
