import { Body, Controller, HttpCode, Inject, Param, Post } from '@nestjs/common';
import { type Bearer, RunDetail, STEERING } from '@slipway/contracts';
import { Caller, Scopes } from '../access/access.decorators';
import { Operation } from '../common/operation.decorator';
import { type SteeringRequest, SteeringService } from './steering.service';

@Controller('api/v1/runs/:id')
export class SteeringController {
  constructor(@Inject(SteeringService) private readonly steering: SteeringService) {}

  @Post('pause')
  @HttpCode(200)
  @Scopes(['run'])
  @Operation({ summary: 'Stop a run so that it can be resumed', answer: RunDetail })
  pause(
    @Param('id') idPrefix: string,
    @Body({ schema: STEERING.pause }) _body: unknown,
    @Caller() caller: Bearer,
  ): Promise<RunDetail> {
    return this.steering.pause(idPrefix, caller);
  }

  @Post('cancel')
  @HttpCode(200)
  @Scopes(['run'])
  @Operation({ summary: 'End a run', answer: RunDetail })
  cancel(
    @Param('id') idPrefix: string,
    @Body({ schema: STEERING.cancel }) _body: unknown,
    @Caller() caller: Bearer,
  ): Promise<RunDetail> {
    return this.steering.cancel(idPrefix, caller);
  }

  @Post('answer')
  @HttpCode(200)
  @Scopes(['run', 'approve'])
  @Operation({ summary: 'Answer the question that a run waits on', answer: RunDetail })
  answer(
    @Param('id') idPrefix: string,
    @Body({ schema: STEERING.answer }) request: SteeringRequest<'answer'>,
    @Caller() caller: Bearer,
  ): Promise<RunDetail> {
    return this.steering.answer(idPrefix, request, caller);
  }

  @Post('approve')
  @HttpCode(200)
  @Scopes(['approve'])
  @Operation({ summary: "Approve a run's plan", answer: RunDetail })
  approve(
    @Param('id') idPrefix: string,
    @Body({ schema: STEERING.approve }) request: SteeringRequest<'approve'>,
    @Caller() caller: Bearer,
  ): Promise<RunDetail> {
    return this.steering.approve(idPrefix, request, caller);
  }

  @Post('reject')
  @HttpCode(200)
  @Scopes(['approve'])
  @Operation({ summary: "Send a run's plan back with a reason", answer: RunDetail })
  reject(
    @Param('id') idPrefix: string,
    @Body({ schema: STEERING.reject }) request: SteeringRequest<'reject'>,
    @Caller() caller: Bearer,
  ): Promise<RunDetail> {
    return this.steering.reject(idPrefix, request, caller);
  }

  @Post('resume')
  @HttpCode(200)
  @Scopes(['run', 'approve'])
  @Operation({ summary: 'Go on after a stop', answer: RunDetail })
  resume(
    @Param('id') idPrefix: string,
    @Body({ schema: STEERING.resume }) request: SteeringRequest<'resume'>,
    @Caller() caller: Bearer,
  ): Promise<RunDetail> {
    return this.steering.resume(idPrefix, request, caller);
  }
}
