import { setTimeout as sleep } from 'node:timers/promises';
import { useCleanup } from '@slipway/testkit';
import { STREAMS } from '@slipway/contracts';
import pg from 'pg';
import { gated, until, useCluster } from './support/cluster';
import { HANDLERS } from './support/jobs';

// Declared first, so that an open transaction ends before the cluster's own hook empties the database.
const defer = useCleanup(afterEach);
const cluster = useCluster();

/** Opens a stream, and collects its messages as they come. */
async function follow(api, path, lastEventId) {
  const closing = new AbortController();
  const headers = { accept: 'text/event-stream', ...(lastEventId && { 'last-event-id': lastEventId }) };
  const response = await api.request(path, { headers, signal: closing.signal });
  expect(response.headers.get('content-type')).toBe('text/event-stream');
  let text = '';
  const read = async () => {
    for await (const piece of response.body.pipeThrough(new TextDecoderStream())) text += piece;
  };
  const ended = read().catch(() => undefined);
  const messages = () =>
    [...text.matchAll(/^id: (.*)\ndata: (.*)\n\n/gm)].map(([, id, data]) => ({ id, data: JSON.parse(data) }));
  return {
    messages,
    ended,
    close: () => closing.abort(),
    has: (type) => until(() => messages().some(({ data }) => data.type === type)),
  };
}

test.each([
  ['one run', (id) => `/runs/${id}/events?limit=3`],
  ['all runs', () => '/events?limit=3'],
])('the stream of %s resumes on another coordinator with nothing missed or doubled', async (_, pathOf) => {
  const [first, second] = await Promise.all([cluster.coordinator(), cluster.coordinator()]);
  const slow = gated(HANDLERS.code);
  await cluster.worker({ code: slow.handler });
  const { id } = await second.submit();
  const before = await follow(first, pathOf(id));
  await before.has('slipway.task.started');
  const now = Date.now();
  expect(first.lastRequestAt()).toBeGreaterThanOrEqual(now);
  await first.stop();
  await before.ended;

  const after = await follow(second, pathOf(id), before.messages().at(-1).id);
  slow.release();
  await after.has('slipway.run.completed');

  const stored = await second.json(`/runs/${id}/events`);
  expect([...before.messages(), ...after.messages()].map(({ data }) => data)).toEqual(stored);
  expect(await second.json(`/runs/${id}/events?after=2&limit=3`)).toEqual(stored.slice(2, 5));
  expect(await second.json(`/events?after=${stored[4].position}`)).toEqual(stored.slice(5));
});

test('a reader of all events does not pass one that took its position first and commits last', async () => {
  const api = await cluster.coordinator();
  const { id } = await api.submit({ input: 'First' });
  const slowWriter = new pg.Client(cluster.databaseUrl);
  await slowWriter.connect();
  defer(() => slowWriter.end());
  await slowWriter.query('BEGIN');
  const { rows } = await slowWriter.query(
    `INSERT INTO events (run_id, sequence, body)
     SELECT run_id, 1000, body FROM events WHERE run_id = $1 LIMIT 1 RETURNING position`,
    [id],
  );
  await api.submit({ input: 'Second' });

  const reading = api.json('/events');
  await Promise.race([reading, sleep(300)]);
  await slowWriter.query('COMMIT');

  expect((await reading).map((event) => event.position)).toContain(rows[0].position);
});

test('logs are stored in order and once, streamed, and removed after the retention', async () => {
  const api = await cluster.coordinator();
  const lines = Array.from({ length: 220 }, (_, index) => `line ${index}`);
  await cluster.worker({
    code(job, context) {
      for (const line of lines) context.reporter.trace('log', line, 'more');
      return HANDLERS.code(job, context);
    },
  });
  const { id } = await api.submit();
  const stream = await follow(api, `/runs/${id}/logs?detail=false`);
  await until(() => stream.messages().length === lines.length);
  stream.close();
  expect(stream.messages().map(({ data }) => [data.text, data.detail])).toEqual(lines.map((line) => [line, undefined]));

  const stored = await api.json(`/runs/${id}/logs`);
  expect(stored[0]).toMatchObject({ run_id: id, kind: 'log', detail: 'more' });
  const { bus } = await cluster.hand();
  await bus.publishTrace(stored[0]);
  await bus.publishTrace({ ...stored[0], id: 'another', text: 'the last' });
  const added = await until(() =>
    api.json(`/runs/${id}/logs?after=${stored.at(-1).position}`).then((logs) => logs.length > 0 && logs),
  );
  expect(added.map((record) => record.text)).toEqual(['the last']);

  await api.reaches(id, 'completed');
  await cluster.sql("UPDATE traces SET stored_at = now() - interval '8 days' WHERE id <> 'another'");
  await cluster.coordinator({ limits: { retention_days: 7 } });
  await until(async () => (await api.json(`/runs/${id}/logs`)).length === 1);
  expect((await cluster.streams.info(STREAMS.events)).config.max_age).toBe(7 * 86_400e9);
});
