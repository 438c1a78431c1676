import { createHmac } from 'node:crypto';
import { jest } from '@jest/globals';
import { Config } from '@slipway/contracts';
import { makeRepo, startGitea, type TestGitea } from '@slipway/testkit';
import { WatchesService } from '../../src/watches/watches.service';
import { until, useCluster } from '../support/cluster';

const SECRET = 'the secret of the hooks';
process.env.GITEA_HOOK_SECRET = SECRET;

const cluster = useCluster();
const hurry = jest.spyOn(WatchesService.prototype, 'hurry');
let gitea: TestGitea;
beforeAll(async () => void (gitea = await startGitea()));
afterAll(() => gitea?.stop());
afterEach(() => hurry.mockClear());

function coordinatorWith({ variable = 'GITEA_HOOK_SECRET', api = {} } = {}) {
  const config = Config.parse({ forges: [{ type: 'gitea', url: gitea.url, webhook_secret_env: variable }], api });
  return cluster.coordinator({ loadConfig: async () => config });
}

test.each(['json', 'form'])("Gitea's webhooks, sent as %s, name what to look at", async (content_type) => {
  const { url } = await coordinatorWith();
  const local = makeRepo({ 'a.txt': 'a\n' });
  local.git('switch', '--quiet', '--create', 'change');
  local.commit({ 'a.txt': 'b\n' }, 'Change');
  const sha = local.git('rev-parse', 'HEAD');
  local.git('switch', '--quiet', 'main');
  const { path } = await gitea.createRepo(local);
  const post = (route: string, body: object) => gitea.api('POST', `/repos/${path}/${route}`, body);
  await post('pulls', { title: 'Change', head: 'change', base: 'main' });
  const config = { url: `${url}/api/v1/forge-webhooks`, content_type, secret: SECRET };
  const events = ['issues', 'issue_comment', 'pull_request', 'pull_request_review', 'status'];
  await post('hooks', { type: 'gitea', active: true, events, config });

  const pull = { items: [{ kind: 'pull', number: 1 }], commits: [] };
  for (const [route, body, subject] of [
    ['issues', { title: 'Größe & 100% +' }, { items: [{ kind: 'issue', number: 2 }], commits: [] }],
    [`statuses/${sha}`, { state: 'failure', context: 'ci' }, { items: [], commits: [sha] }],
    ['issues/1/comments', { body: 'Why?' }, pull],
    ['pulls/1/reviews', { event: 'COMMENT', body: 'Rename it' }, pull],
  ] as const) {
    hurry.mockClear();
    await post(route, body);
    await until(() => hurry.mock.calls.length > 0);
    expect(hurry).toHaveBeenCalledWith({ repository: `${gitea.url}/${path}`, ...subject });
  }
});

test('the route takes no token in place of a signature, and limits size and rate', async () => {
  const api = await coordinatorWith({ api: { anonymous_per_minute: 3 } });
  const status = async (body: object) => (await api.request('/forge-webhooks', { body })).status;
  const payload = { repository: { html_url: `${gitea.url}/shop/cart` } };
  const signature = createHmac('sha256', SECRET).update(JSON.stringify(payload)).digest('hex');
  const headers = { authorization: '', 'x-hub-signature-256': `sha256=${signature}` };

  expect(await status(payload)).toBe(401);
  expect(await status({ text: 'x'.repeat(1_000_000) })).toBe(413);
  expect(hurry).not.toHaveBeenCalled();
  expect((await api.request('/forge-webhooks', { body: payload, headers })).status).toBe(202);
  expect(await status(payload)).toBe(429);
});

test('a server does not start while the secret is unset', async () => {
  await expect(coordinatorWith({ variable: 'NO_SUCH_SECRET' })).rejects.toThrow('NO_SUCH_SECRET holds no secret');
});
