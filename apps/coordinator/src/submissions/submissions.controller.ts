import { Body, Controller, Get, Inject, Post, Res } from '@nestjs/common';
import { builtInWorkflows } from '@slipway/config';
import { type Bearer, RunRequest, Submission, type Workflow } from '@slipway/contracts';
import type { FastifyReply } from 'fastify';
import * as z from 'zod';
import { Caller, Scopes } from '../access/access.decorators';
import { Operation } from '../common/operation.decorator';
import { RunsService } from '../runs/runs.service';
import { SubmissionsService } from './submissions.service';

@Controller('api/v1')
export class SubmissionsController {
  constructor(
    @Inject(SubmissionsService) private readonly submissions: SubmissionsService,
    @Inject(RunsService) private readonly runs: RunsService,
  ) {}

  @Post('runs')
  @Scopes(['run'], { submitsRun: true })
  @Operation({ summary: 'Start, join or resume the run for an input', answer: Submission })
  async submit(
    @Body({ schema: RunRequest }) request: RunRequest,
    @Caller() caller: Bearer,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const answer = await this.runs.withPullState(await this.submissions.submit(request, caller));
    void reply.status(answer.submission === 'created' ? 201 : 200).send(answer);
  }

  @Get('workflows')
  @Scopes(['read'])
  @Operation({
    summary: 'The built-in workflows, as workflow.schema.json describes them',
    answer: z.array(z.looseObject({ name: z.string() })),
  })
  workflows(): Workflow[] {
    return builtInWorkflows();
  }
}
