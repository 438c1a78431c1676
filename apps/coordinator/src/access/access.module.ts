import { Module } from '@nestjs/common';
import { AccessGuard } from './access.guard';
import { RequestActivity } from './request-activity.service';
import { SessionsController } from './sessions.controller';
import { SessionsRepository } from './sessions.repository';
import { SessionsService } from './sessions.service';
import { TokensController } from './tokens.controller';
import { TokensRepository } from './tokens.repository';
import { TokensService } from './tokens.service';

@Module({
  controllers: [TokensController, SessionsController],
  providers: [AccessGuard, RequestActivity, TokensService, TokensRepository, SessionsService, SessionsRepository],
})
export class AccessModule {}
