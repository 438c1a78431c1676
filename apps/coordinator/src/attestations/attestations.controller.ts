import { Controller, Get, HttpCode, Inject, Param, Post } from '@nestjs/common';
import { AttestationKey, type Bearer, RunAttestation } from '@slipway/contracts';
import type { Logger } from 'pino';
import * as z from 'zod';
import { Caller, Scopes } from '../access/access.decorators';
import { Operation } from '../common/operation.decorator';
import { LOG } from '../options/options';
import { AttestationsService } from './attestations.service';
import { KeysRepository } from './keys.repository';

@Controller('api/v1')
export class AttestationsController {
  constructor(
    @Inject(AttestationsService) private readonly attestations: AttestationsService,
    @Inject(KeysRepository) private readonly keys: KeysRepository,
    @Inject(LOG) private readonly log: Logger,
  ) {}

  @Get('runs/:id/attestations')
  @Scopes(['read'])
  @Operation({ summary: "A run's signed statement, or that of each child", answer: z.array(RunAttestation) })
  ofRun(@Param('id') idPrefix: string): Promise<RunAttestation[]> {
    return this.attestations.ofRun(idPrefix);
  }

  @Get('attestation/keys')
  @Scopes(['read'])
  @Operation({ summary: 'The public keys that sign statements, the current first', answer: z.array(AttestationKey) })
  listKeys(): Promise<AttestationKey[]> {
    return this.keys.publicKeys();
  }

  @Post('attestation/keys/rotate')
  @HttpCode(200)
  @Scopes(['admin'])
  @Operation({ summary: 'Sign with a new key from now on, and list the keys', answer: z.array(AttestationKey) })
  async rotate(@Caller() caller: Bearer): Promise<AttestationKey[]> {
    await this.keys.replace();
    const keys = await this.keys.publicKeys();
    this.log.info({ key_id: keys[0]?.id, actor: caller.name }, 'Replaced the key that signs statements.');
    return keys;
  }
}
