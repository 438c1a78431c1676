import { Body, Controller, Get, Header, HttpCode, Inject, Param, Post } from '@nestjs/common';
import { Bearer, type IssuedToken, type TokenInfo, TokenRequest } from '@slipway/contracts';
import type { Logger } from 'pino';
import { TokensService } from './tokens.service';
import { parseRequest } from '../common/zod.pipe';
import { LOG } from '../options/options';
import { Caller } from './access.guard';

@Controller('api/v1')
export class TokensController {
  constructor(
    @Inject(TokensService) private readonly tokens: TokensService,
    @Inject(LOG) private readonly log: Logger,
  ) {}

  @Get('whoami')
  whoAmI(@Caller() caller: Bearer): Bearer {
    return Bearer.parse(caller);
  }

  @Post('tokens')
  @Header('cache-control', 'no-store')
  async create(@Body() body: unknown, @Caller() caller: Bearer): Promise<IssuedToken> {
    const issued = await this.tokens.create(parseRequest(TokenRequest, body), caller);
    this.log.info({ issued: Bearer.parse(issued), actor: caller.name }, 'Issued a token.');
    return issued;
  }

  @Get('tokens')
  list(): Promise<TokenInfo[]> {
    return this.tokens.list();
  }

  @Post('tokens/:id/revoke')
  @HttpCode(200)
  async revoke(@Param('id') id: string, @Caller() caller: Bearer): Promise<TokenInfo> {
    const revoked = await this.tokens.revoke(id);
    this.log.info({ revoked: Bearer.parse(revoked), actor: caller.name }, 'Revoked a token.');
    return revoked;
  }
}
