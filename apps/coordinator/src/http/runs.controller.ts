import { Body, Controller, Get, HttpCode, Inject, Param, Post, Query, Res } from '@nestjs/common';
import { type Bearer, CleanupRequest, type JobOutput, type RunDetail, RunRequest, STEERING } from '@slipway/contracts';
import { detail } from '@slipway/workflow';
import type { FastifyReply } from 'fastify';
import { Errands } from '../api/errands';
import { Intake } from '../api/intake';
import { parseRequest } from '../api/parse-request';
import { RunReader } from '../api/run-reader';
import { type Command, Steering } from '../api/steering';
import { Repositories } from '../repositories/repositories';
import { RunList } from '../store/run-list';
import { Feeds } from './feeds';
import { Caller } from './gate';
import { RunsQuery } from './queries';

@Controller('api/v1/runs')
export class RunsController {
  @Inject(Intake) private readonly intake!: Intake;
  @Inject(Steering) private readonly steering!: Steering;
  @Inject(RunReader) private readonly reader!: RunReader;
  @Inject(RunList) private readonly runs!: RunList;
  @Inject(Repositories) private readonly repositories!: Repositories;
  @Inject(Feeds) private readonly feeds!: Feeds;
  @Inject(Errands) private readonly errands!: Errands;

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
