import { createHash } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import { isBlocked, Repo, type RunPage, RunState, RunSummary } from '@slipway/contracts';
import * as z from 'zod';
import { Prisma } from '../generated/client';
import { DATABASE, type Database } from '../database/database';

export interface RunFilter {
  limit: number;
  order: 'newest' | 'attention';
  /** The position of the last run of the page before, after a `b` if it was among the blocked ones that come first. */
  after?: string | undefined;
  state?: RunState[] | undefined;
  repo?: string | undefined;
  /** What `repo` is taken for if no run has spelled it so. */
  identity?: string | undefined;
}

/** The runs of one state that are still to be listed. */
interface Strand {
  state: RunState;
  first: boolean;
  before: number;
}

/** A location can be longer than an index allows. The migration that adds the column hashes the same JSON. */
export function repoHash(location: string): string {
  return createHash('sha256').update(JSON.stringify(location)).digest('hex').slice(0, 16);
}

function strandsOf({ order, after, state: wanted }: RunFilter): Strand[] {
  const amongFirst = after?.startsWith('b') ?? true;
  const position = Number(after?.replace('b', '') ?? Number.MAX_SAFE_INTEGER);
  return RunState.options
    .filter((state) => wanted?.includes(state) ?? true)
    .map((state) => ({ state, first: order === 'attention' && isBlocked(state) }))
    .filter(({ first }) => amongFirst || !first)
    .map((strand) => ({ ...strand, before: strand.first === amongFirst ? position : Number.MAX_SAFE_INTEGER }));
}

const OfRepo = z.object({ repo: Repo });

@Injectable()
export class RunListRepository {
  constructor(@Inject(DATABASE) private readonly database: Database) {}

  /** Children are listed inside their parents, and a parent is in the repository of each of them. */
  async page(filter: RunFilter): Promise<RunPage> {
    const { limit } = filter;
    const hash = filter.repo === undefined ? null : repoHash(filter.repo);
    const spellings = Prisma.sql`
      spellings AS (
        SELECT ${hash}::text COLLATE "C" AS hash UNION SELECT repo_hash FROM repo_spellings WHERE identity = coalesce(
          (SELECT identity FROM repo_spellings WHERE repo_hash = ${hash}), ${repoHash(filter.identity ?? '')})),`;
    const parents = Prisma.sql`
      UNION SELECT first, position FROM runs JOIN strands USING (state)
      WHERE id = ANY(ARRAY(SELECT DISTINCT parent_id FROM runs JOIN spellings ON repo_hash = hash WHERE parent_id IS NOT NULL))
        AND position < before`;
    // A page's worth of each state is read from an index, however many runs there are. Given `=` and an order by position
    // alone, the planner may instead walk through all the runs in search of a rare state.
    const rows = await this.database.$queryRaw<{ first: boolean; position: bigint; summary: string }[]>`
      WITH strands AS (
        SELECT * FROM json_to_recordset(${JSON.stringify(strandsOf(filter))}::text::json) AS (state text, first boolean, before bigint)),
      ${hash === null ? Prisma.empty : spellings}
      listed AS (
        SELECT first, position FROM strands, ${hash === null ? Prisma.empty : Prisma.sql`spellings,`} LATERAL (
          SELECT position FROM runs
          WHERE ${hash === null ? Prisma.empty : Prisma.sql`repo_hash = hash AND`} parent_id IS NULL
            AND state >= strands.state AND (state, position) < (strands.state, before)
          ORDER BY parent_id DESC, state DESC, position DESC LIMIT ${limit + 1}) AS newest
        ${hash === null ? Prisma.empty : parents}
        ORDER BY first DESC, position DESC LIMIT ${limit + 1})
      SELECT first, position, (SELECT summary FROM runs WHERE position = listed.position) AS summary
      FROM listed ORDER BY first DESC, position DESC`;
    const last = rows.length > limit ? rows[limit - 1] : undefined;
    return {
      runs: rows.slice(0, limit).map((row) => RunSummary.parse(JSON.parse(row.summary))),
      next: last ? `${last.first ? 'b' : ''}${last.position}` : null,
    };
  }

  /** Each as its latest run was given it. */
  async repositories(): Promise<Repo[]> {
    const rows = await this.database.$queryRaw<{ body: string }[]>`
      SELECT body FROM runs WHERE position = ANY(ARRAY(
        SELECT max(latest) FROM (SELECT repo_hash, max(position) AS latest FROM runs WHERE repo_hash IS NOT NULL GROUP BY 1) AS used
        LEFT JOIN repo_spellings USING (repo_hash) GROUP BY coalesce(identity, repo_hash COLLATE "default")))`;
    return rows
      .map((row) => OfRepo.parse(JSON.parse(row.body)).repo)
      .sort((a, b) => a.location.localeCompare(b.location));
  }
}
