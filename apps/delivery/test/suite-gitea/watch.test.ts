// The jobs of a watch against a real Gitea, with the token of an account that is only a writer.
import { setTimeout as sleep } from 'node:timers/promises';
import { JOBS } from '@slipway/contracts';
import { makeRepo, startGitea, tempDir } from '@slipway/testkit';
import { compare } from '../../src/watch/compare';
import { look } from '../../src/watch/look';
import { poll } from '../../src/watch/poll';

const STATUS = { standing: 'It waits.', reply: null, run: null, stop: null, used: null };
const DONE = { type: 'done' };
const refused = (text) => ({ type: 'refused', reason: expect.stringContaining(text) });

let gitea, local, remote, root, env, mirrorsDir;
const api = (method, route, body?, by = 'shop') => gitea.api(method, `/repos/${remote.path}${route}?sudo=${by}`, body);

beforeAll(async () => {
  gitea = await startGitea();
  local = makeRepo({ 'a.txt': 'a' });
  root = local.head();
  remote = await gitea.createRepo(local, { private: false });
  const TOKEN = await gitea.addUser('robot', ['write:repository', 'write:issue']);
  await gitea.addUser('eve');
  await api('PUT', '/collaborators/robot', { permission: 'write' });
  const rule = { rule_name: 'base/*', required_approvals: 1, enable_push: true };
  await api('POST', '/branch_protections', rule);
  env = { PATH: process.env.PATH, HOME: tempDir('home'), GIT_CONFIG_NOSYSTEM: '1', TOKEN };
  mirrorsDir = tempDir('mirrors');
}, 600_000);
afterAll(() => gitea?.stop());

async function run(handler, input, more = {}) {
  const { signal } = new AbortController();
  const repo = { name: 'shop', location: remote.url, checkout: false, remote: null };
  const job = {
    repo,
    forges: [{ type: 'gitea', url: gitea.url, token_env: 'TOKEN' }],
    intake_label: null,
    bots: [],
    ...input,
  };
  return JOBS[handler.name].output.parse(
    await handler(job, { signal, env, mirrorsDir, fence: async () => signal, ...more }),
  );
}

async function lookAt({ kind = 'pull', number }, actions = [], expected = null, more = {}) {
  return (await run(look, { looks: [{ kind, number, activity: true, actions, expected }] }, more)).looked[0];
}

/** Looks and then acts, and like the coordinator tries again while Gitea works out whether it can merge. */
async function act(item, ...actions) {
  for (let tries = 0; ; tries++, await sleep(100)) {
    const { results, problem } = await lookAt(item, actions, (await lookAt(item)).seen.fingerprint);
    if (!problem?.includes('try again later') || tries === 10) return problem ?? results;
  }
}

function push(branch, parent, files, url = remote.pushUrl) {
  local.git('checkout', '--quiet', '--detach', parent);
  const sha = local.commit(files, branch);
  local.git('push', '--quiet', url, `HEAD:refs/heads/${branch}`);
  return sha;
}

/** Each has a protected base of its own. */
let pulls = 0;
async function newPull({ approved = false, makeHead = (branch, tip) => push(branch, tip, { 'a.txt': branch }) } = {}) {
  const [base, branch] = [`base/${++pulls}`, `feat/${pulls}`];
  const tip = push(base, root, {});
  const head = makeHead(branch, tip, base);
  const { number, html_url: url } = await api('POST', '/pulls', { title: 'Change', base, head: branch }, 'robot');
  if (approved) await api('POST', `/pulls/${number}/reviews`, { event: 'APPROVED' });
  return { number, url, base, branch, tip, head };
}

const headOf = (branch) => local.git('ls-remote', remote.pushUrl, `refs/heads/${branch}`).split('\t')[0];

test('poll lists what has changed, what is labelled, and the tips of the branches that exist', async () => {
  const { number, base, tip } = await newPull();
  const { id } = await api('POST', '/labels', { name: 'slipway', color: '#ffffff' });
  const issue = await api('POST', '/issues', { title: 'Slow', labels: [id] });
  const since = '2020-01-01T00:00:00.000Z';
  expect(await run(poll, { since, issues: true, intake_label: 'slipway', branches: [base, 'gone'] })).toEqual({
    changed: expect.arrayContaining([
      { kind: 'pull', number, updated_at: expect.any(String) },
      { kind: 'issue', number: issue.number, updated_at: expect.any(String) },
    ]),
    labelled: [issue.number],
    tips: [{ branch: base, sha: tip }],
  });
  const quiet = { since: '2100-01-01T00:00:00.000Z', issues: true, branches: [] };
  const withoutGit = { env: { ...env, PATH: '' }, mirrorsDir: '/dev/null' };
  expect(await run(poll, quiet, withoutGit)).toEqual({ changed: [], labelled: [], tips: [] });
});

