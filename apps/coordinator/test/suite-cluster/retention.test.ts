import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { CoordinatorBus } from '@slipway/bus';
import { JobFailed } from '@slipway/contracts';
import { tempDir } from '@slipway/testkit';
import { until, useCluster } from '../support/cluster';
import { HANDLERS } from '../support/jobs';

const cluster = useCluster();
const OBJECTS = 'OBJ_SLIPWAY_BLOBS';
const DAY_MS = 86_400_000;

async function store(runId, content) {
  const file = join(tempDir('blob'), 'content');
  writeFileSync(file, content);
  const blobs = (await cluster.hand()).bus.blobs(runId);
  const ref = await blobs.putFile(file);
  return { ref, exists: () => blobs.getFile(ref, file) };
}

test('bundles and logs outlast the limit while a run can use them, and no longer', async () => {
  const api = await cluster.coordinator();
  let away = true;
  await cluster.worker({
    code: (job, context) => (context.reporter.trace('log', 'Coding.'), HANDLERS.code(job, context)),
    verify: (job) => {
      if (away && job.commands.verify === 'away') throw new JobFailed('needs_person', 'The test database is away.');
      return HANDLERS.verify(job);
    },
  });
  const paused = await api.submit({ input: 'Paused', verify: 'away' });
  const [old, recent] = [await api.submit({ input: 'Old' }), await api.submit({ input: 'Recent' })];
  await Promise.all([
    api.reaches(paused.id, 'paused'),
    api.reaches(old.id, 'completed'),
    api.reaches(recent.id, 'completed'),
  ]);
  await until(async () => (await cluster.sql('SELECT FROM traces')).length === 3);
  const borrowed = await store(old.id, 'taken up by the paused run');
  await cluster.sql(
    "UPDATE runs SET body = (body::jsonb || jsonb_build_object('work_of_another', $1::text))::text WHERE id = $2",
    [borrowed.ref, paused.id],
  );
  await cluster.sql("UPDATE runs SET changed_at = now() + interval '1 hour' WHERE id = $1", [recent.id]);
  const last = await store(old.id, 'the last to be looked at');
  // As an earlier version left it.
  await cluster.streams.update(OBJECTS, { max_age: 30 * DAY_MS * 1e6 });
  await sleep(1100);

  await cluster.coordinator({ limits: { retention_days: 1000 / DAY_MS } });
  await until(async () => !(await last.exists()));

  const statuses = await Promise.all(
    [paused, old, recent].map(async ({ id }) => (await api.request(`/runs/${id}/bundle`)).status),
  );
  expect(statuses).toEqual([200, 404, 200]);
  expect(await borrowed.exists()).toBe(true);
  expect(await cluster.sql('SELECT run_id FROM traces')).toEqual([{ run_id: paused.id }]);
  expect((await cluster.streams.info(OBJECTS)).config.max_age).toBe(0);
  away = false;
  await api.json(`/runs/${paused.id}/resume`, {});
  await api.reaches(paused.id, 'completed');
  expect(cluster.calls.filter((kind) => kind === 'code')).toHaveLength(3);
});

test('pruning leaves nothing of an object or of a broken upload, and spares what is new or needed', async () => {
  const bus = await CoordinatorBus.open(cluster.natsLogin('coordinator'), { warn() {} });
  const prune = (aheadMs, needed = '') =>
    bus.pruneBlobs({
      before: new Date(Date.now() + aheadMs),
      isNeeded: async (ref) => ref === needed,
      signal: new AbortController().signal,
    });
  const messages = async () => (await cluster.streams.info(OBJECTS)).state.messages;
  const kept = await store('kept', Buffer.alloc(600_000, 1));
  await cluster.nats.jetstream().publish(`$O.SLIPWAY_BLOBS.C.${randomUUID()}`, 'a chunk with no entry');
  await store('gone', Buffer.alloc(600_000, 2));
  await store('gone', Buffer.alloc(600_000, 2));
  await cluster.nats.jetstream().publish('$O.SLIPWAY_BLOBS.M.junk', 'no JSON');

  expect([await prune(-60_000), await messages()]).toEqual([0, 14]);
  // The lone chunk may belong to an upload that is under way.
  expect([await prune(60_000, kept.ref), await messages()]).toEqual([3, 5]);
  expect([await prune(2 * DAY_MS, kept.ref), await messages()]).toEqual([0, 4]);
  expect(await kept.exists()).toBe(true);
  await bus.close();
});
