// During a rollout, services of two releases share the database and the streams.
import { randomUUID } from 'node:crypto';
import { FORMAT_VERSION, NO_USAGE, STREAMS } from '@slipway/contracts';
import { until, useCluster } from '../support/cluster';
import { inspection } from '../support/jobs';

const cluster = useCluster();
const NEWER = FORMAT_VERSION + 1;
const inspected = { type: 'done', output: inspection() };

const rowOf = async (id) => (await cluster.sql('SELECT * FROM runs WHERE id = $1', [id]))[0];
const redelivered = () => until(async () => (await resultsConsumer()).num_redelivered > 0);

async function resultsConsumer() {
  const { consumers } = await cluster.nats.jetstreamManager();
  return (await consumers.list(STREAMS.results).next())[0];
}

/** Writes the run as a later release would: a higher version, one more event and a field that today's code lacks. */
async function rewriteAsNewer(id) {
  const run = JSON.parse((await rowOf(id)).body);
  const body = JSON.stringify({ ...run, version: NEWER, sequence: run.sequence + 1, mutants: ['kept'] });
  await cluster.sql('UPDATE runs SET body = $2, version = $3, sequence = sequence + 1 WHERE id = $1', [
    id,
    body,
    NEWER,
  ]);
  return rowOf(id);
}

test('a newer run is neither steered nor written back, and its result waits for a newer coordinator', async () => {
  const api = await cluster.coordinator();
  const { id } = await api.submit();
  const attempt = (await cluster.hand()).attemptAt(await cluster.queuedJob());
  await attempt.claim();
  const newer = await rewriteAsNewer(id);

  const refusal = await api.request(`/runs/${id}/cancel`, { body: {} });
  await attempt.report(inspected);
  await redelivered();

  expect(refusal.status).toBe(503);
  expect((await refusal.json()).detail).toContain(`format version ${NEWER}`);
  expect(await rowOf(id)).toEqual(newer);
  expect(await cluster.sql('SELECT run_id FROM jobs')).toEqual([{ run_id: id }]);

  await cluster.worker();
  const other = await api.submit({ input: 'Add a discount' });
  await api.reaches(other.id, 'completed');
  expect((await api.json('/runs')).runs.map((run) => run.id)).toContain(id);
});

test('the database refuses the write-back of a coordinator that knows no versions', async () => {
  const api = await cluster.coordinator();
  const { id } = await api.submit();
  const before = await rowOf(id);

  const writing = cluster.sql(
    `INSERT INTO runs (id, sequence, state, body, summary) VALUES ($1, 99, 'paused', '{}', '{}')
     ON CONFLICT (id) DO UPDATE SET (sequence, state, body) = (excluded.sequence, excluded.state, excluded.body)`,
    [id],
  );

  await expect(writing).rejects.toThrow('written by a newer Slipway');
  expect(await rowOf(id)).toEqual(before);
});

test("a newer worker's claim and its result wait for a newer coordinator", async () => {
  const api = await cluster.coordinator();
  const { id } = await api.submit();
  const { bus } = await cluster.hand();
  const named = { job_id: (await cluster.queuedJob()).id, attempt: randomUUID() };
  const claim = (version) => bus.askLease({ type: 'claim', ...named, issue: 1, boot: null, version }, 5000);
  await until(async () => (await claim(FORMAT_VERSION)).type === 'granted');
  expect(await claim(NEWER)).toEqual({ type: 'unavailable' });

  await bus.publishResult(id, { ...named, version: NEWER, report: { outcome: inspected, usage: NO_USAGE, gates: [] } });
  await redelivered();

  expect(await api.eventTypes(id)).not.toContain('run.inspected');
  expect((await cluster.streams.info(STREAMS.results)).state.messages).toBe(1);
});

test('an older worker gets no newer job, and its result for one does not count', async () => {
  const api = await cluster.coordinator();
  const { id } = await api.submit();
  const job = await cluster.queuedJob();
  const older = (await cluster.hand()).attemptAt(job, null, FORMAT_VERSION - 1);
  expect(await older.claim()).toBe('held');

  // A coordinator of version 1 grants the lease all the same.
  await cluster.sql('UPDATE jobs SET version = version - 1');
  expect(await older.claim()).toBe('granted');
  await cluster.sql('UPDATE jobs SET version = version + 1');
  await older.report(inspected);

  expect(await cluster.queuedJob(2)).toMatchObject({ id: job.id, losses: 0 });
  expect(await api.eventTypes(id)).not.toContain('run.inspected');
});
