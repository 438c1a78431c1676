// Issues and pull requests, and who may write to them.
import type { Reply, Seen } from '../local-forge';
import type { Route } from './routes';

function asIssue(github, { number, state, title, body, by, labels, updated_at, branch }) {
  return {
    ...{ number, title, body, labels, updated_at },
    state: state === 'open' ? 'open' : 'closed',
    user: github.user(by),
    html_url: `${github.entry.url}/shop/cart/${branch ? 'pull' : 'issues'}/${number}`,
    ...(branch && { pull_request: {} }),
  };
}

function listIssues(github, request: Seen): Reply {
  const { state = 'open', since = '', labels } = request.query;
  const wanted = labels?.toLowerCase().split(',') ?? [];
  const found = [...github.pulls, ...github.issuesByNumber.values()]
    .filter((item) => (state === 'all' || item.state === state) && item.updated_at > since)
    .filter((item) => wanted.every((label) => item.labels.some(({ name }) => name.toLowerCase() === label)))
    .sort((one, other) => other.updated_at.localeCompare(one.updated_at));
  return github.list(
    found.map((item) => asIssue(github, item)),
    request,
  );
}

function listPulls(github, request: Seen): Reply {
  const { state, head, base } = request.query;
  const found = github.pulls
    .filter((pull) => (pull.state === 'open') === (state === 'open'))
    .filter((pull) => (!head || head === `shop:${pull.branch}`) && (!base || base === pull.base));
  return github.list(found.map((pull) => github.show(pull)).reverse(), request);
}

/** The token is an administrator's, which GitHub lets past every rule unless the pull request has a `refusal`. */
function merge(github, { body }: Seen, number: string): Reply {
  const pull = github.item(number);
  if (body.sha && body.sha !== github.show(pull).head.sha)
    return [409, { message: 'Head branch was modified. Review and try the merge again.' }];
  if (pull.refusal || pull.state !== 'open') return [405, { message: pull.refusal ?? 'Pull Request is not mergeable' }];
  const sha = `${github.newId()}`.padEnd(40, 'e');
  github.branches.set(pull.base, sha);
  github.update(number, { state: 'merged', merge_commit: sha, merge_method: body.merge_method });
  return [200, { sha, merged: true }];
}

export const itemRoutes: Route[] = [
  ['GET /user', '', (github) => [200, github.user('token-owner')]],
  ['GET ', '', () => [200, { id: 1, name: 'cart', full_name: 'shop/cart', owner: { login: 'shop' } }]],
  [
    'GET /collaborators/*/permission',
    '',
    (github, _, login) => [200, { permission: github.writers.has(login) ? 'write' : 'read' }],
  ],
  ['GET /issues', 'issues', listIssues],
  [
    'GET /issues/*',
    'issues',
    (github, _, number) => github.item(number) && [200, asIssue(github, github.item(number))],
  ],
  ['PATCH /issues/*', 'issues', (github, { body }, number) => [200, asIssue(github, github.update(number, body))]],
  ['GET /issues/*/events', 'issues', (github, request, number) => github.list(github.item(number).events, request)],
  ['GET /pulls', 'pull_requests', listPulls],
  ['PATCH /pulls/*', 'pull_requests', (github, { body }, number) => [200, github.show(github.update(number, body))]],
  ['PUT /pulls/*/merge', 'contents', merge],
  [
    'GET /rules/branches/*',
    '',
    (github, request) =>
      github.list(
        github.rules.map((type) => ({ type })),
        request,
      ),
  ],
  [
    'GET /repos/stranger/cart/activity',
    '',
    (github, request) =>
      github.forkPushes &&
      github.list(github.forkPushes.filter(({ ref }) => ref === request.query.ref).reverse(), request),
  ],
];
