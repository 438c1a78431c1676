import { Body, Controller, Header, HttpCode, Inject, Post, Req } from '@nestjs/common';
import { type Bearer, Session, SessionRequest, SignInCode } from '@slipway/contracts';
import type { FastifyRequest } from 'fastify';
import * as z from 'zod';
import { Operation } from '../common/operation.decorator';
import { Caller, Scopes, SignIn } from './access.decorators';
import { bearerTokenOf } from './access.guard';
import { SessionsService } from './sessions.service';

const NoFields = z.strictObject({});

@Controller('api/v1/sessions')
export class SessionsController {
  constructor(@Inject(SessionsService) private readonly sessions: SessionsService) {}

  @Post('codes')
  @Scopes(['read'])
  @Header('cache-control', 'no-store')
  @Operation({ summary: 'Issue a one-time code that signs a browser in', answer: SignInCode })
  issueCode(@Body({ schema: NoFields }) _body: unknown, @Caller() caller: Bearer): Promise<SignInCode> {
    return this.sessions.issueCode(caller);
  }

  @Post()
  @SignIn()
  @Header('cache-control', 'no-store')
  @Operation({ summary: "Exchange a code for a session's token", answer: Session })
  begin(@Body({ schema: SessionRequest }) { code }: z.infer<typeof SessionRequest>): Promise<Session> {
    return this.sessions.begin(code);
  }

  @Post('end')
  @HttpCode(200)
  @Scopes(['read'])
  @Operation({ summary: "End the request's own session", answer: z.object({}) })
  async end(@Body({ schema: NoFields }) _body: unknown, @Req() request: FastifyRequest): Promise<object> {
    await this.sessions.end(bearerTokenOf(request) ?? '');
    return {};
  }
}
