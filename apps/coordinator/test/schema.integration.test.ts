import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { PrismaPg } from '@prisma/adapter-pg';
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils';
import * as bindings from '@prisma/schema-engine-wasm/schema_engine_bg';
import { useCluster } from './support/cluster';

const cluster = useCluster();
const prismaDir = new URL('../../../prisma/', import.meta.url);

/** The SQL that Prisma itself would write for the schema. Its command line needs a download for that. */
async function sqlOfSchema() {
  const engineDir = dirname(createRequire(import.meta.url).resolve('@prisma/schema-engine-wasm'));
  const wasm = readFileSync(join(engineDir, 'schema_engine_bg.wasm'));
  const { instance } = await WebAssembly.instantiate(wasm, { './schema_engine_bg.js': bindings });
  bindings.__wbg_set_wasm(instance.exports);
  instance.exports.__wbindgen_start();
  const content = readFileSync(new URL('schema.prisma', prismaDir), 'utf8');
  const adapter = bindMigrationAwareSqlAdapterFactory(
    new PrismaPg({ connectionString: cluster.databaseUrl, idleTimeoutMillis: 1 }),
  );
  const engine = await bindings.SchemaEngine.new({ datamodels: [['schema.prisma', content]] }, () => {}, adapter);
  const { stdout } = await engine.diff({
    from: { tag: 'empty' },
    to: { tag: 'schemaDatamodel', files: [{ path: 'schema.prisma', content }] },
    script: true,
    exitCode: null,
    filters: { externalTables: [], externalEnums: [] },
  });
  return stdout;
}

async function catalog() {
  const rows = await cluster.sql(`
    SELECT concat_ws(' ', table_name, column_name, udt_name, datetime_precision, is_nullable, column_default) AS line
      FROM information_schema.columns WHERE table_schema = 'public'
    UNION ALL SELECT indexdef FROM pg_indexes WHERE schemaname = 'public'
    UNION ALL SELECT conname || ' ' || pg_get_constraintdef(oid)
      FROM pg_constraint WHERE connamespace = 'public'::regnamespace
    ORDER BY line`);
  return rows.map((row) => row.line).filter((line) => !line.includes('_prisma_migrations'));
}

test('the migrations make the tables that the schema describes', async () => {
  await (await cluster.coordinator()).stop();
  const migrated = await catalog();

  await cluster.sql('DROP SCHEMA public CASCADE; CREATE SCHEMA public');
  await cluster.sql(await sqlOfSchema());

  expect(migrated).toContain('runs id text NO');
  expect(migrated).toEqual(await catalog());
});

test('coordinators that start together apply every migration once, and one that was edited is refused', async () => {
  await Promise.all([cluster.coordinator(), cluster.coordinator(), cluster.coordinator()]);

  const applied = await cluster.sql('SELECT migration_name FROM _prisma_migrations ORDER BY 1');
  const folders = readdirSync(new URL('migrations', prismaDir)).filter((name) => /^\d/.test(name));
  expect(applied.map((row) => row.migration_name)).toEqual(folders);

  await cluster.sql("UPDATE _prisma_migrations SET checksum = 'other'");
  await expect(cluster.coordinator()).rejects.toThrow('another version of migration');
});
