import { Inject, Injectable } from '@nestjs/common';
import { isBlocked, type RunPage, RunState } from '@slipway/contracts';
import { readStoredSummary } from '@slipway/workflow';
import { Database, jsonRows } from '../database/database';
import { Prisma } from '../generated/client';
import { repoHash } from '../repositories/keys';

export interface RunFilter {
  limit: number;
  /** `attention` lists the blocked runs before all others. */
  order: 'newest' | 'attention';
  /** The position of the previous page's last run, after a `b` if that was one of the blocked runs that come first. */
  after?: string | undefined;
  state?: RunState[] | undefined;
  repo?: string | undefined;
  /** The identity of `repo`, which is used if no run has spelled the repository in that way. */
  identity?: string | undefined;
}

/** The runs of one state that are still to be listed: those before a position. */
interface StateRange {
  state: RunState;
  /** Whether they are listed before the runs of the other states. */
  first: boolean;
  before: number;
}

function rangesOf({ order, after, state: wanted }: RunFilter): StateRange[] {
  const amongFirst = after?.startsWith('b') ?? true;
  const position = Number(after?.replace('b', '') ?? Number.MAX_SAFE_INTEGER);
  return RunState.options
    .filter((state) => wanted?.includes(state) ?? true)
    .map((state) => ({ state, first: order === 'attention' && isBlocked(state) }))
    .filter(({ first }) => amongFirst || !first)
    .map((range) => ({ ...range, before: range.first === amongFirst ? position : Number.MAX_SAFE_INTEGER }));
}

/**
 * The newest runs of a range, read from an index. Given `state =` and an order by position alone, the planner may
 * instead walk through all the runs in search of a rare state.
 */
function newestInRange(condition: Prisma.Sql, limit: number): Prisma.Sql {
  return Prisma.sql`
    SELECT position FROM runs
    WHERE ${condition} AND parent_id IS NULL AND state >= ranges.state AND (state, position) < (ranges.state, before)
    ORDER BY parent_id DESC, state DESC, position DESC LIMIT ${limit}`;
}

function candidatesOfAll(limit: number): Prisma.Sql {
  return Prisma.sql`SELECT first, position FROM ranges, LATERAL (${newestInRange(Prisma.sql`true`, limit)}) AS newest`;
}

/** The runs under any spelling of the repository, and the parents that have a child there. */
function candidatesOfRepo(repo: string, identity: string, limit: number): Prisma.Sql {
  const hash = repoHash(repo);
  return Prisma.sql`
    WITH spellings AS (
      SELECT ${hash}::text COLLATE "C" AS hash UNION SELECT repo_hash FROM repo_spellings
      WHERE identity = coalesce((SELECT identity FROM repo_spellings WHERE repo_hash = ${hash}), ${repoHash(identity)}))
    SELECT first, position
    FROM ranges, spellings, LATERAL (${newestInRange(Prisma.sql`repo_hash = hash`, limit)}) AS newest
    UNION SELECT first, position FROM runs JOIN ranges USING (state)
    WHERE position < before AND id = ANY(ARRAY(
      SELECT DISTINCT parent_id FROM runs JOIN spellings ON repo_hash = hash WHERE parent_id IS NOT NULL))`;
}

@Injectable()
export class RunListRepository {
  constructor(@Inject(Database) private readonly database: Database) {}

  /** Children are listed inside their parents. */
  async page(filter: RunFilter): Promise<RunPage> {
    const { limit, repo, identity = '' } = filter;
    const candidates = repo === undefined ? candidatesOfAll(limit + 1) : candidatesOfRepo(repo, identity, limit + 1);
    // Raw SQL: Prisma has no lateral join, with which a page of each state is read however many runs there are.
    const rows = await this.database.$queryRaw<{ first: boolean; position: bigint; summary: string }[]>`
      WITH ranges AS (SELECT * FROM ${jsonRows(rangesOf(filter))} AS (state text, first boolean, before bigint)),
      listed AS (${candidates} ORDER BY first DESC, position DESC LIMIT ${limit + 1})
      SELECT first, position, (SELECT summary FROM runs WHERE position = listed.position) AS summary
      FROM listed ORDER BY first DESC, position DESC`;
    const last = rows.length > limit ? rows[limit - 1] : undefined;
    return {
      runs: rows.slice(0, limit).map((row) => readStoredSummary(JSON.parse(row.summary))),
      next: last ? `${last.first ? 'b' : ''}${last.position}` : null,
    };
  }
}
