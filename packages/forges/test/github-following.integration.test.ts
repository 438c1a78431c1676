import { setTimeout as sleep } from 'node:timers/promises';
import { gitLogin, openFollowing, ResponseCache } from '../src';
import { apiFor } from '../src/adapters/github/follow/api';
import { resolvedThreads } from '../src/adapters/github/follow/threads';
import { createSender } from '../src/http';
import { checkCases } from './support/github/check-cases';
import { FollowedGitHub } from './support/github/followed-github';
import { followingOf } from './support/github/following';
import { itemCases } from './support/github/item-cases';
import { noteCases } from './support/github/note-cases';
import { starter } from './support/local-forge';

const start = starter(() => new FollowedGitHub());

describe('issues and pull requests', () => itemCases(start));
describe('checks', () => checkCases(start));
describe('notes', () => noteCases(start));

test.each([
  ['https://github.com', 'https://api.github.com/graphql'],
  ['https://shop.ghe.com', 'https://api.shop.ghe.com/graphql'],
  ['https://git.example.com', 'https://git.example.com/api/graphql'],
])('%s has GraphQL at %s', async (url, address) => {
  const api = apiFor({ entry: { type: 'github', url }, path: 'a/b' }, (asked) => Promise.reject(asked));
  await expect(resolvedThreads(api, 1)).rejects.toBe(address);
});

describe("the use of GitHub's limit", () => {
  test('a quiet repository costs one request for a poll, and then none', async () => {
    const github = await start();
    github.openQuietPulls(500);
    const [since, cache] = [github.later(), new ResponseCache()];
    for (const usage of [
      { rest: 1, free: 0 },
      { rest: 0, free: 1 },
    ]) {
      expect(await followingOf(github, cache).changedSince(since, true)).toEqual([]);
      expect(github.takeUsage()).toEqual({ ...usage, graphql: 0 });
    }
  });

  test('a second look at a pull request costs only what has changed', async () => {
    const github = await start();
    const [{ sha }] = github.openQuietPulls(1);
    const following = followingOf(github);
    const look = async () => following.activity((await following.pull(1))!, []);
    const first = await look();
    expect(first).toMatchObject({ checks: Array(3).fill({ state: 'passed' }), comments: [] });
    expect(github.takeUsage()).toEqual({ rest: 9, free: 1, graphql: 0 });
    expect(await look()).toEqual(first);
    expect(github.takeUsage()).toEqual({ rest: 0, free: 10, graphql: 0 });
    github.checks.status(sha, 'coverage', 'pending');
    expect((await look()).checks).toContainEqual(expect.objectContaining({ name: 'coverage', state: 'pending' }));
    expect(github.takeUsage()).toEqual({ rest: 1, free: 9, graphql: 0 });
  });

  test("an App's token is issued once, and again when GitHub no longer knows it", async () => {
    const github = await start();
    github.openPull();
    const options = { url: github.url, forges: [github.installApp()], env: {}, cache: new ResponseCache() };
    const read = () => openFollowing(options)!.pull(1);
    await Promise.all([read(), read(), gitLogin(options, 'write')]);
    expect([github.writes().length, github.usage.free]).toEqual([1, 1]);
    expect(await gitLogin(options, 'read')).toMatchObject({ password: github.readToken });
    github.token = 'next-secret';
    expect(await read()).toMatchObject({ number: 1 });
    expect(github.writes()).toHaveLength(3);
  });

  test('a request waits for the one before it, even if that fails', async () => {
    const github = await start();
    github.openPull();
    const cache = new ResponseCache();
    let seenMeanwhile;
    const earlier = cache.inTurn(github.entry.url, async () => {
      await sleep(200);
      seenMeanwhile = github.requests.length;
      throw new Error('no answer');
    });
    const [, pull] = await Promise.allSettled([earlier, followingOf(github, cache).pull(1)]);
    expect([seenMeanwhile, pull]).toMatchObject([0, { value: { number: 1 } }]);
  });
});

describe('the sender', () => {
  let github: FollowedGitHub;
  const sendAs = (token, cache?) => (path, options?) =>
    createSender({ token, source: 'TOKEN' }, {}, undefined, { cache })(
      `${github.entry.url}/api/v3/repos/shop/cart${path}`,
      options,
    );
  const conditional = () => github.requests.splice(0).map(({ headers }) => 'if-none-match' in headers);
  beforeEach(async () => void (github = await start()).openQuietPulls(2));

  test('gives the body and the link that it kept, where the forge says that nothing has changed', async () => {
    const send = sendAs(github.token, new ResponseCache());
    const [first, second] = [await send('/issues?per_page=1'), await send('/issues?per_page=1')];
    expect([second.status, second.headers.get('link'), github.usage.free]).toEqual([
      200,
      expect.stringContaining('next'),
      1,
    ]);
    expect(await second.json()).toEqual(await first.json());
  });

  test('keeps apart what other tokens and other media types got', async () => {
    const cache = new ResponseCache();
    await sendAs(github.token, cache)('/pulls/1');
    await sendAs(github.readToken, cache)('/pulls/1');
    await sendAs(github.token, cache)('/pulls/1', { headers: { accept: 'application/vnd.github.diff' } });
    await sendAs(github.token, cache)('/pulls/1', { method: 'PATCH', body: '{}' });
    await sendAs(github.token, cache)('/pulls/1');
    expect(conditional()).toEqual([false, false, false, false, true]);
  });

  test('forgets the oldest reply when the cache is full', async () => {
    const send = sendAs(github.token, new ResponseCache(15_000));
    for (const number of [1, 2]) github.update(number, { body: 'x'.repeat(10_000) });
    for (const number of [1, 2, 2, 1]) await send(`/pulls/${number}`);
    expect(conditional()).toEqual([false, false, true, false]);
  });

  test('follows a redirect to another host only for a download', async () => {
    await expect(sendAs(github.token)('/actions/jobs/1/logs')).rejects.toThrow('where no token is sent');
    expect(github.downloads).toEqual([]);
    const missing = await sendAs(github.token)('/actions/jobs/1/logs', { download: true }).catch((error) => error);
    expect(missing).toMatchObject({ status: 404, message: expect.not.stringContaining('signed') });
  });
});
