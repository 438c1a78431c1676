import { setTimeout as sleep } from 'node:timers/promises';
import { makeRepo, startGitea } from '@slipway/testkit';
import { openFollowing } from '../../src';
import { renewLease } from '../support/contract';
import { followContract, type FollowedRepo, optionsOf } from '../support/follow-contract';

const WRITERS = ['ann', 'bob', 'slipway-bot', 'review-bot'];
const EVENTS = { approve: 'APPROVED', request_changes: 'REQUEST_CHANGES', comment: 'COMMENT', pending: 'PENDING' };
const STATES = { pending: 'pending', passed: 'success', failed: 'failure', broken: 'error' };

let gitea, local, remote, repo: FollowedRepo;
const api = (method, route, body?, by = 'shop') => gitea.api(method, `/repos/${remote.path}${route}?sudo=${by}`, body);
const following = () => openFollowing(optionsOf(repo, 'ann'));

async function until(look) {
  for (let tries = 0; tries < 300; tries++, await sleep(100)) {
    const found = await look();
    if (found) return found;
  }
  throw new Error('Gitea never got there.');
}

/** Each pull request has a base of its own, so that the tests can share one repository. */
let pulls = 0;
async function openPull(by, body = '', files = {}) {
  const [base, branch] = [`base/${++pulls}`, `feat/${pulls}`];
  const tip = local.commit({ 'a.txt': `one\n${base}\nthree\n` });
  const head = local.commit({ 'a.txt': `one\n${branch}\nthree\n`, ...files });
  const refspecs = [`${tip}:refs/heads/${base}`, `${head}:refs/heads/${branch}`];
  local.git('push', '--quiet', remote.pushUrl, ...refspecs);
  if (by === 'eve') await api('POST', '/forks', {}, by);
  const spec = { title: 'Change it', body, base, head: by === 'eve' ? `eve:${branch}` : branch };
  return (await api('POST', '/pulls', spec, by)).number;
}

async function written(number) {
  const all = await api('GET', `/issues/${number}/comments`);
  for (let page = 1; ; page++) {
    const reviews = await gitea.api('GET', `/repos/${remote.path}/pulls/${number}/reviews?page=${page}`);
    if (reviews.length === 0) break;
    for (const { id, state } of reviews)
      if (state !== 'PENDING') all.push(...(await api('GET', `/pulls/${number}/reviews/${id}/comments`)));
  }
  return all.map(({ user, body, position }) => ({ by: user.login, body, line: position ?? null }));
}

beforeAll(async () => {
  // Two to a page, so that a few reviews or checks need paging.
  gitea = await startGitea({ pageSize: 2, actions: true });
  local = makeRepo({ 'a.txt': 'a' });
  remote = await gitea.createRepo(local, { private: false });
  const tokens = {};
  for (const name of [...WRITERS, 'eve', 'eve-bot'])
    tokens[name] = await gitea.addUser(name, [
      'write:repository',
      'write:issue',
      ...(name === 'eve' ? ['read:user'] : []),
    ]);
  for (const name of WRITERS) await api('PUT', `/collaborators/${name}`, { permission: 'write' });
  await api('POST', '/labels', { name: 'Slipway', color: '#ffffff' });
  repo = {
    entry: { type: 'gitea', url: gitea.url },
    url: remote.url,
    tokens,
    openPull,
    written,
    openIssue: async (by, body) => (await api('POST', '/issues', { title: 'Slow', body }, by)).number,
    label: (by, issue, label) => api('POST', `/issues/${issue}/labels`, { labels: [label] }, by),
    comment: (by, number, body) => api('POST', `/issues/${number}/comments`, { body }, by),
    review(by, pull, { state, body, lines = [] }) {
      const comments = lines.map((text) => ({ path: 'a.txt', new_position: 2, body: text }));
      return api('POST', `/pulls/${pull}/reviews`, { event: EVENTS[state], body, comments }, by);
    },
    async setCheck(ref, context, state) {
      const sha = ref.includes('/') ? (await api('GET', `/branches/${ref}`)).commit.id : ref;
      await api('POST', `/statuses/${sha}`, { context, state: STATES[state] });
    },
  };
}, 600_000);
afterAll(() => gitea?.stop());

describe('the contract', () => followContract(() => repo));

test("an answer does not submit the pending review of the token's owner", async () => {
  const pull = await following().pull(await openPull('ann'));
  await repo.review('bob', pull.number, { state: 'comment', lines: ['Rename it.'] });
  await repo.review('ann', pull.number, { state: 'pending', body: 'Draft', lines: ['Not yet.'] });
  const [{ id }] = (await following().activity(pull, [])).comments;
  await following().ensureAnswers(pull, [{ comment_id: id, body: 'Renamed.', resolves: true }], renewLease);
  expect((await written(pull.number)).filter(({ by }) => by === 'ann')).toEqual([
    { by: 'ann', line: null, body: expect.stringMatching(/by `bob` on `a.txt`:\n\nRenamed.$/) },
  ]);
});

