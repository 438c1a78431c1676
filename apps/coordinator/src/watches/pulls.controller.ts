import { Controller, Get, HttpCode, Inject, Param, Post } from '@nestjs/common';
import { type Bearer, PullLife } from '@slipway/contracts';
import { Caller, Scopes } from '../access/access.decorators';
import { Operation } from '../common/operation.decorator';
import { PullsService } from './pulls.service';

@Controller('api/v1/runs/:id')
export class PullsController {
  constructor(@Inject(PullsService) private readonly pulls: PullsService) {}

  @Get('pull')
  @Scopes(['read'])
  @Operation({ summary: "Show the life of a run's pull request", answer: PullLife })
  show(@Param('id') idPrefix: string): Promise<PullLife> {
    return this.pulls.life(idPrefix);
  }

  @Post('unfollow')
  @HttpCode(200)
  @Scopes(['run'])
  @Operation({ summary: "Stop following a run's pull request, and cancel its revision", answer: PullLife })
  unfollow(@Param('id') idPrefix: string, @Caller() caller: Bearer): Promise<PullLife> {
    return this.pulls.unfollow(idPrefix, caller);
  }
}
