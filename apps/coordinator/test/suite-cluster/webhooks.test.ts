import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';
import { configWith, until, useCluster } from '../support/cluster';

const cluster = useCluster();
const SECRETS = ['the old secret of this test', 'the new secret of this test'].map((words) => `whsec_${btoa(words)}`);
process.env.HOOK_SECRET = SECRETS.join(' ');

const servers = [];
afterEach(() => servers.splice(0).forEach((server) => server.close().closeAllConnections()));

/** `answer` gives the status for the request of that number, or nothing to leave it hanging. */
async function endpoint(answer = () => 200, more = {}) {
  const hook = { tried: [], taken: [], answer };
  const server = createServer(async (request, response) => {
    const body = await text(request);
    const [event] = SECRETS.map((secret) => new Webhook(secret).verify(body, request.headers));
    const status = hook.answer(hook.tried.push(request.headers['webhook-id']));
    if (status === 200) hook.taken.push(event);
    if (status) response.writeHead(status, { location: '/elsewhere' }).end();
  });
  servers.push(server);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(hook, {
    entry: { url: `http://127.0.0.1:${server.address().port}/hook`, secret_env: 'HOOK_SECRET', ...more },
  });
}

const coordinatorFor = (hooks) =>
  cluster.coordinator({ loadConfig: async () => ({ ...configWith(), webhooks: hooks.map(({ entry }) => entry) }) });

test('two coordinators send each event once, signed and in order, while other endpoints hang and fail', async () => {
  const hooks = [
    await endpoint(() => null),
    await endpoint(() => 500),
    await endpoint(),
    await endpoint(undefined, { types: ['slipway.run.completed', 'slipway.task.*'] }),
  ];
  const [, failing, all, some] = hooks;
  const apis = await Promise.all([coordinatorFor(hooks), coordinatorFor(hooks)]);
  await cluster.worker();
  const runs = await Promise.all(
    Array.from({ length: 20 }, (_, index) => apis[index % 2].submit({ input: `Change ${index}` })),
  );
  for (const { id } of runs) await apis[0].reaches(id, 'completed');
  await until(() =>
    [all, some].every(({ taken }) => taken.filter(({ type }) => type === 'slipway.run.completed').length === 20),
  );

  for (const { id } of runs) {
    const [ofAll, ofSome] = [all, some].map(({ taken }) => taken.filter(({ subject }) => subject === id));
    expect(ofAll).toEqual(await apis[0].json(`/runs/${id}/events`));
    expect(ofSome).toEqual(ofAll.filter(({ type }) => /task\.|run\.completed/.test(type)));
  }
  expect(all.tried).toEqual(all.taken.map(({ id }) => id));
  expect(await apis[1].json('/webhooks')).toContainEqual(
    expect.objectContaining({ url: failing.entry.url, runs: 20, error: 'HTTP status 500' }),
  );
});

test('a failed request is sent again, and what is owed outlasts a restart and a dead claim', async () => {
  const hook = await endpoint((count) => [200, 307, 503][count - 1] ?? null);
  const first = await coordinatorFor([hook]);
  const { id } = await first.submit();
  await until(() => hook.tried.length === 4);
  await first.stop();
  expect(hook.tried.map((tried) => Number(tried.slice(-10)))).toEqual([1, 2, 2, 2]);
  await cluster.sql("UPDATE webhook_lanes SET claim = 'of one that crashed', due_at = now() + interval '1 second'");

  hook.answer = () => 200;
  const second = await coordinatorFor([hook]);
  await cluster.worker();
  await until(() => hook.taken.at(-1).type === 'slipway.run.completed');

  expect(hook.taken).toEqual(await second.json(`/runs/${id}/events`));
  await until(async () => (await second.json('/webhooks')).length === 0);
});

test('nothing more is owed of events that fail when three days old, or to an endpoint that was removed', async () => {
  const [kept, removed] = [await endpoint(() => 500), await endpoint(() => 500)];
  const first = await coordinatorFor([kept, removed]);
  await first.submit();
  await until(() => kept.tried.length && removed.tried.length);
  await first.stop();
  await cluster.sql(`UPDATE events SET body = regexp_replace(body, '"time":"\\d{4}', '"time":"2020')`);
  const tries = removed.tried.length;

  const second = await coordinatorFor([kept]);

  await until(async () => (await second.json('/webhooks')).length === 0);
  expect([new Set(kept.tried).size, removed.tried.length]).toEqual([(await second.json('/events')).length, tries]);
});

test.each([
  [{ secret_env: 'NO_SUCH_SECRET' }, 'NO_SUCH_SECRET holds no webhook secret'],
  [{ types: ['slipway.run.done'] }, 'No event has the type slipway.run.done'],
])('a server does not start with %j', async (fault, message) => {
  await expect(coordinatorFor([await endpoint(undefined, fault)])).rejects.toThrow(message);
});