test('compare finds who is behind and what conflicts, also in a fork', async () => {
  const many = (text) => Object.fromEntries(Array.from({ length: 25 }, (_, index) => [`${index}.txt`, text]));
  const [current, behind] = [await newPull(), await newPull()];
  const tip = push(behind.base, behind.tip, many('base'));
  await api('POST', '/forks', {}, 'eve');
  const head = push('mine', behind.tip, many('fork'), remote.pushUrl.replace('/shop/', '/eve/'));
  const { number } = await api('POST', '/pulls', { title: 'Mine', base: behind.base, head: 'eve:mine' }, 'eve');
  const fork = { number, head, base: behind.base };
  const asked = [current, behind, fork, { ...current, base: 'gone' }, { ...current, head: 'a'.repeat(40) }];
  const positions = (await run(compare, { pulls: asked.map((one) => ({ ...one, reviewed_on: null })) })).compared.map(
    ({ position }) => position,
  );
  expect(positions).toEqual([
    { head: current.head, tip: current.tip, behind: false, rewound: false, conflicts: [] },
    { head: behind.head, tip, behind: true, rewound: false, conflicts: [] },
    { head, tip, behind: true, rewound: false, conflicts: Object.keys(many('')).sort().slice(0, 20) },
    null,
    null,
  ]);
  expect(await act(fork, { type: 'delete-branch', head })).toEqual([refused('is not in the repository')]);
});

test('look acts only on what was seen, and its own comment changes no fingerprint', async () => {
  const pull = await newPull();
  const say = [{ type: 'say', comment: STATUS }];
  const { sighting, fingerprint } = (await lookAt(pull)).seen;
  expect(sighting).toMatchObject({ url: pull.url, activity: { blocked_by: 'it needs 1 more approval' } });
  expect((await lookAt(pull, say, fingerprint)).results).toEqual([DONE]);
  expect((await lookAt(pull, say, fingerprint)).results).toEqual([DONE]);
  expect(await api('GET', `/issues/${pull.number}/comments`)).toHaveLength(1);

  await api('POST', `/issues/${pull.number}/comments`, { body: '/slipway stop' });
  expect(await lookAt(pull, [{ type: 'retarget', base: 'main' }], fingerprint)).toMatchObject({ results: [] });
  expect(await act(pull, { type: 'retarget', base: 'gone' }, { type: 'retarget', base: 'main' })).toEqual([
    refused('gone'),
    DONE,
  ]);
  expect((await lookAt(pull)).seen.sighting.base).toBe('main');
});

test("an item's problem spares the others, but a lost lease ends the job", async () => {
  const issue = { kind: 'issue', number: (await api('POST', '/issues', { title: 'Slow' }, 'eve')).number };
  await api('POST', `/issues/${issue.number}/comments`, { body: '/slipway' });
  const one = { ...issue, activity: false, expected: (await lookAt(issue)).seen.fingerprint };
  const looks = [
    { ...one, number: 999, actions: [] },
    {
      ...one,
      actions: [
        { type: 'say', comment: STATUS },
        { type: 'retarget', base: 'main' },
      ],
    },
    { ...one, actions: [{ type: 'close-issue' }] },
  ];
  const lease = new AbortController();
  const fence = async () => (lease.abort(new Error('The lease is lost.')), lease.signal.throwIfAborted());
  await expect(run(look, { looks }, { signal: lease.signal, fence })).rejects.toThrow('The lease is lost.');

  expect((await run(look, { looks })).looked).toMatchObject([
    { seen: null, problem: null },
    { results: [DONE], problem: expect.stringContaining('is an issue') },
    { results: [DONE], problem: null },
  ]);
  expect((await lookAt(issue)).seen.sighting.state).toBe('closed');
});

