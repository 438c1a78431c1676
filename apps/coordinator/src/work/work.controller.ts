import { Body, Controller, Get, HttpCode, Inject, Param, Post, Res } from '@nestjs/common';
import { CleanupRequest, type JobOutput, JOBS } from '@slipway/contracts';
import type { FastifyReply } from 'fastify';
import type * as z from 'zod';
import { Scopes } from '../access/access.decorators';
import { Operation } from '../common/operation.decorator';
import { RunsService } from '../runs/runs.service';
import { WorkService } from './work.service';

@Controller('api/v1/runs/:id')
export class WorkController {
  constructor(
    @Inject(WorkService) private readonly work: WorkService,
    @Inject(RunsService) private readonly runs: RunsService,
  ) {}

  @Post('cleanup')
  @HttpCode(200)
  @Scopes(['run'])
  @Operation({ summary: 'Remove what a run delivered', answer: JOBS.cleanup.output })
  async cleanUp(
    @Param('id') idPrefix: string,
    @Body({ schema: CleanupRequest }) { force }: z.infer<typeof CleanupRequest>,
  ): Promise<JobOutput<'cleanup'>> {
    const { run } = await this.runs.find(idPrefix);
    return this.work.cleanUp(run, force);
  }

  @Get('diff')
  @Scopes(['read'])
  @Operation({ summary: "A run's work as a unified diff", answer: 'text/plain' })
  async diff(@Param('id') idPrefix: string, @Res() reply: FastifyReply): Promise<void> {
    const { run } = await this.runs.find(idPrefix);
    const diff = await this.work.diff(run);
    await reply.type('text/plain; charset=utf-8').send(diff);
  }

  @Get('bundle')
  @Scopes(['read'])
  @Operation({ summary: "A run's work as a git bundle on its base", answer: 'application/octet-stream' })
  async bundle(@Param('id') idPrefix: string, @Res() reply: FastifyReply): Promise<void> {
    const { run } = await this.runs.find(idPrefix);
    const bundle = await this.work.bundle(run);
    await reply.type('application/octet-stream').send(bundle);
  }
}
