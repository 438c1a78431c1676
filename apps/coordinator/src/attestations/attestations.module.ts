import { Module } from '@nestjs/common';
import { RunsModule } from '../runs/runs.module';
import { AttestationsController } from './attestations.controller';
import { AttestationsRepository } from './attestations.repository';
import { AttestationsService } from './attestations.service';
import { KeysRepository } from './keys.repository';
import { SigningService } from './signing.service';

/** Signed statements, and the keys that sign them. */
@Module({
  imports: [RunsModule],
  controllers: [AttestationsController],
  providers: [AttestationsService, AttestationsRepository, KeysRepository, SigningService],
  exports: [SigningService],
})
export class AttestationsModule {}