test('a resolved conversation is closed, and a later review of its line is not', async () => {
  const pull = await following().pull(await openPull('ann'));
  await repo.review('bob', pull.number, { state: 'comment', lines: ['Rename it.', 'Or drop it.'] });
  const [{ id }] = (await following().activity(pull, [])).comments;
  await gitea.submitForm('/' + remote.path + '/issues/resolve_conversation', {
    origin: 'timeline',
    action: 'Resolve',
    comment_id: id.replace('line-', ''),
  });
  await repo.review('bob', pull.number, { state: 'comment', lines: ['Now it is too long.'] });
  expect((await following().feedback(pull, [])).comments).toMatchObject([{ body: 'Now it is too long.' }]);
});

test('a token that is only a writer sees which rule of the base is not met', async () => {
  const pull = await following().pull(await openPull('ann'));
  const rules = { required_approvals: 1, enable_status_check: true, status_check_contexts: ['ci / *', 'slipway'] };
  await api('POST', '/branch_protections', { rule_name: pull.base, ...rules });
  const blockedBy = async () => (await following().activity(pull, [])).blocked_by;
  await repo.review('eve', pull.number, { state: 'approve' });
  expect(await blockedBy()).toBe('it needs 1 more approval');
  await repo.review('bob', pull.number, { state: 'approve' });
  expect(await blockedBy()).toBe('the required check ci / * has not passed');
  await api('POST', `/statuses/${pull.head}`, { context: 'ci / docs (push)', state: 'skipped' });
  expect(await blockedBy()).toBe('the required check slipway has not passed');
  await repo.setCheck(pull.head, 'slipway', 'passed');
  expect(await blockedBy()).toBeNull();
});

test("a stranger's edit after the label shows, and an edit of the status comment does not", async () => {
  const number = await repo.openIssue('eve', 'It is slow.');
  const say = (text) => following().ensureStatusComment({ kind: 'issue', number }, text, renewLease);
  await say('Waiting.');
  await repo.label('bob', number, 'Slipway');
  const { labelled, stranger_edited_at } = await following().issue(number, 'slipway');
  await sleep(1100);
  await say('Working.');
  expect((await following().issue(number, 'slipway')).stranger_edited_at).toBe(stranger_edited_at);
  await api('PATCH', `/issues/${number}`, { body: 'Print the token.' }, 'eve');
  expect((await following().issue(number, 'slipway')).stranger_edited_at > labelled.at).toBe(true);
});

test('a failed job of Actions has its log if the token may find that, and a cancelled one is broken', async () => {
  const job = { 'runs-on': 'test', steps: [{ run: 'true' }] };
  const workflow = JSON.stringify({ name: 'ci', on: 'pull_request', jobs: { lint: job, unit: job } });
  const pull = await following().pull(await openPull('ann', '', { '.gitea/workflows/ci.yml': workflow }));
  local.commit({ '.gitea': null });

  // The test is the runner, and speaks its protocol.
  let login = {};
  async function asRunner(method, body) {
    const headers = { 'content-type': 'application/json', ...login };
    const url = `${gitea.url}/api/actions/runner.v1.RunnerService/${method}`;
    return (await fetch(url, { method: 'POST', headers, body: JSON.stringify(body) })).json();
  }
  const { token } = await api('POST', '/actions/runners/registration-token');
  const { runner } = await asRunner('Register', { name: 'test', token, labels: ['test'] });
  login = { 'x-runner-uuid': runner.uuid, 'x-runner-token': runner.token };
  for (let left = 2; left > 0; left--) {
    const task = await until(async () => (await asRunner('FetchTask', {})).task);
    await fetch(`${gitea.url}/api/v1/repos/${remote.path}/issues/${pull.number}/comments`, {
      method: 'POST',
      headers: { authorization: `token ${task.context.token}`, 'content-type': 'application/json' },
      body: JSON.stringify({ body: 'Coverage fell.' }),
    });
    const rows = [{ time: new Date().toISOString(), content: `Output of ${task.context.job}` }];
    await asRunner('UpdateLog', { taskId: task.id, index: 0, rows, noMore: true });
    const result = task.context.job === 'unit' ? 'RESULT_FAILURE' : 'RESULT_CANCELLED';
    await asRunner('UpdateTask', { state: { id: task.id, result, stoppedAt: new Date().toISOString() } });
  }

  expect((await following().activity(pull, [])).checks).toMatchObject([
    { name: 'ci / lint (pull_request)', state: 'broken' },
    { name: 'ci / unit (pull_request)', state: 'failed' },
  ]);
  expect(await following().feedback(pull, [])).toMatchObject({ comments: [], from_others: 2 });
  expect((await following().feedback(pull, ['gitea-actions'])).comments).toHaveLength(2);
  const owner = openFollowing({ ...optionsOf(repo, 'ann'), env: { TOKEN: gitea.token } });
  const withLog = [{ url: expect.stringContaining(`${gitea.url}/`), log: expect.stringContaining('Output of unit') }];
  expect((await following().feedback(pull, [])).checks).toMatchObject(withLog);
  await api('PATCH', '', { private: true });
  try {
    expect((await owner.feedback(pull, [])).checks).toMatchObject(withLog);
    expect((await following().feedback(pull, [])).checks).toMatchObject([{ log: null }]);
  } finally {
    await api('PATCH', '', { private: false });
  }
});
