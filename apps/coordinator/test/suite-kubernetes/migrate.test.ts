// Coordinators that start together, and beside others that are at work.
import { startTestPostgres, type TestServer } from '@slipway/testkit';
import pg from 'pg';
import { migrate } from '../../src/database/migrate';

const FIRST = { '1_orders': 'CREATE TABLE orders (id int); SELECT pg_sleep(0.2)' };
const BOTH = { ...FIRST, '2_totals': 'ALTER TABLE orders ADD total int' };

let postgres: TestServer;
const clients: pg.Client[] = [];

async function open(database: string, options = ''): Promise<pg.Client> {
  const client = new pg.Client({ connectionString: postgres.url.replace(/postgres$/, database), options });
  clients.push(client);
  await client.connect();
  return client;
}

async function history(database: string): Promise<string[]> {
  const { rows } = await (await open(database)).query('SELECT migration_name FROM _prisma_migrations ORDER BY 1');
  return rows.map((row) => row.migration_name);
}

beforeAll(async () => {
  postgres = await startTestPostgres();
  const owner = await open('postgres');
  for (const name of ['together', 'busy', 'older', 'broken']) await owner.query(`CREATE DATABASE ${name}`);
});

afterAll(async () => {
  await Promise.all(clients.map((client) => client.end()));
  await postgres.stop();
});

test("six at once apply each migration once, whatever the server's defaults", async () => {
  const defaults = '-c default_transaction_isolation=serializable -c lock_timeout=20';
  const six = await Promise.all(Array.from({ length: 6 }, () => open('together', defaults)));
  await Promise.all(six.map((client) => migrate(client, undefined, BOTH)));
  expect(await history('together')).toEqual(Object.keys(BOTH));
});

test('a migration gives way to a coordinator that uses its table, and is applied afterwards', async () => {
  const [working, reading, starting] = await Promise.all([open('busy'), open('busy'), open('busy')]);
  await migrate(working, undefined, FIRST);
  await working.query('BEGIN; INSERT INTO orders VALUES (1)');
  let migrating!: Promise<void>;
  const warning = await new Promise((warn) => (migrating = migrate(starting, { warn }, BOTH)));
  expect(warning).toMatch(/needs a table that is in use/);
  expect((await reading.query('SELECT * FROM orders')).fields.map(({ name }) => name)).toEqual(['id']);

  await working.query('COMMIT');
  await migrating;
  expect((await reading.query('SELECT * FROM orders')).rows).toEqual([{ id: 1, total: null }]);
});

test('an older coordinator starts on a newer database', async () => {
  await migrate(await open('older'), undefined, BOTH);
  await migrate(await open('older'), undefined, FIRST);
  expect(await history('older')).toEqual(Object.keys(BOTH));
});

test('a migration that fails leaves nothing behind, and the next coordinator gets its turn', async () => {
  const failing = migrate(await open('broken'), undefined, {
    ...FIRST,
    '2_totals': 'ALTER TABLE missing ADD total int',
  });
  await expect(failing).rejects.toThrow(/"missing" does not exist/);
  await migrate(await open('broken'), undefined, BOTH);
  expect(await history('broken')).toEqual(Object.keys(BOTH));
});
