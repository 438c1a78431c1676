import { Body, Controller, Get, HttpCode, Inject, Param, Post, Query, Res } from '@nestjs/common';
import { type Bearer, CleanupRequest, type JobOutput, type RunDetail, RunRequest, STEERING } from '@slipway/contracts';
import { detail } from '@slipway/workflow';
import type { FastifyReply } from 'fastify';
import { RequestJobsService } from '../jobs/request-jobs.service';
import { SubmissionsService } from '../submissions/submissions.service';
import { parseRequest } from '../common/zod.pipe';
import { RunsService } from './runs.service';
import { type Command, SteeringService } from '../steering/steering.service';
import { RepositoriesService } from '../repositories/repositories.service';
import { RunListRepository } from './run-list.repository';
import { FeedsService } from '../feeds/feeds.service';
import { Caller } from '../access/access.guard';
import { RunsQuery } from '../common/queries';

@Controller('api/v1/runs')
export class RunsController {
  @Inject(SubmissionsService) private readonly intake!: SubmissionsService;
  @Inject(SteeringService) private readonly steering!: SteeringService;
  @Inject(RunsService) private readonly reader!: RunsService;
  @Inject(RunListRepository) private readonly runs!: RunListRepository;
  @Inject(RepositoriesService) private readonly repositories!: RepositoriesService;
  @Inject(FeedsService) private readonly feeds!: FeedsService;
  @Inject(RequestJobsService) private readonly errands!: RequestJobsService;

  @Post()
  async submit(@Body() body: unknown, @Caller() caller: Bearer, @Res() reply: FastifyReply): Promise<void> {
    const answer = await this.intake.submit(parseRequest(RunRequest, body), caller);
    void reply.status(answer.submission === 'created' ? 201 : 200).send(answer);
  }

  @Get()
  async list(@Query() query: unknown, @Res() reply: FastifyReply): Promise<void> {
    const asked = parseRequest(RunsQuery, query);
    const filter = { ...asked, identity: asked.repo && (await this.repositories.identityFor(asked.repo)) };
    return this.feeds.show(reply, { topic: 'events', id: null, read: () => this.runs.page(filter) });
  }

  @Get(':id')
  async show(@Param('id') id: string): Promise<RunDetail> {
    return detail((await this.reader.find(id)).run);
  }

  @Post(`:id/:command(^(?:${Object.keys(STEERING).join('|')})$)`)
  @HttpCode(200)
  steer(
    @Param('id') id: string,
    @Param('command') command: Command,
    @Body() body: unknown,
    @Caller() caller: Bearer,
  ): Promise<RunDetail> {
    return this.steering.steer(id, command, body, caller);
  }

  @Post(':id/cleanup')
  @HttpCode(200)
  async cleanUp(@Param('id') id: string, @Body() body: unknown): Promise<JobOutput<'cleanup'>> {
    const { force } = parseRequest(CleanupRequest, body);
    return this.errands.cleanUp((await this.reader.find(id)).run, force);
  }

  @Get(':id/diff')
  async diff(@Param('id') id: string, @Res() reply: FastifyReply): Promise<void> {
    const diff = await this.reader.diff(id);
    await reply.type('text/plain; charset=utf-8').send(diff);
  }

  @Get(':id/bundle')
  async bundle(@Param('id') id: string, @Res() reply: FastifyReply): Promise<void> {
    const bundle = await this.reader.bundle(id);
    await reply.type('application/octet-stream').send(bundle);
  }
}
