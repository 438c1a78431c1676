import { renewLease } from '../contract';
import type { FollowedGitHub } from './followed-github';
import { followingOf } from './following';

const REPO = '/repos/shop/cart';
const endOf = (second: string) => second.replace('Z', '.999Z');

/** How GitHub's issues and pull requests are found, read and merged. */
export function itemCases(start: () => Promise<FollowedGitHub>) {
  let github: FollowedGitHub;
  let following;
  const opened = (fields = {}) => following.pull(github.openPull(fields).number);
  const merge = (pull) => following.merge(pull, 'squash', renewLease);

  beforeEach(async () => {
    github = await start();
    following = followingOf(github);
  });

  test('what changed in the very second of `since` is listed, and issues only if they are wanted', async () => {
    github.openPull({ updated_at: '2026-05-01T10:00:04Z' });
    github.openPull({ updated_at: '2026-05-01T10:00:05Z', state: 'merged' });
    const { number } = github.openIssue({ updated_at: '2026-05-01T10:00:06Z' });
    const pull = { kind: 'pull', number: 2, updated_at: '2026-05-01T10:00:05.000Z' };
    expect(await following.changedSince('2026-05-01T10:00:05.700Z', false)).toEqual([pull]);
    expect(await following.changedSince('2026-05-01T10:00:05.700Z', true)).toMatchObject([
      { kind: 'issue', number },
      pull,
    ]);
  });

  test.each(['slipway', 'go, slipway'])('the label "%s" is found on open issues, in any case', async (label) => {
    const items = [github.openIssue(), github.openIssue({ state: 'closed' }), github.openPull({ events: [] })];
    for (const { number } of items) github.label(number, label.toUpperCase());
    github.openIssue();
    expect(await following.labelled(label)).toEqual([items[0].number]);
  });

  test('a label counts by who set it last', async () => {
    const { number } = github.openIssue();
    github.label(number, 'Slipway');
    github.label(number, 'bug', 'stranger');
    expect(await following.issue(number, 'slipway')).toMatchObject({
      labelled: { by: 'writer' },
      text: { title: 'Export' },
    });
    github.label(number, 'slipway', 'stranger');
    expect(await following.issue(number, 'slipway')).toMatchObject({ labelled: null, text: null });
  });

  test("a stranger's issue is as old as the last edit of its body or its title", async () => {
    const issue = github.openIssue({ by: 'stranger' });
    github.later();
    github.label(issue.number, 'slipway');
    for (const time of ['created_at', 'edited_at', 'renamed_at']) {
      issue[time] ??= github.later();
      expect((await following.issue(issue.number, 'slipway')).stranger_edited_at).toBe(endOf(issue[time]));
    }
  });

  test('a deleted or moved issue, or a pull request, is no issue, but one in a renamed repository is', async () => {
    const shown = (path) => [
      200,
      {
        number: 7,
        state: 'open',
        title: 'Export',
        labels: [],
        updated_at: github.now(),
        html_url: `${github.entry.url}/${path}/issues/7`,
      },
    ];
    Object.assign(github.routes, {
      [`GET ${REPO}`]: [200, { id: 1, full_name: 'shop/basket', owner: { login: 'shop' } }],
      [`GET ${REPO}/issues/5`]: [410, { message: 'This issue was deleted' }],
      [`GET ${REPO}/issues/6`]: shown('shop/other'),
      [`GET ${REPO}/issues/7`]: shown('shop/basket'),
    });
    for (const number of [github.openPull().number, 5, 6, 99]) expect(await following.issue(number, null)).toBeNull();
    expect(await following.issue(7, null)).toMatchObject({ state: 'open' });
  });

  test('an issue is closed, and a pull request is given another base, once', async () => {
    const [issue, pull] = [github.openIssue(), await opened()];
    for (let times = 0; times < 2; times++) {
      await following.closeIssue(issue.number, renewLease);
      await following.retarget(pull, 'release', renewLease);
    }
    expect([issue.state, github.item(1).base, github.writes().length]).toEqual(['closed', 'release', 2]);
  });

  test('a branch is used by the pull requests from it and into it', async () => {
    for (const fields of [{ branch: 'below' }, { base: 'below' }, { base: 'below', state: 'closed' }, {}])
      github.openPull(fields);
    expect(await following.pullsUsingBranchOf(await following.pull(1))).toEqual([1, 2]);
  });

  test.each([
    [false, { from_fork: false, fork_path: null, merge_commit: null }],
    [true, { from_fork: true, fork_path: 'stranger/cart' }],
    ['deleted', { from_fork: true, fork_path: null }],
  ])('a pull request whose fork is %s is %j', async (fork, view) => {
    expect(await opened({ fork })).toMatchObject(view);
  });

  test("a stranger's push keeps its time when a writer comments, and is never taken for an earlier one", async () => {
    const pull = github.openPull({ fork: true, by: 'stranger' });
    const pushedAt = async () => (await following.activity(await following.pull(1), [])).stranger_pushed_at;
    await github.push(pull.branch);
    github.later();
    await github.push(pull.branch);
    github.later();
    github.notes.comment(1, '/slipway check');
    expect(await pushedAt()).toBe(endOf(github.forkPushes!.at(-1)!.timestamp));
    github.forkPushes!.pop();
    expect(await pushedAt()).toBe(endOf(pull.updated_at));
    github.forkPushes = null;
    expect(await pushedAt()).toBe(endOf(pull.pushed_at));
  });

  test('only a rule blocks a pull request', async () => {
    const blockedBy = async (mergeable_state) =>
      (await following.activity(await opened({ mergeable_state }), [])).blocked_by;
    for (const state of ['clean', 'unstable', 'behind', 'dirty', 'unknown']) expect(await blockedBy(state)).toBeNull();
    expect(await blockedBy('blocked')).toContain('a rule of its base branch');
    github.rules.push('merge_queue');
    expect(await blockedBy('blocked')).toContain('merge queue');
  });

  test.each(['behind', 'unknown'])('the state %s hides no missing review', async (mergeable_state) => {
    const blockedBy = async (review_decision) =>
      (await following.activity(await opened({ mergeable_state, review_decision }), [])).blocked_by;
    expect([await blockedBy('REVIEW_REQUIRED'), await blockedBy('APPROVED')]).toEqual([
      expect.stringContaining('required review'),
      null,
    ]);
  });

  test("an App's own pull request has a description for agents, and no other bot's has", async () => {
    github.writers.delete('helper[bot]');
    const pull = await opened({ by: 'helper[bot]' });
    expect((await following.feedback(pull, [])).description).toBeNull();
    github.routes['GET /user'] = () => [403, { message: 'Resource not accessible by integration' }];
    expect((await following.feedback(pull, [])).description).toMatchObject({ title: 'Add a cart' });
  });

  test('a merge names the head, and is made once though its reply is lost', async () => {
    const pull = await opened();
    github.fault('PUT', [0, ''], (request) => github.answer(request));
    expect(await merge(pull)).toMatchObject({ state: 'merged', merge_commit: github.branches.get('main') });
    const writes = github.writes().filter(({ body }) => !body.query?.startsWith('query '));
    expect(writes).toMatchObject([{ body: { sha: pull.head, merge_method: 'squash' } }]);
  });

  test('a push just before the merge is not merged', async () => {
    const pull = await opened();
    github.fault('PUT', undefined!, () => github.push(pull.branch));
    expect(await merge(pull)).toEqual({ refused: expect.stringContaining('its head is now') });
    expect(github.item(1).state).toBe('open');
  });

  test.each([
    [{ mergeable_state: 'blocked' }, [], 'a rule of its base branch'],
    [{ mergeable_state: 'behind' }, [], 'behind'],
    [{ mergeable_state: 'novel' }, [], '"novel"'],
    [{}, ['merge_queue'], 'would merge a commit of its own'],
    [{ classic_queue: true }, [], 'would merge a commit of its own'],
    [{ refusal: 'Squash merges are not allowed on this repository.' }, [], 'Squash merges are not allowed'],
  ])("an administrator's token does not merge with %j and the rules %j", async (fields, rules, why) => {
    github.rules = rules;
    expect(await merge(await opened(fields))).toEqual({ refused: expect.stringContaining(why) });
    expect(github.item(1).state).toBe('open');
  });

  test('nor before GitHub has worked out whether the rules are met', async () => {
    const pull = await opened({ mergeable_state: 'unknown' });
    let tries = 0;
    github.routes['POST /api/graphql'] = () => {
      if (++tries === 2) github.update(1, { mergeable_state: 'blocked' });
      return [200, { data: { repository: { pullRequest: { isMergeQueueEnabled: false } } } }];
    };
    expect(await merge(pull)).toEqual({ refused: expect.stringContaining('a rule of its base branch') });
  });
}
