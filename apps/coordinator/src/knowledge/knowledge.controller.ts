import { Body, Controller, Get, HttpCode, Inject, Param, Post, Query } from '@nestjs/common';
import {
  AddKnowledge,
  BadInput,
  type Bearer,
  type KnowledgeChange,
  type KnowledgeList,
  type KnowledgePage,
  type KnownRepo,
  type Merged,
  MergeKnowledge,
  RemoveKnowledge,
  type SyncState,
  type Transferred,
  TransferKnowledge,
} from '@slipway/contracts';
import { demandForConfigFile } from '../access/scopes';
import { parseRequest } from '../common/zod.pipe';
import { RunsService } from '../runs/runs.service';
import { KnowledgeService } from './knowledge.service';
import { keepsToItself } from './milestones';
import { ownHolder } from './local-holder';
import { SyncService, SYNC_OFF } from './sync.service';
import { type CoordinatorOptions, OPTIONS } from '../options/options';
import { KnowledgeRepository } from './knowledge.repository';
import { RunsRepository } from '../runs/runs.repository';
import { Caller } from '../access/access.guard';
import { KnowledgeQuery, RecordsQuery, SyncQuery } from '../common/queries';

@Controller('api/v1/knowledge')
export class KnowledgeController {
  @Inject(KnowledgeService) private readonly curation!: KnowledgeService;
  @Inject(KnowledgeRepository) private readonly store!: KnowledgeRepository;
  @Inject(SyncService) private readonly sync!: SyncService;
  @Inject(RunsService) private readonly reader!: RunsService;
  @Inject(RunsRepository) private readonly runs!: RunsRepository;
  @Inject(OPTIONS) private readonly options!: CoordinatorOptions;

  @Get()
  list(@Query() query: unknown): Promise<KnowledgeList> {
    const { repo, key } = parseRequest(KnowledgeQuery, query);
    const given = key === undefined ? repo : { key };
    if (given === undefined || (repo !== undefined && key !== undefined))
      throw new BadInput('Name the repository by either repo or key; see /api/v1/openapi.json.');
    return this.curation.list(given);
  }

  @Get('repositories')
  repositories(): Promise<KnownRepo[]> {
    return this.store.repositories();
  }

  @Post()
  @HttpCode(200)
  add(@Body() body: unknown, @Caller() caller: Bearer): Promise<KnowledgeChange> {
    const request = parseRequest(AddKnowledge, body);
    return this.changing(this.configFileOf(request, caller), () => this.curation.add(request));
  }

  @Post('remove')
  @HttpCode(200)
  remove(@Body() body: unknown, @Caller() caller: Bearer): Promise<KnowledgeChange> {
    const request = parseRequest(RemoveKnowledge, body);
    return this.changing(this.configFileOf(request, caller), () => this.curation.remove(request));
  }

  @Get('records')
  page(@Query() query: unknown): Promise<KnowledgePage> {
    return ownHolder(this.store, this.options).page(parseRequest(RecordsQuery, query).after ?? null);
  }

  @Post('records')
  @HttpCode(200)
  async merge(@Body() body: unknown): Promise<Merged> {
    const merged = await ownHolder(this.store, this.options).merge(parseRequest(MergeKnowledge, body).records);
    if (merged.added + merged.removed > 0) this.sync.at(['change'], null);
    return merged;
  }

  @Post(':direction(^(?:push|pull)$)')
  @HttpCode(200)
  transfer(
    @Param('direction') direction: 'push' | 'pull',
    @Body() body: unknown,
    @Caller() caller: Bearer,
  ): Promise<Transferred> {
    return this.sync.transfer(direction, this.configFileOf(parseRequest(TransferKnowledge, body), caller));
  }

  @Get('sync')
  async syncState(@Query() query: unknown): Promise<SyncState> {
    const { run } = parseRequest(SyncQuery, query);
    if (run === undefined) return this.sync.state(null);
    const { own, family } = await this.runs.loadFamily((await this.reader.find(run)).id);
    const members = family.map((member) => member.run);
    return keepsToItself(own.run, members) ? SYNC_OFF : this.sync.state(own.configFile);
  }

  private async changing(file: string | null, change: () => Promise<KnowledgeChange>): Promise<KnowledgeChange> {
    const answer = await change();
    if (answer.changed) this.sync.at(['change'], file);
    return answer;
  }

  private configFileOf({ config_file }: TransferKnowledge, caller: Bearer): string | null {
    demandForConfigFile(caller, config_file);
    if (config_file !== undefined && !this.options.local)
      throw new BadInput(
        "A configuration file is on your disk, which this server cannot reach; leave it out to use the server's own.",
      );
    return config_file ?? null;
  }
}
