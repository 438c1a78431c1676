import { Inject, Injectable } from '@nestjs/common';
import { DsseEnvelope } from '@slipway/contracts';
import { Database } from '../database/database';

/** Reads statements. The engine writes each with the decision that completes its run. */
@Injectable()
export class AttestationsRepository {
  constructor(@Inject(Database) private readonly database: Database) {}

  /** By the id of their run. */
  async of(runIds: string[]): Promise<Map<string, DsseEnvelope>> {
    const rows = await this.database.attestation.findMany({ where: { runId: { in: runIds } } });
    return new Map(rows.map(({ runId, envelope }) => [runId, DsseEnvelope.parse(JSON.parse(envelope))]));
  }
}
