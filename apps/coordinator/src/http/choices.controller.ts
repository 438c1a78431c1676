import { Controller, Get, Inject } from '@nestjs/common';
import type { Repo, Workflow } from '@slipway/contracts';
import { builtInWorkflows } from '@slipway/config';
import { Repositories } from '../repositories/repositories';
import { RunList } from '../store/run-list';

/** What a client can offer to someone who starts or looks for a run. */
@Controller('api/v1')
export class ChoicesController {
  constructor(
    @Inject(RunList) private readonly runs: RunList,
    @Inject(Repositories) private readonly known: Repositories,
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
