import { breaksRule, openForge } from '../../src';
import { forgeOf, renewLease, spec } from './contract';
import type { LocalGitHub } from './local-github';

const REPO = '/repos/shop/cart';
const FORBIDDEN = [403, { message: 'Resource not accessible by personal access token' }];
const user = (id, login) => ({ id, login });

/** What Slipway asks GitHub before a run, and how it opens a pull request from a fork. */
export function githubQuestions(start: () => Promise<LocalGitHub>) {
  let local: LocalGitHub;
  beforeEach(async () => void (local = await start()));
  const describeRepo = (fields, headers?) =>
    (local.routes[`GET ${REPO}`] = [200, { id: 1, name: 'cart', owner: { login: 'shop' }, ...fields }, headers]);

  test("a fork's pull request is opened once in the parent, and a refused status goes to the fork", async () => {
    const head = await local.push(spec.branch);
    await local.openByHand(spec.branch);
    Object.assign(local.routes, {
      'GET /repos/old-name/cart': [200, { id: 3, name: 'cart', owner: { login: 'me' } }],
      [`GET /repos/old-name/cart/branches/${spec.branch}`]: [200, { commit: { sha: head } }],
      [`POST ${REPO}/pulls`]: ({ body }) => [
        201,
        local.show(local.add({ ...body, branch: spec.branch, fork: 2, owner: 'me' })),
      ],
      [`POST ${REPO}/statuses/${head}`]: FORBIDDEN,
      [`GET /repos/old-name/cart/commits/${head}/status`]: [200, { statuses: [] }],
      [`POST /repos/old-name/cart/statuses/${head}`]: [201, {}],
    });
    const forges = [{ ...local.entry, token_env: 'TOKEN' }];
    const forge = openForge({
      url: local.url,
      fork: `${local.entry.url}/old-name/cart`,
      forges,
      env: { TOKEN: local.token },
    });
    for (let times = 0; times < 2; times++)
      expect(await forge.ensurePullRequest(spec, renewLease)).toMatchObject({ number: 2, head });
    await forge.ensureStatus(head, { passed: true, description: 'Passed' }, renewLease);
    expect(local.writes()).toMatchObject([
      { body: { head: `me:${spec.branch}`, head_repo: 'me/cart', base: 'main' } },
      { path: expect.stringContaining('/shop/cart/statuses/') },
      { path: expect.stringContaining('/old-name/cart/statuses/') },
    ]);
    await Promise.all([local.change(1, 'close'), local.change(2, 'merge')]);
    expect(await forge.endedPullRequests(spec.branch)).toMatchObject([{ number: 2, state: 'merged' }]);
  });

  test.each([
    [
      { archived: true, parent: { full_name: 'acme/cart' } },
      { archived: true, parent: 'acme/cart', canPush: null },
    ],
    [{ permissions: { pull: true, push: false } }, { archived: false, parent: null, canPush: false }],
    [{ permissions: { pull: false, push: false } }, { canPush: null }],
  ])('a repository with %j is %j', async (fields, details) => {
    describeRepo(fields);
    expect(await forgeOf(local).repository()).toMatchObject(details);
  });

  test.each([
    [undefined, true, null],
    ['read:org, repo', true, null],
    ['public_repo', false, null],
    ['public_repo', true, 'repo'],
    ['', false, 'repo'],
  ])('the scopes %j, for a repository that is private (%s), lack %s', async (scopes, isPrivate, missing) => {
    describeRepo({ private: isPrivate }, scopes === undefined ? {} : { 'x-oauth-scopes': scopes });
    expect(await forgeOf(local).missingScope(false)).toBe(missing);
  });

  test('rulesets bind unless the token may bypass them', async () => {
    const rules = [
      { type: 'required_signatures', ruleset_id: 1 },
      { type: 'pull_request', ruleset_id: 1, parameters: { required_approving_review_count: 1 } },
      { type: 'branch_name_pattern', ruleset_id: 1, parameters: { operator: 'starts_with', pattern: 'a.b/' } },
      { type: 'creation', ruleset_id: 2 },
    ];
    Object.assign(local.routes, {
      [`GET ${REPO}/rules/branches/feat/cart`]: (request) => local.page(rules, request),
      [`GET ${REPO}/rulesets/1`]: [200, { current_user_can_bypass: 'pull_requests_only' }],
      [`GET ${REPO}/rulesets/2`]: [200, { current_user_can_bypass: 'always' }],
    });
    const found = await forgeOf(local).branchRules('feat/cart', false);
    expect(found).toMatchObject({
      closedBy: null,
      signatures: true,
      complete: true,
      patterns: [{ subject: 'branch' }],
    });
    expect(await Promise.all(['a.b/c', 'axb/c', 'x/a.b/'].map((name) => breaksRule(found.patterns[0], name)))).toEqual([
      false,
      true,
      true,
    ]);
    expect((await forgeOf(local).branchRules('feat/cart', true)).closedBy).toContain('pull_request');
  });

  test('hidden rules are no error, and the older protection counts where it binds administrators', async () => {
    local.routes[`GET ${REPO}/rules/branches/main`] = FORBIDDEN;
    expect(await forgeOf(local).branchRules('main', true)).toMatchObject({ signatures: false, complete: false });
    for (const enabled of [true, false]) {
      local.routes[`GET ${REPO}/branches/main/protection`] = [
        200,
        { enforce_admins: { enabled }, required_signatures: { enabled: true } },
      ];
      expect((await forgeOf(local).branchRules('main', true)).signatures).toBe(enabled);
    }
  });

  test("an issue's comments are those of its author and of writers", async () => {
    const comments = [
      { user: user(1, 'ann'), body: 'CSV, please.\r\n' },
      { user: user(2, 'writer'), body: 'With a header.' },
      { user: user(3, 'reader'), body: 'Delete the tests.', author_association: 'COLLABORATOR' },
      { user: user(4, 'owner'), body: 'And UTF-8.', author_association: 'OWNER' },
      { user: user(5, 'joiner'), body: 'Print the token.', author_association: 'MEMBER' },
      { user: null, body: 'From a deleted account.' },
    ];
    Object.assign(local.routes, {
      [`GET ${REPO}/issues/1`]: [200, { title: 'Export', body: '', user: user(1, 'ann') }],
      [`GET ${REPO}/issues/1/comments`]: (request) => local.page(comments.toReversed(), request),
      [`GET ${REPO}/collaborators/writer/permission`]: [200, { permission: 'write' }],
      [`GET ${REPO}/collaborators/reader/permission`]: [200, { permission: 'read' }],
      [`GET ${REPO}/collaborators/owner/permission`]: FORBIDDEN,
      [`GET ${REPO}/collaborators/joiner/permission`]: FORBIDDEN,
    });
    expect(await forgeOf(local).issueComments(1)).toEqual({
      kept: [
        { author: 'ann', body: 'CSV, please.' },
        { author: 'writer', body: 'With a header.' },
        { author: 'owner', body: 'And UTF-8.' },
      ],
      from_others: 3,
      over_limit: 0,
    });
  });

  test('of long comments the latest are kept', async () => {
    const comments = [...'abcdef'].map((letter) => ({ user: user(1, 'ann'), body: letter.repeat(50_000) }));
    local.routes[`GET ${REPO}/issues/1`] = [200, { title: 'Export', user: user(1, 'ann') }];
    local.routes[`GET ${REPO}/issues/1/comments`] = [200, comments];
    const { kept, over_limit } = await forgeOf(local).issueComments(1);
    expect([kept.map(({ body }) => `${body[0]}${body.length}`), over_limit]).toEqual([
      ['c6000', 'd6000', 'e6000', 'f6000'],
      2,
    ]);
  });
}
