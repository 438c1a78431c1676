import { breaksRule, openForge } from '../src';
import { adding, renewLease, forgeContract, forgeOf, spec } from './support/contract';
import { failureContract } from './support/failures';
import { starter } from './support/local-forge';
import { LocalGitLab } from './support/local-gitlab';

const start = starter(() => new LocalGitLab());
const spent = { date: new Date(1e12).toUTCString(), 'ratelimit-remaining': '0', 'ratelimit-reset': `${1e9 + 45}` };

describe('the contract', () => forgeContract(start));

describe('faults', () =>
  failureContract(start, [
    ['waits out a short limit', 1, [429, 'Retry later', { 'retry-after': '1' }]],
    ['parks for a long limit', 600, [429, 'Retry later', { 'retry-after': '600' }]],
    ['parks until the reset', 45, [429, 'Retry later', spent]],
    [
      'parks for a minute when no time is named',
      60,
      [429, { message: { error: 'This endpoint has been requested too many times.' } }],
    ],
  ]));

test('no line of a description can be a quick action', async () => {
  const local = await start();
  await local.push(spec.branch);
  await forgeOf(local).ensurePullRequest({ ...spec, body: adding('\n/close\r\nSee a/b.\r/merge') }, renewLease);
  expect(await local.open()).toMatchObject([{ body: '\\/close\nSee a/b.\n /merge' }]);
  await forgeOf(local).ensurePullRequest({ ...spec, body: adding('More.\n/close') }, renewLease);
  expect(await local.open()).toMatchObject([{ body: '\\/close\nSee a/b.\n /merge\n\nMore.\n /close' }]);
});

test.each([
  [true, 0],
  [false, 1],
])('with merged results pipelines set to %s, a commit gets %i statuses', async (merge_pipelines_enabled, statuses) => {
  const local = await start();
  local.project = { id: 1, merge_pipelines_enabled };
  const head = await local.push(spec.branch);
  await forgeOf(local).ensureStatus(head, { passed: true, description: 'Passed' }, renewLease);
  expect(await local.statuses(head)).toHaveLength(statuses);
});

const PROJECT = '/projects/shop/web/cart';

test("a fork's merge request is asked for in the fork, and found again in its parent", async () => {
  const local = await start();
  const head = await local.push(spec.branch);
  await local.openByHand(spec.branch, { fork: true });
  Object.assign(local.routes, {
    'GET /projects/me/cart': [200, { id: 3, forked_from_project: { path_with_namespace: local.path } }],
    [`GET /projects/me/cart/repository/branches/${spec.branch}`]: [200, { commit: { id: head } }],
    'POST /projects/3/merge_requests': ({ body }) => [
      201,
      local.show(
        local.add({
          branch: body.source_branch,
          base: body.target_branch,
          title: body.title,
          body: body.description,
          fork: 2,
        }),
      ),
    ],
    [`POST /projects/1/statuses/${head}`]: [403, { message: '403 Forbidden' }],
    [`GET /projects/me/cart/repository/commits/${head}/statuses`]: [200, []],
    [`POST /projects/3/statuses/${head}`]: [201, {}],
  });
  const options = { forges: [{ ...local.entry, token_env: 'TOKEN' }], env: { TOKEN: local.token } };
  const fork = `${local.entry.url}/me/cart`;
  expect(await openForge({ ...options, url: fork }).repository()).toMatchObject({ id: 3, parent: local.path });
  const forge = openForge({ ...options, url: local.url, fork });
  for (let times = 0; times < 2; times++)
    expect(await forge.ensurePullRequest(spec, renewLease)).toMatchObject({ number: 2, head });
  await forge.ensureStatus(head, { passed: true, description: 'Passed' }, renewLease);
  expect(
    local.writes().map(({ path, body }) => [path.split('/').slice(5, 7).join('/'), body.target_project_id]),
  ).toEqual([
    ['3/merge_requests', 1],
    ['1/statuses', undefined],
    ['3/statuses', undefined],
  ]);
});

