import { Config, describeMerged } from '@slipway/contracts';
import { startNatsServer } from '@slipway/programs';
import { programsEnv, tempDir } from '@slipway/testkit';
import { listedIn } from '../src/knowledge/allow-list';
import { recordOf } from '../src/knowledge/records';
import { repoKey } from '../src/repositories/keys';
import { configWith, gated, REPO, TOKEN, until, useCluster } from './support/cluster';
import { HANDLERS } from './support/jobs';

const cluster = useCluster();
const KEY = 'git.example.com/shop/cart';

const add = (api, text, repo = REPO) => api.json('/knowledge', { repo, kind: 'gotcha', text });
const texts = async (api) => (await api.json(`/knowledge?repo=${REPO}`)).entries.map(({ text }) => text).sort();
const records = (all: string[]) => all.map((text) => recordOf(KEY, { kind: 'pattern', text }, null));
const teaching = (said: (job) => string[]) => async (job, context) => ({
  ...(await HANDLERS.code(job, context)),
  learnings: said(job).map((text) => ({ kind: 'gotcha', text })),
});

let peerNats;
beforeAll(async () => {
  process.env.PEER_TOKEN = TOKEN;
  peerNats = await startNatsServer({ dir: tempDir('nats'), users: [{ name: 'peer' }], env: programsEnv() });
});
afterAll(() => peerNats.stop());

/** A second server, with nothing in common with the cluster's. */
async function startPeer(options = {}) {
  await cluster.sql('DROP DATABASE IF EXISTS peer WITH (FORCE)');
  await cluster.sql('CREATE DATABASE peer');
  const databaseUrl = Object.assign(new URL(cluster.databaseUrl), { pathname: '/peer' }).href;
  return cluster.coordinator({ databaseUrl, nats: peerNats.login('peer'), ...options });
}

function syncingWith({ url }, on: string[]) {
  const config = Config.parse({ ...configWith(), knowledge_sync: { url, token_env: 'PEER_TOKEN', on } });
  return cluster.coordinator({ loadConfig: async () => config });
}

