import { Body, Controller, Get, HttpCode, Inject, Post, Query } from '@nestjs/common';
import {
  type Bearer,
  KnowledgePage,
  Merged,
  MergeKnowledge,
  SyncState,
  TransferKnowledge,
  Transferred,
} from '@slipway/contracts';
import * as z from 'zod';
import { Caller, Scopes } from '../access/access.decorators';
import { Operation } from '../common/operation.decorator';
import { type CoordinatorOptions, OPTIONS } from '../options/options';
import { RunsService } from '../runs/runs.service';
import { permittedConfigFile } from './config-file';
import { optsOutOfSync } from './milestones';
import { SYNC_OFF, SyncService } from './sync.service';

const RecordsQuery = z.object({
  after: z
    .string()
    .regex(/^\P{Cc}*$/u)
    .optional()
    .describe('The `next` of the previous page.'),
});

const SyncQuery = z.object({
  run: z.string().optional().describe("Go by this run's configuration, and its queue's wishes."),
});

@Controller('api/v1/knowledge')
export class SyncController {
  constructor(
    @Inject(SyncService) private readonly sync: SyncService,
    @Inject(RunsService) private readonly runs: RunsService,
    @Inject(OPTIONS) private readonly options: CoordinatorOptions,
  ) {}

  @Get('records')
  @Scopes(['read'])
  @Operation({ summary: 'All learnings and removals', answer: KnowledgePage })
  page(@Query({ schema: RecordsQuery }) { after }: z.infer<typeof RecordsQuery>): Promise<KnowledgePage> {
    return this.sync.page(after ?? null);
  }

  @Post('records')
  @HttpCode(200)
  @Scopes(['run'])
  @Operation({ summary: "Merge another server's records", answer: Merged })
  merge(@Body({ schema: MergeKnowledge }) { records }: z.infer<typeof MergeKnowledge>): Promise<Merged> {
    return this.sync.merge(records);
  }

  @Post('push')
  @HttpCode(200)
  @Scopes(['run'])
  @Operation({ summary: 'Send to the configured server', answer: Transferred })
  push(
    @Body({ schema: TransferKnowledge }) request: TransferKnowledge,
    @Caller() caller: Bearer,
  ): Promise<Transferred> {
    return this.sync.transfer('push', permittedConfigFile(request.config_file, caller, this.options));
  }

  @Post('pull')
  @HttpCode(200)
  @Scopes(['run'])
  @Operation({ summary: 'Fetch from the configured server', answer: Transferred })
  pull(
    @Body({ schema: TransferKnowledge }) request: TransferKnowledge,
    @Caller() caller: Bearer,
  ): Promise<Transferred> {
    return this.sync.transfer('pull', permittedConfigFile(request.config_file, caller, this.options));
  }

  @Get('sync')
  @Scopes(['read'])
  @Operation({ summary: 'How the last sync went', answer: SyncState })
  async state(@Query({ schema: SyncQuery }) { run }: z.infer<typeof SyncQuery>): Promise<SyncState> {
    if (run === undefined) return this.sync.state(null);
    const { own, family } = await this.runs.findFamily(run);
    const members = family.map((member) => member.run);
    return optsOutOfSync(own.run, members) ? SYNC_OFF : this.sync.state(own.configFile);
  }
}
