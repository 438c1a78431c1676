import { Inject, Injectable } from '@nestjs/common';
import type { TokenInfo } from '@slipway/contracts';
import type { Session } from '../generated/client';
import { DATABASE, type Database } from '../database/database';
import { infoOf, unexpired } from './tokens.repository';

export interface StoredSession {
  /** Null for the operator's. */
  token: TokenInfo | null;
  expiresAt: Date;
}

const valid = (): object => ({ expiresAt: { gt: new Date() }, OR: [{ tokenId: null }, { token: unexpired() }] });

/** A row begins as a code and becomes its session. An expired one goes when the next is added. */
@Injectable()
export class SessionsRepository {
  constructor(@Inject(DATABASE) private readonly database: Database) {}

  async add(data: Session): Promise<void> {
    await this.database.session.deleteMany({ where: { expiresAt: { lte: new Date() } } });
    await this.database.session.create({ data });
  }

  async withHash(hash: string): Promise<StoredSession | null> {
    const row = await this.database.session.findFirst({ where: { hash, ...valid() }, include: { token: true } });
    return row && { token: row.token && infoOf(row.token), expiresAt: row.expiresAt };
  }

  /** Of any number that try at once, one gets true. */
  async replace(hash: string, data: Pick<Session, 'hash' | 'expiresAt'>): Promise<boolean> {
    return (await this.database.session.updateMany({ where: { hash }, data })).count > 0;
  }

  async remove(hash: string): Promise<void> {
    await this.database.session.deleteMany({ where: { hash } });
  }
}
