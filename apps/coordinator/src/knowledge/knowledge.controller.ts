import { Body, Controller, Get, HttpCode, Inject, Post, Query } from '@nestjs/common';
import {
  AddKnowledge,
  BadInput,
  type Bearer,
  KnowledgeChange,
  KnowledgeList,
  KnownRepo,
  RemoveKnowledge,
  RepoKey,
} from '@slipway/contracts';
import * as z from 'zod';
import { Caller, Scopes } from '../access/access.decorators';
import { Operation } from '../common/operation.decorator';
import { KnowledgeService } from './knowledge.service';

const KnowledgeQuery = z.object({
  repo: z.string().min(1).optional().describe("The repository's URL or path."),
  key: RepoKey.optional().describe('In place of `repo`: a `key` from `GET /knowledge/repositories`.'),
});

@Controller('api/v1/knowledge')
export class KnowledgeController {
  constructor(@Inject(KnowledgeService) private readonly knowledge: KnowledgeService) {}

  @Get()
  @Scopes(['read'])
  @Operation({ summary: 'What was learned about a repository', answer: KnowledgeList })
  list(@Query({ schema: KnowledgeQuery }) { repo, key }: z.infer<typeof KnowledgeQuery>): Promise<KnowledgeList> {
    const given = key === undefined ? repo : { key };
    if (given === undefined || (repo !== undefined && key !== undefined))
      throw new BadInput('Name the repository by either repo or key; see /api/v1/openapi.json.');
    return this.knowledge.list(given);
  }

  @Get('repositories')
  @Scopes(['read'])
  @Operation({ summary: 'The repositories that have learnings', answer: z.array(KnownRepo) })
  repositories(): Promise<KnownRepo[]> {
    return this.knowledge.knownRepositories();
  }

  @Post()
  @HttpCode(200)
  @Scopes(['run'])
  @Operation({ summary: 'Add a learning', answer: KnowledgeChange })
  add(
    @Body({ schema: AddKnowledge }) request: z.infer<typeof AddKnowledge>,
    @Caller() caller: Bearer,
  ): Promise<KnowledgeChange> {
    return this.knowledge.add(request, caller);
  }

  @Post('remove')
  @HttpCode(200)
  @Scopes(['run'])
  @Operation({ summary: 'Remove a learning for good', answer: KnowledgeChange })
  remove(
    @Body({ schema: RemoveKnowledge }) request: z.infer<typeof RemoveKnowledge>,
    @Caller() caller: Bearer,
  ): Promise<KnowledgeChange> {
    return this.knowledge.remove(request, caller);
  }
}
