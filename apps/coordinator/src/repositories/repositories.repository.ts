import { Inject, Injectable } from '@nestjs/common';
import { Repo } from '@slipway/contracts';
import * as z from 'zod';
import { Database } from '../database/database';
import { repoHash } from './keys';

const BATCH_SIZE = 50;

const WithRepo = z.object({ repo: Repo });

/** A run's key as version 1 wrote it, with no input key. */
export interface OldRunKey {
  key: string;
  run: { id: string; body: string };
}

@Injectable()
export class RepositoriesRepository {
  constructor(@Inject(Database) private readonly database: Database) {}

  /** Each repository that has had a run, as its latest run was given it. */
  async withRuns(): Promise<Repo[]> {
    const [used, spellings] = await Promise.all([
      this.database.run.groupBy({ by: ['repoHash'], where: { repoHash: { not: null } }, _max: { position: true } }),
      this.database.repoSpelling.findMany(),
    ]);
    const identities = new Map<string | null, string>(spellings.map((row) => [row.repoHash, row.identity]));
    const oldestFirst = used
      .map((row) => ({ identity: identities.get(row.repoHash) ?? row.repoHash, position: row._max.position ?? 0n }))
      .sort((a, b) => Number(a.position - b.position));
    const latest = new Map(oldestFirst.map(({ identity, position }) => [identity, position]));
    const rows = await this.database.run.findMany({
      where: { position: { in: [...latest.values()] } },
      select: { body: true },
    });
    return rows
      .map((row) => WithRepo.parse(JSON.parse(row.body)).repo)
      .sort((a, b) => a.location.localeCompare(b.location));
  }

  /** Replaces any earlier identity, so a checkout whose remote has changed takes its runs along. */
  async saveSpellings(locations: readonly string[], identity: string): Promise<void> {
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

  /** One batch of them. */
  oldRunKeys(): Promise<OldRunKey[]> {
    const select = { key: true, run: { select: { id: true, body: true } } } as const;
    return this.database.runKey.findMany({ where: { inputKey: null }, select, take: BATCH_SIZE });
  }

  async setInputKey(key: string, inputKey: string): Promise<void> {
    await this.database.runKey.updateMany({ where: { key, inputKey: null }, data: { inputKey } });
  }

  /** Puts a repository's knowledge under another key. Of two records with one id, the later revision stays. */
  async moveKnowledge(from: string, to: string): Promise<void> {
    // Raw SQL: Prisma can neither copy the `words` column nor update on a conflict under a condition.
    await this.database.$executeRaw`
      WITH moved AS (DELETE FROM knowledge WHERE repo = ${from} RETURNING *)
      INSERT INTO knowledge (repo, id, revision, kind, text, words, run_id, kept_here)
      SELECT ${to}, id, revision, kind, text, words, run_id, kept_here FROM moved ORDER BY id
      ON CONFLICT (repo, id) DO UPDATE SET (revision, kind, text, words, run_id, kept_here) =
        (excluded.revision, excluded.kind, excluded.text, excluded.words, excluded.run_id, excluded.kept_here)
      WHERE excluded.revision > knowledge.revision`;
  }
}
