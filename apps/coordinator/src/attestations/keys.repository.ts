import { Inject, Injectable } from '@nestjs/common';
import { generateKeyPair, type KeyPair } from '@slipway/attestation';
import type { AttestationKey } from '@slipway/contracts';
import { Database } from '../database/database';
import type { Prisma } from '../generated/client';

type NumberedKey = KeyPair & { number: number };

/** No key is cached, so that every coordinator signs with a new one at once. */
@Injectable()
export class KeysRepository {
  constructor(@Inject(Database) private readonly database: Database) {}

  /** Makes the first key if there is none. */
  async current(): Promise<NumberedKey> {
    const row = await this.database.attestationKey.findFirst({ orderBy: { number: 'desc' } });
    if (row?.privateKey) return { ...row, privateKey: row.privateKey };
    await this.addAfter(row?.number ?? 0);
    return this.current();
  }

  async replace(): Promise<void> {
    const { number } = await this.current();
    await this.database.$transaction([
      this.addAfter(number),
      this.database.attestationKey.updateMany({ where: { number }, data: { privateKey: null } }),
    ]);
  }

  /** The current one first. */
  async publicKeys(): Promise<AttestationKey[]> {
    const select = { id: true, publicKey: true, createdAt: true };
    const rows = await this.database.attestationKey.findMany({ select, orderBy: { number: 'desc' } });
    return rows.map(({ id, publicKey, createdAt }, index) => ({
      id,
      public_key: publicKey,
      created_at: createdAt.toISOString(),
      current: index === 0,
    }));
  }

  /** Of coordinators that do this at once, one adds its key, and the others then read that one. */
  private addAfter(number: number): Prisma.PrismaPromise<unknown> {
    const data = { number: number + 1, ...generateKeyPair() };
    return this.database.attestationKey.createMany({ data, skipDuplicates: true });
  }
}
