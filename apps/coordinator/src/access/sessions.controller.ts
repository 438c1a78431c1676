import { Body, Controller, Header, HttpCode, Inject, Post, Req } from '@nestjs/common';
import { type Bearer, type Session, SessionRequest, type SignInCode } from '@slipway/contracts';
import type { FastifyRequest } from 'fastify';
import { SessionsService } from './sessions.service';
import { parseRequest } from '../common/zod.pipe';
import { Caller, tokenOf } from './access.guard';
import { NoFields } from '../common/queries';

@Controller('api/v1/sessions')
export class SessionsController {
  constructor(@Inject(SessionsService) private readonly sessions: SessionsService) {}

  @Post('codes')
  @Header('cache-control', 'no-store')
  issueCode(@Body() body: unknown, @Caller() caller: Bearer): Promise<SignInCode> {
    parseRequest(NoFields, body);
    return this.sessions.issueCode(caller);
  }

  @Post()
  @Header('cache-control', 'no-store')
  begin(@Body() body: unknown): Promise<Session> {
    return this.sessions.begin(parseRequest(SessionRequest, body).code);
  }

  @Post('end')
  @HttpCode(200)
  async end(@Body() body: unknown, @Req() request: FastifyRequest): Promise<object> {
    parseRequest(NoFields, body);
    await this.sessions.end(tokenOf(request) ?? '');
    return {};
  }
}
