import { Inject, Injectable } from '@nestjs/common';
import { readStoredRun, type Run } from '@slipway/workflow';
import { DATABASE, type Database } from '../database/database';
import { repoHash } from '../runs/run-list.repository';

const BATCH = 50;

export interface UnseenKey {
  key: string;
  /** Null if it cannot be read. */
  run: Run | null;
}

function readable(id: string, body: string): Run | null {
  try {
    return readStoredRun(id, JSON.parse(body));
  } catch {
    return null;
  }
}

@Injectable()
export class RepositoriesRepository {
  constructor(@Inject(DATABASE) private readonly database: Database) {}

  /** The last word counts, so a checkout whose remote has changed takes its runs along. */
  async noteSpellings(locations: readonly string[], identity: string): Promise<void> {
    const row = { identity: repoHash(identity) };
    for (const hash of new Set(locations.map(repoHash)))
      await this.database.repoSpelling.upsert({
        where: { repoHash: hash },
        create: { repoHash: hash, ...row },
        update: row,
      });
  }

  async isIdentity(identity: string): Promise<boolean> {
    return (await this.database.repoSpelling.findFirst({ where: { identity: repoHash(identity) } })) !== null;
  }

  /** Some of the keys that have no input key yet. */
  async unseenKeys(): Promise<UnseenKey[]> {
    const select = { key: true, run: { select: { id: true, body: true } } } as const;
    const rows = await this.database.runKey.findMany({ where: { inputKey: null }, select, take: BATCH });
    return rows.map(({ key, run }) => ({ key, run: readable(run.id, run.body) }));
  }

  async setInputKey(key: string, inputKey: string): Promise<void> {
    await this.database.runKey.updateMany({ where: { key, inputKey: null }, data: { inputKey } });
  }
}
