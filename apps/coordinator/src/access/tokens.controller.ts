import { Body, Controller, Get, Header, HttpCode, Inject, Param, Post } from '@nestjs/common';
import { Bearer, IssuedToken, TokenInfo, TokenRequest } from '@slipway/contracts';
import type { Logger } from 'pino';
import * as z from 'zod';
import { Operation } from '../common/operation.decorator';
import { LOG } from '../options/options';
import { Caller, Scopes } from './access.decorators';
import { TokensService } from './tokens.service';

@Controller('api/v1')
export class TokensController {
  constructor(
    @Inject(TokensService) private readonly tokens: TokensService,
    @Inject(LOG) private readonly log: Logger,
  ) {}

  @Get('whoami')
  @Scopes(['read'])
  @Operation({ summary: "The request's own token", answer: Bearer })
  whoAmI(@Caller() caller: Bearer): Bearer {
    return Bearer.parse(caller);
  }

  @Post('tokens')
  @Scopes(['admin'])
  @Header('cache-control', 'no-store')
  @Operation({ summary: 'Issue a token', answer: IssuedToken })
  async issue(@Body({ schema: TokenRequest }) request: TokenRequest, @Caller() caller: Bearer): Promise<IssuedToken> {
    const issued = await this.tokens.issue(request, caller);
    this.log.info({ issued: Bearer.parse(issued), actor: caller.name }, 'Issued a token.');
    return issued;
  }

  @Get('tokens')
  @Scopes(['admin'])
  @Operation({ summary: 'List the tokens that are valid', answer: z.array(TokenInfo) })
  list(): Promise<TokenInfo[]> {
    return this.tokens.list();
  }

  @Post('tokens/:id/revoke')
  @HttpCode(200)
  @Scopes(['admin'])
  @Operation({ summary: 'Revoke a token, by its id or its name', answer: TokenInfo })
  async revoke(@Param('id') idOrName: string, @Caller() caller: Bearer): Promise<TokenInfo> {
    const revoked = await this.tokens.revoke(idOrName);
    this.log.info({ revoked: Bearer.parse(revoked), actor: caller.name }, 'Revoked a token.');
    return revoked;
  }
}
