import { Config } from '@slipway/contracts';
import fc from 'fast-check';
import { RateLimiter } from '../src/access/rate-limiter';
import { admitRepo, assertListed } from '../src/repositories/validation';
import { apiRoutesOf } from '../src/api-docs/routes';
import { CoordinatorModule } from '../src/coordinator.module';
import { configWith, REPO, until, useCluster } from './support/cluster';

const cluster = useCluster();

async function tokenFor(api, name, scopes, more = {}) {
  const issued = await api.json('/tokens', { name, scopes, ...more });
  const request = (path, body, headers) =>
    api.request(path, { body, headers: { authorization: `Bearer ${issued.token}`, ...headers } });
  const status = async (path, body) => (await request(path, body)).status;
  return { ...issued, request, status, json: async (path, body) => (await request(path, body)).json() };
}

const RUN = { input: 'Add a total', repo: REPO };

test('a `read` token can read, and can change nothing', async () => {
  const api = await cluster.coordinator();
  const { id, sequence } = await api.reaches((await api.submit()).id, 'pending');
  const reader = await tokenFor(api, 'wallboard', ['read']);

  expect(await reader.json('/runs', RUN)).toMatchObject({
    status: 403,
    detail: expect.stringContaining('needs the scope run'),
  });
  const routes = apiRoutesOf(CoordinatorModule);
  expect(routes.length).toBeGreaterThan(30);
  for (const { method, path: template } of routes) {
    const route = `${method} ${template}`;
    const path = template.replace('{id}', id).replace(/\{\w+\}/, '1');
    const refused = (await reader.status(path, method === 'post' ? {} : undefined)) === 403;
    expect([route, refused]).toEqual([
      route,
      (method === 'post' && !/^\/(sessions|forge-webhooks)/.test(path)) || ['/tokens', '/webhooks'].includes(path),
    ]);
  }
  expect(await reader.status(`/runs/${id}/%61pprove`, {})).toBe(403);
  expect((await api.json(`/runs/${id}`)).sequence).toBe(sequence);
});

test('`run` cannot get round `approve`, and events name who acted', async () => {
  const api = await cluster.coordinator({ local: true });
  await cluster.worker();
  const [ci, lead] = [await tokenFor(api, 'ci', ['run']), await tokenFor(api, 'lead', ['approve'])];
  expect(await lead.status('/runs', RUN)).toBe(403);
  const { id } = await ci.json('/runs', { ...RUN, approve_plan: true });
  await api.reaches(id, 'waiting');

  for (const [path, body] of [
    [`/runs/${id}/approve`, {}],
    [`/runs/${id}/reject`, { reason: 'No' }],
    [`/runs/${id}/answer`, { choice: ' APPROVE ' }],
    [`/runs/${id}/answer`, { choice: 'deliver' }],
    [`/runs/${id}/resume`, { waive: ['F1'] }],
    [`/runs/${id}/resume`, { config_file: '/srv/lax.yml' }],
    ['/runs', { ...RUN, approve_plan: true, skip_gates: true }],
    ['/runs', { ...RUN, config_file: '/srv/lax.yml' }],
    [
      '/runs',
      {
        ...RUN,
        workflow: { file: 'w.yml', text: 'name: w\nsteps: [plan, approve, code, accept, deliver]' },
        skip_gates: true,
      },
    ],
    ['/tokens', { name: 'more', scopes: ['approve'] }],
  ])
    expect([path, body, await ci.status(path, body)]).toEqual([path, body, 403]);
  for (const more of [{ budget_usd: 1000 }, { from: 'mine' }])
    expect(await lead.json(`/runs/${id}/resume`, { waive: ['F1'], ...more })).toMatchObject({
      status: 403,
      detail: expect.stringContaining('needs the scope run'),
    });
  expect(await ci.json('/runs', { ...RUN, skip_gates: true, autonomous: true })).toMatchObject({
    id,
    state: 'waiting',
  });

  await lead.json(`/runs/${id}/answer`, { choice: 'approve' });
  await api.reaches(id, 'completed');
  const actors = Object.fromEntries((await ci.json(`/runs/${id}/events`)).map(({ type, actor }) => [type, actor]));
  expect(actors).toMatchObject({
    'slipway.run.created': 'ci',
    'slipway.plan.approved': 'lead',
    'slipway.run.completed': 'worker:delivery',
  });
});

test('high risk waits for `approve`, whatever flags, workflow file or folder a `run` token sends', async () => {
  const api = await cluster.coordinator();
  const task = {
    id: '1',
    title: 'Log in',
    description: '',
    depends_on: [],
    files: ['auth/a.js'],
    criteria: [],
    done: false,
  };
  const plan = { title: 'Log in', header: '', tasks: [task], criteria: [], scope_changes: [], base_sha: null };
  await cluster.worker({
    plan: () => ({ plan, risks: [] }),
    'review-plan': () => ({ verdict: 'APPROVED', summary: 'Fine.', findings: [] }),
  });
  const [ci, lead] = [await tokenFor(api, 'ci', ['run']), await tokenFor(api, 'lead', ['approve'])];
  const hasty = { ...RUN, workflow: 'contract', skip_gates: true, autonomous: true };
  const contract = {
    riskTierRules: { low: ['auth/**'] },
    taskRiskTier: 'low',
    mergePolicy: { requiredChecks: [] },
    verificationCriteria: [],
  };
  const folder = {
    path: 'tasks/login',
    state: 'EXECUTING',
    written: null,
    edited: true,
    plan,
    contract,
    reasons: [],
    work: null,
    all: true,
  };

  const text = 'name: contract\ncontract: true\nsteps: [plan, review-plan, code, accept, deliver]';
  expect(await ci.json('/runs', { ...hasty, workflow: { file: 'w.yml', text } })).toMatchObject({
    status: 400,
    detail: expect.stringContaining('needs the steps approve'),
  });
  const ids = [];
  for (const request of [hasty, { ...hasty, folder }]) {
    const { id } = await ci.json('/runs', request);
    expect((await api.reaches(id, 'waiting')).question.text).toContain('high risk');
    expect(await ci.json('/runs', request)).toMatchObject({ id, state: 'waiting' });
    expect([await ci.status(`/runs/${id}/approve`, {}), await ci.status(`/runs/${id}/resume`, {})]).toEqual([403, 409]);
    ids.push(id);
  }
  expect(cluster.calls).not.toContain('code');

  for (const id of ids) {
    await lead.json(`/runs/${id}/approve`, {});
    await until(async () => (await api.eventTypes(id)).includes('task.completed'));
  }
});

