import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { makeRepo, startGitea } from '@slipway/testkit';
import { gitLogin } from '../../src';
import { forgeContract, forgeOf, type TestRepo } from '../support/contract';

let gitea;
// Two to a page, so that a few pull requests need paging.
beforeAll(async () => void (gitea = await startGitea({ pageSize: 2 })), 600_000);
afterAll(() => gitea?.stop());

/** Gitea takes in a push, and works out whether it can merge, from queues. */
async function eventually(call) {
  for (let tries = 0; ; tries++) {
    try {
      return await call();
    } catch (error) {
      if (tries === 300) throw error;
      await sleep(100);
    }
  }
}

async function newRepo(): Promise<TestRepo> {
  const local = makeRepo({ 'a.txt': 'a' });
  local.git('branch', 'release');
  const { url, path, pushUrl } = await gitea.createRepo(local, { private: true });
  const api = (method, route, body?) => gitea.api(method, `/repos/${path}${route}`, body);
  return {
    entry: { type: 'gitea', url: gitea.url },
    url,
    token: gitea.token,
    readToken: gitea.readToken,
    async push(branch) {
      const sha = local.commit({ 'a.txt': randomUUID() });
      local.git('push', '--quiet', pushUrl, `HEAD:refs/heads/${branch}`);
      return sha;
    },
    async openByHand(branch, { base = 'main', fork = false } = {}) {
      const organization = `org-${randomUUID().slice(0, 8)}`;
      if (fork) {
        await gitea.api('POST', '/orgs', { username: organization });
        await api('POST', '/forks', { organization });
      }
      return (
        await api('POST', '/pulls', { head: fork ? `${organization}:${branch}` : branch, base, title: 'By hand' })
      ).number;
    },
    async change(number, change) {
      if (change === 'merge') return eventually(() => api('POST', `/pulls/${number}/merge`, { Do: 'merge' }));
      const edits = { close: { state: 'closed' }, draft: { title: '[wip] By hand' }, ready: { title: 'By hand' } };
      await api('PATCH', `/pulls/${number}`, edits[change]);
    },
    async open() {
      const pages = await Promise.all([1, 2, 3].map((page) => api('GET', `/pulls?state=open&page=${page}`)));
      return pages
        .flat()
        .map(({ number, title, body, base, draft }) => ({ number, title, body, base: base.ref, draft }));
    },
    statuses: async (sha) =>
      (await api('GET', `/statuses/${sha}`)).map(({ context, status, description }) => ({
        name: context,
        state: status,
        description,
      })),
    addIssue: async (title, body) => (await api('POST', '/issues', { title, body })).number,
  };
}

describe('the contract', () => forgeContract(newRepo));

test('a merged pull request keeps its head when its branch gets a later commit', async () => {
  const repo = await newRepo();
  const head = await repo.push('feat/cart');
  const number = await repo.openByHand('feat/cart');
  await repo.change(number, 'merge');
  await repo.push('feat/cart');
  expect(await forgeOf(repo).pullRequest(number)).toMatchObject({ state: 'merged', head });
});

test('the login for reading can fetch a private repository, and only the other can push', async () => {
  const local = makeRepo({ 'a.txt': 'a' });
  const { url } = await gitea.createRepo(local, { private: true });
  const forges = [{ type: 'gitea' as const, url: gitea.url, token_env: 'WRITE', read_token_env: 'READ' }];
  const git = async (purpose, ...args) => {
    const login = await gitLogin({ url, forges, env: { WRITE: gitea.token, READ: gitea.readToken } }, purpose);
    return local.git(
      '-c',
      `http.extraHeader=Authorization: Basic ${btoa(`${login!.user}:${login!.password}`)}`,
      ...args,
    );
  };
  expect(() => local.git('ls-remote', url)).toThrow('Username');
  expect(await git('read', 'ls-remote', url)).toContain(local.head());
  await expect(git('read', 'push', url, 'HEAD:refs/heads/new')).rejects.toThrow('403');
  await git('write', 'push', url, 'HEAD:refs/heads/new');
  expect(await git('read', 'ls-remote', url)).toContain('refs/heads/new');
});
