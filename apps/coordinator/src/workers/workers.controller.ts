import { Controller, Get, Inject } from '@nestjs/common';
import { Ctx, Payload } from '@nestjs/microservices';
import { OnMessage } from '@slipway/bus';
import { Fleet, type Presence, type Queue } from '@slipway/contracts';
import { Scopes } from '../access/access.decorators';
import { Operation } from '../common/operation.decorator';
import { WorkersService } from './workers.service';

@Controller('api/v1/workers')
export class WorkersController {
  constructor(@Inject(WorkersService) private readonly workers: WorkersService) {}

  @OnMessage('presence')
  presence(@Payload() presence: Presence, @Ctx() queue: Queue): Promise<void> {
    return this.workers.recordPresence(presence, queue);
  }

  @Get()
  @Scopes(['read'])
  @Operation({ summary: 'The workers, their jobs, and the load on each queue', answer: Fleet })
  list(): Promise<Fleet> {
    return this.workers.fleet();
  }
}
