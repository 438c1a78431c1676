import { useCluster } from '../support/cluster';
import { type PgBouncer, startPgBouncer } from '../support/pgbouncer';

const cluster = useCluster();
let pgBouncer: PgBouncer;

beforeAll(async () => {
  await cluster.sql("ALTER DATABASE postgres SET TimeZone = 'Asia/Tokyo'");
  pgBouncer = await startPgBouncer(cluster.databaseUrl);
});

afterAll(() => pgBouncer?.stop());

test('through PgBouncer in transaction mode, two coordinators migrate an empty database and finish runs', async () => {
  const options = { databaseUrl: pgBouncer.url };
  const apis = await Promise.all([cluster.coordinator(options), cluster.coordinator(options)]);
  await cluster.worker();

  const runs = await Promise.all([0, 1, 2, 3].map((index) => apis[index % 2].submit({ input: `Change ${index}` })));

  for (const { id } of runs) expect((await apis[0].reaches(id, 'completed')).result.status).toBe('SUCCESS');
  expect((await apis[1].json('/runs')).runs).toHaveLength(4);
});

test.each(['through PgBouncer', 'directly'])('%s, times are right on a server that is not in UTC', async (way) => {
  const api = await cluster.coordinator(way === 'directly' ? {} : { databaseUrl: pgBouncer.url });

  const issued = await api.json('/tokens', { name: 'ci', scopes: ['read'], expires_in_s: 3600 });

  const [stored] = await cluster.sql('SELECT expires_at FROM api_tokens');
  expect(stored.expires_at.toISOString()).toBe(issued.expires_at);
  expect(await api.json('/tokens')).toMatchObject([{ expires_at: issued.expires_at }]);
});
