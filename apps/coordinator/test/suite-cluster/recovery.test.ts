import { setTimeout as sleep } from 'node:timers/promises';
import { STREAMS, SUBJECTS } from '@slipway/contracts';
import { gated, until, useCluster } from '../support/cluster';
import { HANDLERS, inspection } from '../support/jobs';

const cluster = useCluster();

async function publishedEvents() {
  await until(async () => (await cluster.sql('SELECT FROM outbox')).length === 0);
  const { state } = await cluster.streams.info(STREAMS.events);
  const read = (_, index) => cluster.streams.getMessage(STREAMS.events, { seq: state.first_seq + index });
  return Promise.all(Array.from({ length: state.messages }, read));
}

test('what a coordinator committed and never published is published by the next', async () => {
  const link = await cluster.link(cluster.natsUrl);
  const crashing = await cluster.coordinator({ link });
  link.cut();
  const { id } = await crashing.submit();
  await crashing.stop();
  expect((await cluster.streams.info(STREAMS.jobs)).state.messages).toBe(0);
  expect((await cluster.streams.info(STREAMS.events)).state.messages).toBe(0);

  const api = await cluster.coordinator();
  await cluster.worker();
  await api.reaches(id, 'completed');

  const published = await publishedEvents();
  expect(published.map((message) => message.json())).toEqual(await api.json(`/runs/${id}/events`));
  expect(published[0].subject).toBe(`slipway.events.run.created.${id}`);
  expect(published[0].header.get('Content-Type')).toBe('application/cloudevents+json');
});

test('a job whose message is lost is issued again, and its neighbour is not', async () => {
  const api = await cluster.coordinator({ limits: { lease_s: 1 } });
  const [lost, kept] = [await api.submit({ input: 'Lost' }), await api.submit({ input: 'Kept' })];
  await until(async () => (await cluster.streams.info(STREAMS.jobs)).state.messages === 2);
  const issues = async () =>
    Object.fromEntries((await cluster.sql('SELECT * FROM jobs')).map((job) => [job.run_id, job.issue]));
  const before = await issues();
  await cluster.streams.deleteMessage(STREAMS.jobs, (await cluster.streams.info(STREAMS.jobs)).state.first_seq);

  await cluster.coordinator();

  await until(async () => (await issues())[lost.id] > before[lost.id]);
  expect((await issues())[kept.id]).toBe(before[kept.id]);
  await cluster.worker();
  await api.reaches(lost.id, 'completed');
});

test('after the store is wiped, the streams are made again and both queued and running jobs finish once', async () => {
  const link = await cluster.link(cluster.natsUrl);
  const api = await cluster.coordinator({ link });
  const slow = gated(HANDLERS.inspect);
  await cluster.worker({ inspect: slow.handler }, { link, concurrency: 1 });
  const runs = [await api.submit({ input: 'Running' }), await api.submit({ input: 'Queued' })];
  await slow.started();

  link.cut();
  await cluster.wipeStreams();
  slow.release();
  link.restore();

  for (const { id } of runs) await api.reaches(id, 'completed');
  expect(slow.contexts).toHaveLength(2);
});

test('work goes on while no coordinator runs, and an expired lease gets its grace', async () => {
  const first = await cluster.coordinator({ limits: { lease_s: 3 } });
  const link = await cluster.link(cluster.natsUrl);
  const slow = gated(HANDLERS.inspect);
  await cluster.worker({ inspect: slow.handler }, { link });
  const { id } = await first.submit();
  const { signal } = await slow.started();
  await first.stop();
  link.cut();
  await cluster.sql("UPDATE jobs SET lease_until = now() - interval '1 hour'");

  const api = await cluster.coordinator();
  await sleep(300);
  link.restore();

  await until(async () => (await cluster.sql('SELECT FROM jobs WHERE lease_until > now()')).length === 1);
  expect(signal.aborted).toBe(false);
  slow.release();
  await api.reaches(id, 'completed');
  expect(slow.contexts).toHaveLength(1);
});

