import { Controller, Get, Inject } from '@nestjs/common';
import { Repo } from '@slipway/contracts';
import * as z from 'zod';
import { Scopes } from '../access/access.decorators';
import { Operation } from '../common/operation.decorator';
import { RepositoriesService } from './repositories.service';

@Controller('api/v1/repositories')
export class RepositoriesController {
  constructor(@Inject(RepositoriesService) private readonly repositories: RepositoriesService) {}

  @Get()
  @Scopes(['read'])
  @Operation({ summary: 'The repositories that have had a run', answer: z.array(Repo) })
  list(): Promise<Repo[]> {
    return this.repositories.list();
  }
}
