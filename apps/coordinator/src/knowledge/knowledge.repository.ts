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
import { Prisma } from '../generated/client';
import type { Learned } from './records';
import { DATABASE, type Database } from '../database/database';

const MOST_RECALLED = 12;
const MAX_SEARCH_LENGTH = 20_000;

/** PostgreSQL would take `src/parseDate.js` as one word, which `date` does not match. */
function searchable(text: string): string {
  const parts = text.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
  return `${text} ${parts}`.replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ').toLowerCase();
}

/** In the order of the key, so that two writers cannot deadlock. */
function rowsOf(records: readonly (KnowledgeRecord | Learned)[]): Prisma.Sql {
  const rows = records.map(({ learning, ...record }) => ({
    ...record,
    ...learning,
    words: learning && searchable(learning.text),
  }));
  return Prisma.sql`
    SELECT DISTINCT ON (repo, id) repo, id, revision, kind, text, strip(to_tsvector('english', words)), run_id, coalesce(kept_here, false)
    FROM json_to_recordset(${JSON.stringify(rows)}::text::json)
      AS given (repo text, id text, revision integer, kind text, text text, words text, run_id text, kept_here boolean)
    ORDER BY repo, id, revision DESC`;
}

const INSERT = Prisma.sql`INSERT INTO knowledge (repo, id, revision, kind, text, words, run_id, kept_here)`;

/** For the statement that completes a run, whose guard is `permitted`. What is known or was removed stays as it is. */
export function learn(learned: readonly Learned[]): Prisma.Sql {
  return Prisma.sql`${INSERT} SELECT given.* FROM permitted, (${rowsOf(learned)}) AS given ON CONFLICT DO NOTHING`;
}

interface Row {
  repo: string;
  id: string;
  revision: number;
  kind: string | null;
  text: string | null;
  runId: string | null;
}

function recordIn({ kind, text, runId, ...row }: Row): KnowledgeRecord {
  return KnowledgeRecord.parse({ ...row, learning: text === null ? null : { kind, text }, run_id: runId });
}

export interface Selection {
  after: string | null;
  automatic: boolean;
}

@Injectable()
export class KnowledgeRepository {
  constructor(@Inject(DATABASE) private readonly database: Database) {}

  /** Those that share a word with `text`, best first. A word counts for more the fewer learnings have it. */
  async ranked(repo: string, text: string): Promise<Learning[]> {
    const rows = await this.database.$queryRaw`
      WITH shared AS (
        SELECT id, length(words) AS size, count(*) OVER (PARTITION BY word) AS holders
        FROM knowledge, unnest(tsvector_to_array(words)) AS word
        WHERE repo = ${repo} AND word IN (
          SELECT unnest(tsvector_to_array(to_tsvector('english', ${searchable(text.slice(0, MAX_SEARCH_LENGTH))}::text))))),
      scored AS (SELECT id, sum(1 / sqrt(holders)) / ln(8 + size) AS score FROM shared GROUP BY id, size)
      SELECT kind, text FROM scored JOIN knowledge USING (id) WHERE repo = ${repo}
      ORDER BY score DESC, kind = 'gotcha' DESC, id LIMIT ${MOST_RECALLED}`;
    return Learning.array().parse(rows);
  }

  async entries(repo: string, idStart = ''): Promise<KnowledgeEntry[]> {
    const rows = await this.database.knowledge.findMany({
      where: { repo, id: { startsWith: idStart }, text: { not: null } },
      orderBy: [{ kind: 'asc' }, { text: 'asc' }],
    });
    return rows.map((row) => KnowledgeEntry.parse({ ...row, run_id: row.runId }));
  }

  repositories(): Promise<KnownRepo[]> {
    return this.database.$queryRaw`
      SELECT repo AS key, count(*)::integer AS learnings FROM knowledge WHERE text IS NOT NULL GROUP BY repo ORDER BY repo`;
  }

  /** False if it is known already. Unlike a run, a person brings back what was removed. */
  async add(record: KnowledgeRecord): Promise<boolean> {
    const changed = await this.database.$executeRaw`
      ${INSERT} ${rowsOf([record])}
      ON CONFLICT (repo, id) DO UPDATE SET (revision, kind, text, words) = (knowledge.revision + 1, excluded.kind, excluded.text, excluded.words)
      WHERE knowledge.text IS NULL`;
    return changed > 0;
  }

  async remove(repo: string, id: string): Promise<boolean> {
    const changed = await this.database.$executeRaw`
      UPDATE knowledge SET (revision, kind, text, words, run_id, kept_here) = (revision + 1, NULL, NULL, NULL, NULL, false)
      WHERE repo = ${repo} AND id = ${id} AND text IS NOT NULL`;
    return changed > 0;
  }

  /** `after` is the id and the repository of the last record of the page before. */
  async page({ after, automatic }: Selection): Promise<KnowledgePage> {
    const rows = await this.database.$queryRaw<Row[]>`
      SELECT repo, id, revision, kind, text, run_id AS "runId" FROM knowledge
      WHERE (repo, id) > (${after?.slice(16) ?? ''}, ${after?.slice(0, 16) ?? ''}) AND NOT (${automatic} AND kept_here)
      ORDER BY repo, id LIMIT ${KNOWLEDGE_PAGE}`;
    const last = rows[KNOWLEDGE_PAGE - 1];
    return { records: rows.map(recordIn), next: last ? `${last.id}${last.repo}` : null };
  }

  /** At one revision, any fixed order settles two spellings of a learning in the same way on both servers. */
  async merge(records: readonly KnowledgeRecord[]): Promise<Merged> {
    const [counts] = await this.database.$queryRaw<[Merged]>`
      WITH merged AS (
        ${INSERT} ${rowsOf(records)}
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

  /** Puts a repository's records under another key. Of two with one id the later revision stays, so a removal holds. */
  async move(from: string, to: string): Promise<void> {
    // One statement, so that a record that is written meanwhile is either moved or left.
    await this.database.$executeRaw`
      WITH moved AS (DELETE FROM knowledge WHERE repo = ${from} RETURNING *)
      ${INSERT} SELECT ${to}, id, revision, kind, text, words, run_id, kept_here FROM moved ORDER BY id
      ON CONFLICT (repo, id) DO UPDATE SET (revision, kind, text, words, run_id, kept_here) =
        (excluded.revision, excluded.kind, excluded.text, excluded.words, excluded.run_id, excluded.kept_here)
      WHERE excluded.revision > knowledge.revision`;
  }

  lastSync(url: string): Promise<{ at: Date; error: string | null } | null> {
    return this.database.knowledgeSync.findUnique({ where: { url } });
  }

  async noteSync(url: string, error: string | null): Promise<void> {
    const outcome = { at: new Date(), error };
    await this.database.knowledgeSync.upsert({ where: { url }, create: { url, ...outcome }, update: outcome });
  }
}
