import { readFileSync } from 'node:fs';
import { configWith, REPO, useCluster } from './support/cluster';

const cluster = useCluster();

const as = (api, token) => (path, body, headers) =>
  api.request(path, { body, headers: { authorization: `Bearer ${token}`, ...headers } });
const read = async (response) => (await response).json();
const exchange = (api, code) => api.request('/sessions', { body: { code }, headers: { authorization: '' } });

async function signIn(api, token) {
  const { code } = await read(
    token ? as(api, token)('/sessions/codes', {}) : api.request('/sessions/codes', { body: {} }),
  );
  return (await read(exchange(api, code))).token;
}

test('a code works once, on any coordinator, and neither it nor its session is stored or lasts', async () => {
  const [api, other] = await Promise.all([cluster.coordinator(), cluster.coordinator()]);
  const [{ code }, late] = [await api.json('/sessions/codes', {}), await api.json('/sessions/codes', {})];
  expect((await as(api, code)('/whoami')).status).toBe(401);
  const stored = await cluster.sql('SELECT * FROM sessions');

  const answers = await Promise.all([api, other, api, other].map((one) => exchange(one, code)));
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 401, 401, 401]);
  const { token, expires_at } = await answers.find(({ ok }) => ok).json();
  expect(other.lastSessionRequestAt()).toBe(0);
  expect(await read(as(other, token)('/whoami'))).toEqual({
    id: 'operator',
    name: 'operator',
    scopes: ['read', 'run', 'approve'],
    expires_at,
    session: true,
  });
  expect(other.lastSessionRequestAt()).toBeGreaterThan(0);
  expect((await exchange(api, token)).status).toBe(401);
  expect(JSON.stringify([stored, await cluster.sql('SELECT * FROM sessions')])).not.toMatch(
    new RegExp(`${code}|${token.slice(-43)}`),
  );

  const statuses = async () => [(await exchange(api, late.code)).status, (await as(api, token)('/runs')).status];
  await cluster.sql("UPDATE sessions SET expires_at = expires_at - interval '301 seconds'");
  expect(await statuses()).toEqual([401, 200]);
  await cluster.sql("UPDATE sessions SET expires_at = expires_at - interval '12 hours'");
  expect(await statuses()).toEqual([401, 401]);
  await api.json('/sessions/codes', {});
  expect(await cluster.sql('SELECT FROM sessions')).toHaveLength(1);
});

test('a session has no more than the token that asked for it, and ends with that token', async () => {
  const api = await cluster.coordinator();
  const issued = await api.json('/tokens', { name: 'ci', scopes: ['run'], expires_in_s: 600 });
  const [session, leaving] = [as(api, await signIn(api, issued.token)), as(api, await signIn(api, issued.token))];
  const operators = await signIn(api);
  expect(await read(session('/whoami'))).toMatchObject({
    id: issued.id,
    scopes: ['read', 'run'],
    expires_at: issued.expires_at,
  });
  const { id } = await read(session('/runs', { input: 'Add a total', repo: REPO }));
  expect((await api.json(`/runs/${id}/events`))[0].actor).toBe('ci');
  const beyond = [session(`/runs/${id}/approve`, {}), session('/sessions/codes', {}), as(api, operators)('/tokens')];
  expect((await Promise.all(beyond)).map(({ status }) => status)).toEqual([403, 403, 403]);

  await leaving('/sessions/end', {});
  expect([(await leaving('/runs')).status, (await session('/runs')).status]).toEqual([401, 200]);
  const { code } = await read(as(api, issued.token)('/sessions/codes', {}));
  await api.json('/tokens/ci/revoke', {});
  expect(await read(session('/runs'))).toMatchObject({ status: 401, detail: expect.stringContaining('slipway open') });
  expect((await exchange(api, code)).status).toBe(401);

  const rotated = await cluster.coordinator({ token: 'another-token' });
  expect([(await as(api, operators)('/runs')).status, (await as(rotated, operators)('/runs')).status]).toEqual([
    200, 401,
  ]);
});

test('anyone gets the page under a strict policy, and little else for long', async () => {
  const config = configWith();
  const api = await cluster.coordinator({
    loadConfig: async () => ({ ...config, api: { ...config.api, anonymous_per_minute: 2 } }),
  });

  for (const [path, type] of Object.entries({ '': 'text/html', 'app.js': 'text/javascript', 'app.css': 'text/css' })) {
    const response = await fetch(`${api.url}/${path}`);
    const built = readFileSync(new URL(`../../dashboard/dist/${path || 'index.html'}`, import.meta.url), 'utf8');
    expect((await response.text()) === built).toBe(true);
    expect(Object.fromEntries(response.headers)).toMatchObject({
      'content-type': `${type}; charset=utf-8`,
      'x-content-type-options': 'nosniff',
      'content-security-policy':
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; " +
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    });
    const again = async (etag) => {
      const answer = await fetch(`${api.url}/${path}`, { headers: { 'if-none-match': etag } });
      // A large body that is never read keeps its connection open.
      await answer.arrayBuffer();
      return answer.status;
    };
    expect([await again(response.headers.get('etag')), await again('"older"')]).toEqual([304, 200]);
  }

  const stale = () => as(api, 'stale')('/runs');
  const answers = [await stale(), await stale(), await stale()];
  answers.push(
    await exchange(api, 'x'.repeat(2000)),
    await exchange(api, 'wrong'),
    await exchange(api, 'wrong'),
    await api.request('/runs'),
  );
  expect(answers.map(({ status }) => status)).toEqual([401, 401, 429, 413, 401, 429, 200]);
  expect(Number(answers[2].headers.get('retry-after'))).toBeGreaterThan(0);
  expect((await answers[3].json()).detail).toContain('1000 bytes');
});
