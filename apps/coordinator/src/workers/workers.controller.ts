import { Controller, Get, Inject } from '@nestjs/common';
import type { Fleet } from '@slipway/contracts';
import { fleetOf } from './fleet';
import { type CoordinatorOptions, OPTIONS } from '../options/options';
import { JobsRepository } from '../jobs/jobs.repository';
import { WorkersRepository } from './workers.repository';

@Controller('api/v1')
export class WorkersController {
  constructor(
    @Inject(WorkersRepository) private readonly workers: WorkersRepository,
    @Inject(JobsRepository) private readonly jobs: JobsRepository,
    @Inject(OPTIONS) private readonly options: CoordinatorOptions,
  ) {}

  @Get('workers')
  async list(): Promise<Fleet> {
    return fleetOf(...(await Promise.all([this.workers.present(this.options.boot ?? null), this.jobs.open()])));
  }
}