test('a token is stored hashed, and ends everywhere when it is revoked or expires', async () => {
  const [api, other] = await Promise.all([cluster.coordinator(), cluster.coordinator()]);
  const [ci, brief] = [
    await tokenFor(api, 'ci', ['run']),
    await tokenFor(api, 'brief', ['read'], { expires_in_s: 600 }),
  ];
  expect(JSON.stringify([await cluster.sql('SELECT * FROM api_tokens'), await api.json('/tokens')])).not.toContain(
    ci.token.slice(4),
  );
  expect(await api.json('/tokens', { name: 'Operator', scopes: ['read'] })).toMatchObject({ status: 400 });
  expect(await brief.json('/whoami')).toEqual({
    id: brief.id,
    name: 'brief',
    scopes: ['read'],
    expires_at: brief.expires_at,
  });
  const stream = await ci.request('/events', undefined, { accept: 'text/event-stream' });

  expect(await other.json('/tokens/ci/revoke', {})).toMatchObject({ id: ci.id });
  await cluster.sql("UPDATE api_tokens SET expires_at = now() - interval '1 second'");

  expect([await ci.status('/runs'), await brief.status('/runs'), await api.json('/tokens')]).toEqual([401, 401, []]);
  await expect(stream.text()).rejects.toThrow('terminated');
});

test('a token over a limit gets 429 with Retry-After, and holds up no other', async () => {
  const limits = { requests_per_minute: 30_000, runs_per_minute: 1, open_requests: 2, anonymous_per_minute: 600 };
  const api = await cluster.coordinator({ loadConfig: async () => ({ ...configWith(), api: limits }) });
  const ci = await tokenFor(api, 'ci', ['run']);
  expect(await ci.status('/runs', RUN)).toBe(201);
  const refused = await ci.request('/runs', { ...RUN, fresh: true });
  expect([refused.status, Number(refused.headers.get('retry-after')) > 0]).toEqual([429, true]);
  expect((await api.submit({ fresh: true })).submission).toBe('created');

  const follow = () => ci.request('/events', undefined, { accept: 'text/event-stream' });
  const streams = [await follow(), await follow()];
  expect(await ci.status('/runs')).toBe(429);
  await streams[0].body.cancel();
  await until(async () => (await ci.status('/runs')) === 200);
});

test("an allowance gives a minute's worth at once, and more after the wait that it names", () => {
  const property = fc.property(fc.integer({ min: 1, max: 300 }), fc.nat(1e9), (perMinute, now) => {
    const allowance = new RateLimiter(perMinute);
    expect(Array.from({ length: perMinute }, () => allowance.take('a', now)).some(Boolean)).toBe(false);
    const waitS = allowance.take('a', now);
    expect(waitS).toBe(Math.ceil(Math.round(60_000 / perMinute) / 1000));
    expect([allowance.take('b', now), allowance.take('a', now + waitS * 1000)]).toEqual([0, 0]);
  });
  fc.assert(property, { seed: 1 });
});

describe('the allow-list', () => {
  const matches = ['https://git.example.com/shop/**', 'git@*.example.org:shop/*', 'ssh://git@*.example.org:2222/*/app'];
  const config = Config.parse({ repos: matches.map((match) => ({ match })) });
  const admit = (url) => () => assertListed(config, admitRepo(url, false));

  test.each([
    'https://git.example.com/shop/cart.git/',
    'https://git.example.com/shop/My%20Team/_git/café.js',
    'git@git.example.org:shop/cart.git',
    'ssh://git@git.example.org:2222/~ada/app.git',
  ])('takes %s', (url) => expect(admit(url)).not.toThrow());

  test.each([
    ...['.example.net/shop/a', '@example.net/shop/a', ':8443/shop/a', '/shopping/a', '/bank/shop/a'].map(
      (end) => `https://git.example.com${end}`,
    ),
    ...[
      '../b',
      '.%2E/b',
      '%252e%252e/b',
      '..;/b',
      '..%20/b',
      '..\\b',
      '...git',
      'a?/b',
      'a#b',
      '/b',
      '．．/b',
      '*',
      'a b',
    ].map((end) => `https://git.example.com/shop/${end}`),
    'http://git.example.com/shop/cart',
    'https://gitxexample.com/shop/cart',
    'https://git.exаmple.com/shop/cart',
    'https://example.net/https://git.example.com/shop/cart',
    'git@example.net:a.example.org:shop/cart',
    'ssh://git@example.net%00.example.org:2222/a/app',
  ])('refuses %s', (url) => expect(admit(url)).toThrow(/does not take|plain form|credentials/));
});