test('push rules are read as RE2, and their absence is no secret', async () => {
  const local = await start();
  local.routes[`GET ${PROJECT}/protected_branches`] = [200, []];
  const rules = () => forgeOf(local).branchRules('feat/cart', false);
  expect(await rules()).toEqual({ closedBy: null, signatures: false, signOff: false, patterns: [], complete: true });
  local.routes[`GET ${PROJECT}/push_rule`] = [200, null];
  expect(await rules()).toMatchObject({ patterns: [], complete: true });
  local.routes[`GET ${PROJECT}/push_rule`] = [403, { message: '403 Forbidden' }];
  expect(await rules()).toMatchObject({ complete: false });

  const rule = {
    branch_name_regex: '(?i)\\Ashop-\\d+',
    commit_message_regex: '',
    reject_unsigned_commits: true,
    reject_non_dco_commits: true,
  };
  local.routes[`GET ${PROJECT}/push_rule`] = [200, rule];
  const { patterns, ...rest } = await rules();
  expect([patterns.length, rest.signatures, rest.signOff]).toEqual([1, true, true]);
  expect([await breaksRule(patterns[0], 'SHOP-12-cart'), await breaksRule(patterns[0], 'feat/cart')]).toEqual([
    false,
    true,
  ]);
  expect(await breaksRule({ ...patterns[0], regex: '(' }, 'feat/cart')).toBe(false);
});

test.each([
  ['*', [{ access_level: 40 }], 30, true],
  ['feat/*', [{ access_level: 0 }], null, true],
  ['*', [{ access_level: 40 }], null, false],
  ['*', [{ access_level: 30 }], 30, false],
  ['*', [{ access_level: 0 }, { access_level: 40, user_id: 7 }], 30, false],
  ['release/*', [{ access_level: 0 }], 30, false],
])('protecting %s for %j closes feat/cart to the role %s: %s', async (name, push_access_levels, role, isClosed) => {
  const local = await start();
  local.project = { id: 1, permissions: { project_access: role && { access_level: role }, group_access: null } };
  local.routes[`GET ${PROJECT}/protected_branches`] = [200, [{ name, push_access_levels }]];
  expect((await forgeOf(local).branchRules('feat/cart', false)).closedBy !== null).toBe(isClosed);
});

test.each([
  [[200, { scopes: ['write_repository', 'read_api'] }], 'api'],
  [[200, { scopes: ['api'] }], null],
  [[401, { message: '401 Unauthorized' }], null],
])('a token that is described as %j lacks the scope %s', async (reply, missing) => {
  const local = await start();
  local.routes['GET /personal_access_tokens/self'] = reply;
  expect(await forgeOf(local).missingScope(true)).toBe(missing);
});

test("an issue's comments leave out events, internal notes, and people below Developer", async () => {
  const local = await start();
  const note = (id, body, more = {}) => ({ author: { id, username: `user${id}` }, body, ...more });
  const notes = [
    note(1, 'CSV.'),
    note(2, 'changed the title', { system: true }),
    note(2, 'Secret.', { internal: true }),
    note(2, 'Yes.'),
    note(3, 'No.'),
    note(4, 'Spam.'),
  ];
  Object.assign(local.routes, {
    [`GET ${PROJECT}/issues/1`]: [200, { title: 'Export', author: { id: 1, username: 'user1' } }],
    [`GET ${PROJECT}/issues/1/notes`]: (request) => local.page(notes.toReversed(), request),
    [`GET ${PROJECT}/members/all/2`]: [200, { access_level: 30 }],
    [`GET ${PROJECT}/members/all/3`]: [200, { access_level: 20 }],
  });
  expect(await forgeOf(local).issueComments(1)).toMatchObject({
    kept: [{ body: 'CSV.' }, { body: 'Yes.' }],
    from_others: 2,
  });
});