test('a result that comes while the database is away is taken when it is back', async () => {
  const link = await cluster.link(cluster.databaseUrl);
  const api = await cluster.coordinator({ databaseUrl: link.url, limits: { lease_s: 1 } });
  const slow = gated(HANDLERS.inspect);
  await cluster.worker({ inspect: slow.handler });
  const { id } = await api.submit();
  await slow.started();

  link.cut();
  expect((await fetch(`${api.url}/readyz`)).status).toBe(503);
  slow.release();
  await until(async () => (await cluster.sql('SELECT FROM jobs WHERE lease_until < now()')).length === 1);
  link.restore();

  await api.reaches(id, 'completed');
  expect(slow.contexts).toHaveLength(1);
});

test("a new boot ends the old boot's leases at once, but first takes their results", async () => {
  const first = await cluster.coordinator({ boot: 'old', limits: { lease_s: 3600 } });
  const [finished, unfinished] = [
    await first.submit({ input: 'Finished' }),
    await first.submit({ input: 'Unfinished' }),
  ];
  const hand = await cluster.hand();
  const jobs = await cluster.sql('SELECT * FROM jobs ORDER BY issued_at');
  const attempts = jobs.map((job) => hand.attemptAt(job, 'old'));
  for (const attempt of attempts) expect(await attempt.claim()).toBe('granted');
  await first.stop();
  await attempts[0].report({ type: 'done', output: inspection() });
  // As if it had been delivered to the coordinator that died.
  await (await cluster.nats.jetstream().consumers.get(STREAMS.results, 'coordinator')).next();

  const api = await cluster.coordinator({ boot: 'new' });
  await cluster.worker({}, { boot: 'new' });

  for (const { id } of [finished, unfinished]) await api.reaches(id, 'completed');
  expect(cluster.calls.filter((kind) => kind === 'inspect')).toHaveLength(1);
});

test("two coordinators and two workers do each job once, and publish each run's events in order", async () => {
  const apis = await Promise.all([cluster.coordinator(), cluster.coordinator()]);
  await Promise.all([cluster.worker(), cluster.worker()]);

  const runs = await Promise.all(
    Array.from({ length: 10 }, (_, index) => apis[index % 2].submit({ input: `Change ${index}` })),
  );

  for (const { id } of runs) expect((await apis[0].reaches(id, 'completed')).result.status).toBe('SUCCESS');
  const events = (await publishedEvents()).map((message) => message.json());
  expect(cluster.calls).toHaveLength(events.filter((event) => event.type === 'slipway.job.queued').length);
  for (const { id } of runs) {
    const sequences = events.filter((event) => event.subject === id).map((event) => Number(event.sequence));
    const { sequence } = await apis[1].json(`/runs/${id}`);
    expect(sequences).toEqual(Array.from({ length: sequence }, (_, index) => index + 1));
  }
});

test('messages that cannot be read, and a run that cannot, hold up nothing else', async () => {
  const earlier = await cluster.coordinator();
  const broken = await earlier.submit({ input: 'Broken' });
  await earlier.stop();
  await cluster.sql("UPDATE runs SET body = '{}', wake_at = now()");
  const api = await cluster.coordinator();
  const js = cluster.nats.jetstream();
  await js.publish(`${SUBJECTS.jobs}.delivery.1.junk`, 'not JSON');
  await js.publish(`${SUBJECTS.results}.delivery.junk`, '{"job_id": "\\u0000"}');
  await js.publish(`${SUBJECTS.traces}.junk`, '[]');
  await cluster.worker({}, { concurrency: 1 });

  await api.reaches((await api.submit()).id, 'completed');

  await Promise.all([cluster.drained(STREAMS.jobs), cluster.drained(STREAMS.results)]);
  expect(await cluster.sql('SELECT FROM jobs')).toEqual([]);
  expect((await api.json(`/runs/${broken.id}`)).detail).toContain('does not fit this version');
});

test('a job, a result and an event too large for NATS all arrive', async () => {
  const api = await cluster.coordinator();
  const input = `Add this:\n${'"'.repeat(700_000)}`;
  const notes = 'n'.repeat(1_500_000);
  let received;
  await cluster.worker({
    async code(job, context) {
      received = job.task.description;
      return { ...(await HANDLERS.code(job, context)), notes };
    },
  });
  const { id } = await api.submit({ input });

  await api.reaches(id, 'completed');

  expect(received === input).toBe(true);
  const coded = (await publishedEvents())
    .map((message) => message.json())
    .find((event) => event.type === 'slipway.task.coded');
  expect(coded).not.toHaveProperty('data');
  expect((await api.json(coded.dataref.replace('/api/v1', ''))).work.notes === notes).toBe(true);
});
