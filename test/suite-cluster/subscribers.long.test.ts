// Other systems on the embedded stack: the example subscriber, a webhook, and tokens from the command line.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { useCleanup } from '@slipway/testkit';
import { execa } from 'execa';
import { connect } from 'nats';
import { Webhook } from 'standardwebhooks';
import { ROOT, until, useSlipway } from '../support/slipway';

const HOOK_SECRET = `whsec_${btoa('the secret of this test only')}`;
const slipway = useSlipway({ HOOK_SECRET, SLIPWAY_IDLE_S: '600' });
const defer = useCleanup(afterEach);
const serverFile = () => join(slipway.home, 'server.json');
const server = () => JSON.parse(readFileSync(serverFile(), 'utf8'));

const node = (args: string[], env = {}) =>
  execa(process.execPath, args, { cwd: ROOT, env: { ...slipway.env, ...env }, extendEnv: false, reject: false });

async function listen(handler) {
  const listener = createServer(handler);
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  defer(() => listener.close().closeAllConnections());
  return { url: `http://127.0.0.1:${listener.address().port}` };
}

function subscribe() {
  const child = node(['examples/subscriber.mjs', 'audit', serverFile()]);
  defer(() => child.kill());
  let output = '';
  child.stdout.on('data', (chunk) => (output += chunk));
  return { lines: () => output.split('\n').slice(0, -1), stop: () => (child.kill(), child) };
}

test('a webhook hears of a run, and the example subscriber catches up on every event of 50 runs', async () => {
  const heard = [];
  const hook = await listen(async (request, response) => {
    heard.push(new Webhook(HOOK_SECRET).verify(await text(request), request.headers));
    response.end();
  });
  const project = slipway.project({
    config: { webhooks: [{ url: hook.url, secret_env: 'HOOK_SECRET', types: ['slipway.run.completed'] }] },
  });
  const first = await project.run();
  expect(await until(() => heard[0])).toMatchObject({
    subject: first.id,
    data: { summary: { result: { status: 'SUCCESS' } } },
  });
  const before = subscribe();
  await until(() => before.lines().at(-1)?.endsWith('slipway.run.completed worker:delivery SUCCESS'));
  expect((await before.stop()).exitCode).toBe(0);

  const call = async (path: string, body?: object) => {
    const headers = { authorization: `Bearer ${server().token}`, 'content-type': 'application/json' };
    return (
      await fetch(`${server().url}/api/v1${path}`, {
        headers,
        ...(body && { method: 'POST', body: JSON.stringify(body) }),
      })
    ).json();
  };
  const request = { repo: project.repo.dir, config_file: project.configFile, approve_plan: true };
  const runs = await Promise.all(
    Array.from({ length: 50 }, (_, index) => call('/runs', { ...request, input: `Change ${index}` })),
  );
  await until(async () => (await call('/runs?state=waiting')).runs.length === 50);
  await Promise.all(runs.map(({ id }) => call(`/runs/${id}/cancel`, {})));

  const after = subscribe();
  await until(() => after.lines().filter((line) => line.includes('slipway.run.cancelled')).length === 50);
  await after.stop();
  const lines = [...before.lines(), ...after.lines()].map((line) => line.split(' '));
  for (const { id } of [first, ...runs]) {
    const stored = (await call(`/runs/${id}/events`)).map(({ type }, index) => [String(index + 1), type]);
    expect(lines.filter(([run]) => run === id).map((line) => line.slice(1, 3))).toEqual(stored);
  }
});

test("the subscriber's login can neither publish an event nor purge the stream", async () => {
  await slipway.cli(['list']);
  const { url, user, password } = server().nats;
  const nats = await connect({ servers: url, user, pass: password });
  defer(() => nats.close());
  for (const subject of ['slipway.events.run.completed.abc', '$JS.API.STREAM.PURGE.SLIPWAY_EVENTS'])
    await expect(nats.request(subject, '{}', { timeout: 30_000 })).rejects.toThrow(/permissions.violation/i);
});

test('tokens are created, used, listed and revoked from the command line', async () => {
  const { stdout: token } = await slipway.cli(['token', 'create', 'wallboard', '--scope', 'READ', '--expires', '1h']);
  const as = (...args: string[]) =>
    node(['apps/cli/dist/main.js', ...args], { SLIPWAY_URL: server().url, SLIPWAY_TOKEN: token });
  expect((await as('list')).exitCode).toBe(0);
  expect(await as('approve', 'abc')).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('needs the scope approve'),
  });
  expect((await slipway.cli(['token', 'list'])).stdout).toMatch(/wallboard +read .* operator/);
  expect((await slipway.cli(['token', 'create', 'x', '--scope', 'read,write'])).stderr).toContain('no scope "write"');

  expect((await slipway.cli(['token', 'revoke', 'wallboard'])).stdout).toContain('Revoked');
  expect(await as('list')).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('refused the token') });
});

test('a command that is told to wait asks again, and no sooner', async () => {
  let allowedAt = Infinity;
  let requests = 0;
  const limiter = await listen((_, response) => {
    requests++;
    allowedAt = Math.min(allowedAt, Date.now() + 1900);
    if (Date.now() < allowedAt) response.writeHead(429, { 'retry-after': '2' }).end();
    else response.end('[]');
  });
  const ended = await node(['apps/cli/dist/main.js', 'token', 'list', '--json'], {
    SLIPWAY_URL: limiter.url,
    SLIPWAY_TOKEN: 'any',
  });
  expect([ended.exitCode, ended.stdout, requests]).toEqual([0, '[]', 2]);
});
