import sessionsAndLists from '../../../../prisma/migrations/0007_sessions_and_run_lists/migration.sql';
import { Prisma } from '../../src/generated/client';
import { repoHash } from '../../src/repositories/keys';
import { RunListRepository } from '../../src/runs/run-list.repository';
import { REPO, until, useCluster } from '../support/cluster';

const cluster = useCluster();
const OLD = 'https://git.example.com/shop/old.git';

const rowsRead = (node) =>
  (node['Relation Name'] === 'runs'
    ? (node['Actual Rows'] + (node['Rows Removed by Filter'] ?? 0)) * node['Actual Loops']
    : 0) + (node.Plans ?? []).reduce((sum, inner) => sum + rowsRead(inner), 0);

test('a page of 100,000 runs reads a few hundred rows, wherever the wanted ones are', async () => {
  const api = await cluster.coordinator();
  await api.submit();
  await cluster.sql(
    `INSERT INTO runs (id, sequence, state, body, summary, repo_hash)
     SELECT left(md5(n::text), 12), 1,
       CASE WHEN n <= 5000 THEN 'paused' WHEN n % 10 = 0 THEN 'failed' ELSE 'completed' END, '{}', summary,
       CASE WHEN n <= 30000 THEN $1 ELSE repo_hash END
     FROM runs, generate_series(1, 100000) AS n`,
    [repoHash(OLD)],
  );
  let read;
  const list = new RunListRepository({
    async $queryRaw(strings, ...parts) {
      const { text, values } = Prisma.sql(strings, ...parts);
      const [plan] = await cluster.sql(`EXPLAIN (ANALYZE, FORMAT JSON) ${text}`, values);
      read = rowsRead(plan['QUERY PLAN'][0].Plan);
      return cluster.sql(text, values);
    },
  });

  await cluster.sql('ANALYZE runs');
  for (const [filter, length] of [
    [{}, 50],
    [{ order: 'newest' }, 50],
    [{ after: 'b2500' }, 50],
    [{ after: '50000' }, 50],
    [{ repo: OLD }, 50],
    [{ repo: REPO, state: ['paused'] }, 0],
    [{ repo: 'none' }, 0],
    [{ state: ['pending', 'coding'] }, 1],
  ]) {
    const { runs } = await list.page({ limit: 50, order: 'attention', ...filter });
    expect([filter, runs.length, read >= length && read < 500 ? 'few' : read]).toEqual([filter, length, 'few']);
  }
});

test('a run goes from start to end without scanning any table that grows', async () => {
  await (await cluster.coordinator()).stop();
  const rows = 20_000;
  await cluster.sql(`
    INSERT INTO runs (id, sequence, state, body, summary)
      SELECT left(md5(n::text), 12), 1, 'completed', '{}', '{}' FROM generate_series(1, ${rows}) AS n;
    ANALYZE runs;
    CREATE TEMPORARY VIEW ids AS SELECT left(md5(n::text), 12) AS id FROM generate_series(1, ${rows}) AS n;
    INSERT INTO run_keys (key, input_key, run_id) SELECT id, id, id FROM ids;
    INSERT INTO events (run_id, sequence, body) SELECT id, 1, '{}' FROM ids;
    INSERT INTO traces (id, run_id, body) SELECT id, id, '{}' FROM ids;
    INSERT INTO knowledge (repo, id, revision) SELECT id, id, 0 FROM ids;
    UPDATE webhook_cursor SET position = (SELECT max(position) FROM events);
    ANALYZE`);
  const api = await cluster.coordinator();
  const worker = await cluster.worker();

  const { id } = await api.submit();
  await api.reaches(id, 'completed');
  await api.json(`/runs/${id}/logs`);
  await api.json(`/runs/${id}/events`);

  // A connection reports its statistics at the latest when it ends.
  await worker.stop(0);
  await api.stop();
  const connections = () => cluster.sql("SELECT FROM pg_stat_activity WHERE application_name = 'slipway'");
  await until(async () => (await connections()).length === 0);
  expect(await cluster.sql(`SELECT relname FROM pg_stat_user_tables WHERE seq_tup_read >= ${rows}`)).toEqual([]);
});

test('runs from before the filter by repository are found by it', async () => {
  const api = await cluster.coordinator({ local: true });
  const repo = '/srv/"repo":\\é😀/cart';
  const { id } = await api.submit({ repo, input: 'Quote "repo":"x" and \u0000' });
  await api.submit();
  await cluster.sql(
    `DROP TABLE sessions; DROP INDEX runs_parent_id_state_position_idx;
     ALTER TABLE runs DROP repo_hash; ${sessionsAndLists}`,
  );

  expect((await api.json(`/runs?repo=${encodeURIComponent(repo)}`)).runs).toMatchObject([{ id }]);
});
