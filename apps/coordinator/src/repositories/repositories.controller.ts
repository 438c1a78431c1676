import { Controller, Get, Inject } from '@nestjs/common';
import type { Repo, Workflow } from '@slipway/contracts';
import { builtInWorkflows } from '@slipway/config';
import { RepositoriesService } from './repositories.service';
import { RunListRepository } from '../runs/run-list.repository';

/** What a client can offer to someone who starts or looks for a run. */
@Controller('api/v1')
export class ChoicesController {
  constructor(
    @Inject(RunListRepository) private readonly runs: RunListRepository,
    @Inject(RepositoriesService) private readonly known: RepositoriesService,
  ) {}

  @Get('repositories')
  async repositories(): Promise<Repo[]> {
    await this.known.catchUp();
    return this.runs.repositories();
  }

  @Get('workflows')
  workflows(): Workflow[] {
    return builtInWorkflows();
  }
}