test("merges only the tested head, with the base's tip in it and the forge's rules met", async () => {
  const pull = await newPull();
  const merge = { type: 'merge', reviewed_on: pull.tip, head: pull.head, method: 'merge' };
  expect(await act(pull, merge)).toEqual([refused('approvals')]);
  await api('POST', `/pulls/${pull.number}/reviews`, { event: 'APPROVED' });
  expect(await act(pull, { ...merge, head: pull.tip })).toEqual([refused('its head is now')]);
  const tip = push(pull.base, pull.tip, { 'b.txt': 'b' });
  expect(await act(pull, merge)).toEqual([{ type: 'base-moved' }]);
  expect(headOf(pull.base)).toBe(tip);
});

test('merges nothing, and says so, once the base lacks the commit that the review compared with', async () => {
  const pull = await newPull({ approved: true });
  const reviewed_on = pull.head;
  const { compared } = await run(compare, { pulls: [{ ...pull, reviewed_on }] });
  expect(compared).toMatchObject([{ position: { behind: false, rewound: true } }]);
  expect(await act(pull, { type: 'merge', reviewed_on, head: pull.head, method: 'merge' })).toEqual([
    { type: 'base-moved' },
  ]);
});

test.each(['merge', 'squash', 'rebase'])('the method %s lands the tested tree', async (method) => {
  const pull = await newPull({ approved: true });
  const { head } = pull;
  expect(
    await act(pull, { type: 'merge', reviewed_on: pull.tip, head, method }, { type: 'delete-branch', head }),
  ).toEqual([{ type: 'merged', same_tree: true }, DONE]);
  expect(headOf(pull.branch)).toBe('');
  const merged = { state: 'merged', head, branch: pull.branch, merge_commit: headOf(pull.base), activity: null };
  expect((await lookAt(pull)).seen.sighting).toMatchObject(merged);
  expect(await act(pull, { type: 'delete-branch', head })).toEqual([DONE]);
});

test('squashes where a rebase would lose what a merge commit changed', async () => {
  function makeHead(branch, first, base) {
    const [own, tip] = [push(branch, first, { 'a.txt': 'own' }), push(base, first, { 'b.txt': 'b' })];
    local.git('checkout', '--quiet', '--detach', own);
    local.git('merge', '--no-commit', tip);
    local.commit({ 'only-in-the-merge.txt': 'c' });
    local.git('push', '--quiet', remote.pushUrl, `HEAD:refs/heads/${branch}`);
    return local.head();
  }
  const pull = await newPull({ approved: true, makeHead });
  expect(await act(pull, { type: 'merge', reviewed_on: pull.tip, head: pull.head, method: 'rebase' })).toEqual([
    { type: 'merged', same_tree: true },
  ]);
});

test('says so if the base moved in the moment before the merge', async () => {
  const pull = await newPull({ approved: true });
  let moved;
  const fence = async () => ((moved ??= push(pull.base, pull.tip, { 'b.txt': 'b' })), new AbortController().signal);
  const merge = { type: 'merge', reviewed_on: pull.tip, head: pull.head, method: 'merge' };
  const { results } = await lookAt(pull, [merge], (await lookAt(pull)).seen.fingerprint, { fence });
  expect(results).toEqual([{ type: 'merged', same_tree: false }]);
});

test('keeps a branch that is in use, has later commits, is protected or is the default one', async () => {
  const pull = await newPull({ approved: true });
  const remove = { type: 'delete-branch', head: pull.head };
  expect(await act(pull, remove)).toEqual([refused('open pull request')]);
  await act(pull, { type: 'merge', reviewed_on: pull.tip, head: pull.head, method: 'squash' });

  push('stacked', pull.head, { 'b.txt': 'b' });
  const stacked = await api('POST', '/pulls', { title: 'Next', base: pull.branch, head: 'stacked' });
  expect(await act(pull, remove)).toEqual([refused('open pull request')]);
  await api('PATCH', `/pulls/${stacked.number}`, { state: 'closed' });

  await api('POST', '/branch_protections', { rule_name: pull.branch, enable_push: true });
  expect(await act(pull, remove)).toEqual([refused('stays')]);
  const later = push(pull.branch, pull.head, { 'c.txt': 'c' });
  expect(await act(pull, remove)).toEqual([refused('other commits')]);
  expect((await lookAt(pull)).seen.sighting.head).toBe(pull.head);
  expect(headOf(pull.branch)).toBe(later);

  const head = push('main', root, { 'd.txt': 'd' });
  const release = await api('POST', '/pulls', { title: 'Release', base: pull.base, head: 'main' });
  expect(await act(release, { type: 'delete-branch', head })).toEqual([refused('default branch')]);
});
