import { Inject, Injectable } from '@nestjs/common';
import { TokenInfo } from '@slipway/contracts';
import type { ApiToken, Prisma } from '../generated/client';
import { Database } from '../database/database';

export function infoOf({ id, name, scopes, createdAt, createdBy, expiresAt }: ApiToken): TokenInfo {
  const times = { created_at: createdAt.toISOString(), expires_at: expiresAt?.toISOString() ?? null };
  return TokenInfo.parse({ id, name, scopes, created_by: createdBy, ...times });
}

export const unexpired = (): Prisma.ApiTokenWhereInput => ({
  OR: [{ expiresAt: null }, { expiresAt: { gt: new Date() } }],
});

/** No query returns an expired token, and adding a token removes the expired ones. */
@Injectable()
export class TokensRepository {
  constructor(@Inject(Database) private readonly database: Database) {}

  async add(data: Omit<ApiToken, 'createdAt'>): Promise<TokenInfo> {
    await this.database.apiToken.deleteMany({ where: { expiresAt: { lte: new Date() } } });
    return infoOf(await this.database.apiToken.create({ data }));
  }

  async withHash(hash: string): Promise<TokenInfo | null> {
    const row = await this.database.apiToken.findFirst({ where: { hash, ...unexpired() } });
    return row && infoOf(row);
  }

  async all(): Promise<TokenInfo[]> {
    return (await this.database.apiToken.findMany({ where: unexpired(), orderBy: { createdAt: 'asc' } })).map(infoOf);
  }

  async remove(id: string): Promise<void> {
    await this.database.apiToken.deleteMany({ where: { id } });
  }
}
