import { Inject, Injectable } from '@nestjs/common';
import type { TokenInfo } from '@slipway/contracts';
import type { Prisma, Session } from '../generated/client';
import { Database } from '../database/database';
import { infoOf, unexpired } from './tokens.repository';

export interface StoredSession {
  /** Null for the operator's. */
  token: TokenInfo | null;
  expiresAt: Date;
}

const valid = (): Prisma.SessionWhereInput => ({
  expiresAt: { gt: new Date() },
  OR: [{ tokenId: null }, { token: unexpired() }],
});

/** A row starts as a one-time code, and becomes the session when that is used. Adding one removes the expired ones. */
@Injectable()
export class SessionsRepository {
  constructor(@Inject(Database) private readonly database: Database) {}

  async add(data: Session): Promise<void> {
    await this.database.session.deleteMany({ where: { expiresAt: { lte: new Date() } } });
    await this.database.session.create({ data });
  }

  async withHash(hash: string): Promise<StoredSession | null> {
    const row = await this.database.session.findFirst({ where: { hash, ...valid() }, include: { token: true } });
    return row && { token: row.token && infoOf(row.token), expiresAt: row.expiresAt };
  }

  /** If several requests use one code at once, only one of them gets true. */
  async replace(hash: string, data: Pick<Session, 'hash' | 'expiresAt'>): Promise<boolean> {
    return (await this.database.session.updateMany({ where: { hash }, data })).count > 0;
  }

  async remove(hash: string): Promise<void> {
    await this.database.session.deleteMany({ where: { hash } });
  }
}
