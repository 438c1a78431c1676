import { Inject, Injectable } from '@nestjs/common';
import {
  KNOWLEDGE_PAGE,
  KnowledgeEntry,
  type KnowledgePage,
  KnowledgeRecord,
  type KnownRepo,
  Learning,
  type Merged,
} from '@slipway/contracts';
import { type Knowledge, Prisma } from '../generated/client';
import type { Learned } from './records';
import { Database, jsonRows } from '../database/database';

const MAX_RECALLED = 12;
const MAX_SEARCH_LENGTH = 20_000;

/** PostgreSQL would take `src/parseDate.js` as one word, which `date` does not match. */
function searchable(text: string): string {
  const parts = text.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
  return `${text} ${parts}`.replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ').toLowerCase();
}

/** A query for the rows that INSERT_KNOWLEDGE takes. They are in key order, so that two writers cannot deadlock. */
export function selectKnowledge(records: readonly (KnowledgeRecord | Learned)[]): Prisma.Sql {
  const rows = records.map(({ learning, ...record }) => ({
    ...record,
    ...learning,
    words: learning && searchable(learning.text),
  }));
  return Prisma.sql`
    SELECT DISTINCT ON (repo, id)
      repo, id, revision, kind, text, strip(to_tsvector('english', words)), run_id, coalesce(kept_here, false)
    FROM ${jsonRows(rows)} AS given (
      repo text, id text, revision integer, kind text, text text, words text, run_id text, kept_here boolean)
    ORDER BY repo, id, revision DESC`;
}

export const INSERT_KNOWLEDGE = Prisma.sql`
  INSERT INTO knowledge (repo, id, revision, kind, text, words, run_id, kept_here)`;

/** The length of a learning's id, which is how a page's cursor is split. */
const ID_LENGTH = 16;

function parseRow({ kind, text, runId, ...row }: Omit<Knowledge, 'keptHere'>): KnowledgeRecord {
  return KnowledgeRecord.parse({ ...row, learning: text === null ? null : { kind, text }, run_id: runId });
}

export interface PageRequest {
  /** The id and then the repository of the previous page's last record. */
  after: string | null;
  /** Whether to leave out the records that are kept out of automatic sync. */
  automatic: boolean;
}

@Injectable()
export class KnowledgeRepository {
  constructor(@Inject(Database) private readonly database: Database) {}

  /** Those that share a word with `text`, best first. A word counts for more the fewer learnings have it. */
  async ranked(repo: string, text: string): Promise<Learning[]> {
    const words = searchable(text.slice(0, MAX_SEARCH_LENGTH));
    // Raw SQL: Prisma cannot read a tsvector, or rank by it.
    const rows = await this.database.$queryRaw`
      WITH shared AS (
        SELECT id, length(words) AS size, count(*) OVER (PARTITION BY word) AS holders
        FROM knowledge, unnest(tsvector_to_array(words)) AS word
        WHERE repo = ${repo} AND word IN (
          SELECT unnest(tsvector_to_array(to_tsvector('english', ${words}::text))))),
      scored AS (SELECT id, sum(1 / sqrt(holders)) / ln(8 + size) AS score FROM shared GROUP BY id, size)
      SELECT kind, text FROM scored JOIN knowledge USING (id) WHERE repo = ${repo}
      ORDER BY score DESC, kind = 'gotcha' DESC, id LIMIT ${MAX_RECALLED}`;
    return Learning.array().parse(rows);
  }

  async entries(repo: string, idStart = ''): Promise<KnowledgeEntry[]> {
    const rows = await this.database.knowledge.findMany({
      where: { repo, id: { startsWith: idStart }, text: { not: null } },
      orderBy: [{ kind: 'asc' }, { text: 'asc' }],
    });
    return rows.map((row) => KnowledgeEntry.parse({ ...row, run_id: row.runId }));
  }

  async repositories(): Promise<KnownRepo[]> {
    const rows = await this.database.knowledge.groupBy({
      by: ['repo'],
      where: { text: { not: null } },
      orderBy: { repo: 'asc' },
      _count: true,
    });
    return rows.map((row) => ({ key: row.repo, learnings: row._count }));
  }

  /** False if it is known already. Unlike a run, a person brings back what was removed. */
  async add(record: KnowledgeRecord): Promise<boolean> {
    // Raw SQL: Prisma cannot write a tsvector.
    const changed = await this.database.$executeRaw`
      ${INSERT_KNOWLEDGE} ${selectKnowledge([record])}
      ON CONFLICT (repo, id) DO UPDATE SET (revision, kind, text, words) =
        (knowledge.revision + 1, excluded.kind, excluded.text, excluded.words)
      WHERE knowledge.text IS NULL`;
    return changed > 0;
  }

  async remove(repo: string, id: string): Promise<boolean> {
    // Raw SQL: Prisma cannot clear a tsvector.
    const changed = await this.database.$executeRaw`
      UPDATE knowledge
      SET revision = revision + 1, kind = NULL, text = NULL, words = NULL, run_id = NULL, kept_here = false
      WHERE repo = ${repo} AND id = ${id} AND text IS NOT NULL`;
    return changed > 0;
  }

  async page({ after, automatic }: PageRequest): Promise<KnowledgePage> {
    const [id, repo] = [after?.slice(0, ID_LENGTH) ?? '', after?.slice(ID_LENGTH) ?? ''];
    const rows = await this.database.knowledge.findMany({
      where: {
        repo: { gte: repo },
        OR: [{ repo: { gt: repo } }, { id: { gt: id } }],
        ...(automatic && { keptHere: false }),
      },
      omit: { keptHere: true },
      orderBy: [{ repo: 'asc' }, { id: 'asc' }],
      take: KNOWLEDGE_PAGE,
    });
    const last = rows[KNOWLEDGE_PAGE - 1];
    return { records: rows.map(parseRow), next: last ? `${last.id}${last.repo}` : null };
  }

  /** The later revision wins. At the same revision the greater text does, so that both servers choose alike. */
  async merge(records: readonly KnowledgeRecord[]): Promise<Merged> {
    // Raw SQL: Prisma can neither write a tsvector nor update on a conflict under a condition.
    const [counts] = await this.database.$queryRaw<[Merged]>`
      WITH merged AS (
        ${INSERT_KNOWLEDGE} ${selectKnowledge(records)}
        ON CONFLICT (repo, id) DO UPDATE SET (revision, kind, text, words, run_id) =
          (excluded.revision, excluded.kind, excluded.text, excluded.words, excluded.run_id)
        WHERE (excluded.revision, concat(excluded.kind, excluded.text, excluded.run_id) COLLATE "C") >
          (knowledge.revision, concat(knowledge.kind, knowledge.text, knowledge.run_id) COLLATE "C")
        RETURNING repo, id, text)
      SELECT count(*) FILTER (WHERE merged.text IS NOT NULL AND was.text IS NULL)::integer AS added,
        count(*) FILTER (WHERE merged.text IS NULL AND was.text IS NOT NULL)::integer AS removed
      FROM merged LEFT JOIN knowledge AS was USING (repo, id)`;
    return counts;
  }

  lastSync(url: string): Promise<{ at: Date; error: string | null } | null> {
    return this.database.knowledgeSync.findUnique({ where: { url } });
  }

  async recordSync(url: string, error: string | null): Promise<void> {
    const outcome = { at: new Date(), error };
    await this.database.knowledgeSync.upsert({ where: { url }, create: { url, ...outcome }, update: outcome });
  }
}