test.each([
  [REPO, null, KEY],
  ['git@git.example.com:Shop/Cart.git', null, KEY],
  ['/home/a/cart', 'ssh://git@git.example.com:2222/shop/cart/', KEY],
  ['/home/a/cart', '/srv/cart.git', '/srv/cart.git'],
  ['file:///srv/cart.git/', null, '/srv/cart.git'],
  ['/home/a/cart', null, '/home/a/cart'],
  [`/${'é'.repeat(1900)}`, null, expect.stringMatching(/^.{200}#\w{16}$/)],
])('the key of repository %#', (location, remote, key) => {
  expect(repoKey({ name: 'cart', location, remote, checkout: remote !== null })).toEqual(key);
});

test.each([
  ['https://git.example.com/shop/*', REPO],
  ['https://git.example.com:8443/Shop/Cart.git', 'https://git.example.com:8443/Shop/Cart.git'],
  ['git@git.example.com:shop/**', 'git@git.example.com:shop/a/b'],
  ['git@git.example.com:*/cart', 'git@git.example.com:shop/cart.git'],
  ['ssh://git@*.example.com:2222/shop/@(cart|till)', 'ssh://git@git.example.com:2222/shop/till'],
  ['http://127.0.0.1:*/shop/*', 'http://127.0.0.1:3000/shop/cart'],
  ['{https://git.example.com/,git@git.example.com:}shop/*', 'git@git.example.com:shop/cart'],
  ['https://git.example.com/café/*', 'https://git.example.com/café/cart'],
])('the entry %s takes knowledge of %s, and not of others', (match, location) => {
  const takes = listedIn(Config.parse({ repos: [{ match }] }));
  const keys = [
    repoKey({ name: '', location, remote: null, checkout: false }),
    'git.example.com/bank/vault',
    'example.net/shop/cart',
    `/${KEY}`,
  ];
  expect(keys.map(takes)).toEqual([true, false, false, false]);
});

test('a server accepts knowledge only of listed repositories, but lets any be read and removed', async () => {
  const peer = await startPeer({ local: true });
  const api = await syncingWith(peer, []);
  const [url, key] = ['https://git.example.com/bank/vault', 'git.example.com/bank/vault'];
  for (const repo of [url, { key }])
    expect(await add(api, 'Theirs', repo)).toMatchObject({
      status: 400,
      detail: expect.stringContaining('does not take'),
    });
  for (const repo of [url, '/home/a/cart', REPO]) await add(peer, 'Theirs', repo);

  const pulled = await api.json('/knowledge/pull', {});
  expect(describeMerged(pulled)).toBe('1 learning added, 0 removed, 2 left out for want of an entry under repos');
  expect(await api.json('/knowledge/records', await peer.json('/knowledge/records'))).toEqual({
    added: 0,
    removed: 0,
    unlisted: 2,
  });
  expect(await api.json('/knowledge/repositories')).toEqual([{ key: KEY, learnings: 1 }]);

  const narrowed = await cluster.coordinator({ loadConfig: async () => ({ ...configWith(), repos: [] }) });
  const [{ id }] = (await narrowed.json(`/knowledge?repo=${REPO}`)).entries;
  expect(await narrowed.json('/knowledge/remove', { repo: REPO, id })).toMatchObject({ changed: true });
});

test('only a completed run teaches, once for each learning, and not what was removed', async () => {
  const api = await cluster.coordinator();
  const publish = gated(HANDLERS.publish);
  const said = (job) => [
    `From ${job.task.description}`,
    'Totals are in cents.',
    ' totals  are in CENTS',
    'Wrong',
    'a\0b \ud800',
    ' ',
  ];
  await cluster.worker({ code: teaching(said), publish: publish.handler });
  await api.json('/knowledge/remove', { repo: REPO, id: (await add(api, 'Wrong.')).entry.id });

  const [dropped, kept] = [await api.submit({ input: 'Drop this' }), await api.submit({ input: 'Keep this' })];
  await publish.started(2);
  await api.json(`/runs/${dropped.id}/cancel`, {});
  expect(await texts(api)).toEqual([]);
  publish.release();
  await api.reaches(kept.id, 'completed');

  expect((await texts(api)).map((text) => text.toLowerCase().replace(/\.$/, '')).sort()).toEqual([
    'a b \ufffd',
    'from keep this',
    'totals are in cents',
  ]);
});

test('a coder gets the most relevant within the limit, and a reviewer gets none', async () => {
  const api = await cluster.coordinator();
  const known = {};
  const noting = (kind) => (job, context) => {
    known[kind] = job.knowledge.map(({ text }) => text);
    return HANDLERS[kind](job, context);
  };
  await cluster.worker({ code: noting('code'), review: noting('review') });
  const best = 'src/roundDiscounts.js goes by the half-even rule.';
  const common = Array.from({ length: 30 }, (_, index) => `Totals ${index} ${'x'.repeat(900)}`);
  await api.json('/knowledge/records', { records: records([...common, best, 'The logo is blue.']) });
  await add(api, 'Rounding of discounts in totals is off.', 'https://git.example.com/shop/till.git');

  await api.reaches(
    (await api.submit({ input: "Fix the rounding of a discount in totals & !(it's) :*" })).id,
    'completed',
  );

  expect(known).toEqual({ code: [best, ...Array(4).fill(expect.stringMatching(/^Totals \d/))], review: [] });
});

test('bad input is refused with its cause, and changes nothing', async () => {
  const api = await cluster.coordinator();
  const [good, other] = records(['Good', 'Other']);
  for (const [path, body, status, cause] of [
    ['', { repo: REPO, kind: 'gotcha', text: ' \n' }, 400, 'empty'],
    ['', { repo: REPO, kind: 'gotcha', text: 'x'.repeat(1001) }, 400, 'limit is 1000'],
    ['', { repo: REPO, kind: 'order', text: 'x' }, 400, 'kind'],
    ['', { repo: REPO, kind: 'gotcha', text: 'x', config_file: '/a.yml' }, 400, 'cannot reach'],
    ['/remove', { repo: REPO, id: 'abc' }, 404, 'no learning abc'],
    ['/remove', { repo: REPO, id: '%' }, 400, 'id of a learning'],
    ['/records', { records: [good, { ...good, id: other.id }] }, 400, 'does not match'],
    ['/push', {}, 400, 'knowledge_sync'],
  ]) {
    const response = await api.request(`/knowledge${path}`, { body });
    expect(await response.json()).toMatchObject({ status, detail: expect.stringContaining(cause) });
  }
  expect(await texts(api)).toEqual([]);
  expect(await api.json('/knowledge/sync')).toMatchObject({ status: 'off' });
});

test('push and pull converge over several pages, and a removal lasts until a person adds it again', async () => {
  const peer = await startPeer();
  const api = await syncingWith(peer, []);
  const move = (direction) => api.json(`/knowledge/${direction}`, {});
  await peer.json('/knowledge/records', {
    records: records(Array.from({ length: 500 }, (_, index) => `Note ${index}`)),
  });
  await add(peer, 'prices are in cents', 'git@git.example.com:shop/cart');
  const { entry } = await add(api, 'Prices are in cents.');
  await add(api, 'Ours');
  expect(await api.json('/knowledge/sync')).toMatchObject({ status: 'never' });

  expect([await move('push'), await move('pull'), await move('pull')]).toMatchObject([
    { added: 1 },
    { added: 500 },
    { added: 0 },
  ]);
  expect(await texts(api)).toHaveLength(502);
  expect(await texts(api)).toEqual(await texts(peer));

  await api.json('/knowledge/remove', { repo: REPO, id: entry.id });
  expect([await move('pull'), await move('push')]).toMatchObject([
    { added: 0, removed: 0 },
    { added: 0, removed: 1 },
  ]);
  await add(peer, 'Prices are in cents.');
  expect([await move('push'), await move('pull')]).toMatchObject([{ removed: 0 }, { added: 1 }]);
});

test('automatic sync follows the configuration and the wish of a queue, and its failure fails no run', async () => {
  const peer = await startPeer();
  await add(peer, 'Theirs');
  const api = await syncingWith(peer, ['start', 'feature']);
  await cluster.worker({ code: teaching((job) => [`From ${job.task.title}`]) });
  const finish = async (title, wishes = {}) => {
    const input = JSON.stringify({ features: [{ id: title, title }] });
    const { id } = await api.submit({ input, workflow: 'code', queue: { path: `${title}.json`, wishes } });
    await api.reaches(id, 'completed');
    return api.json(`/knowledge/sync?run=${id}`);
  };
  await until(async () => (await texts(api)).includes('Theirs'));

  expect(await finish('private', { sync_knowledge: false })).toMatchObject({ status: 'off' });
  await finish('shared');
  await until(async () => (await texts(peer)).length > 1);
  expect(await texts(peer)).toEqual([expect.stringContaining('shared'), 'Theirs']);
  expect(await texts(api)).toHaveLength(3);

  await peer.stop();
  await finish('alone');
  const failed = await until(() => api.json('/knowledge/sync').then((state) => state.status === 'failed' && state));
  expect(failed).toMatchObject({ url: peer.url, error: expect.stringContaining('cannot be reached') });
});

test('with sync on each change, an addition and a removal reach the other server unasked', async () => {
  const peer = await startPeer();
  const api = await syncingWith(peer, ['change']);

  const { entry } = await add(api, 'Ours');
  await until(async () => (await texts(peer)).length === 1);
  await api.json('/knowledge/remove', { repo: REPO, id: entry.id });
  await until(async () => (await texts(peer)).length === 0);

  await until(async () => (await api.json('/knowledge/sync')).status === 'synced');
  expect(await texts(api)).toEqual([]);
});
