import { createHmac } from 'node:crypto';
import { BadInput, Config } from '@slipway/contracts';
import { Unauthorized } from '../src/common/errors';
import { readWebhook } from '../src/forge-webhooks/read-webhook';

Object.assign(process.env, {
  HUB_HOOK: 'hub secret',
  LAB_HOOK: 'lab secret\n',
  TEA_HOOK: 'tea secret',
  BLANK_HOOK: ' ',
});

const { forges } = Config.parse({
  forges: [
    { type: 'github', url: 'https://github.com', webhook_secret_env: 'HUB_HOOK' },
    { type: 'gitlab', url: 'https://git.example.com/', webhook_secret_env: 'LAB_HOOK' },
    { type: 'gitea', url: 'https://git.example.com/tea', webhook_secret_env: 'TEA_HOOK' },
    { type: 'gitlab', url: 'https://blank.example.com', webhook_secret_env: 'BLANK_HOOK' },
    { type: 'gitea', url: 'https://polled.example.com' },
  ],
});
const SHA = 'ab12'.repeat(10);
const HUB = 'https://github.com/shop/cart';
const LAB = 'https://git.example.com/shop/web/cart';
const pull = [{ kind: 'pull', number: 7 }];
const issue = [{ kind: 'issue', number: 7 }];

function signed(text: string, secret: string, headers = {}) {
  const signature = `sha256=${createHmac('sha256', secret).update(text).digest('hex')}`;
  return { headers: { ...headers, 'x-hub-signature-256': signature }, body: Buffer.from(text) };
}

const fromHub = (payload: object, secret = 'hub secret') =>
  signed(JSON.stringify({ repository: { html_url: HUB }, ...payload }), secret);

const fromLab = (payload: object, token = 'lab secret') => ({
  headers: { 'x-gitlab-token': token },
  body: Buffer.from(JSON.stringify({ project: { web_url: LAB }, ...payload })),
});

test.each([
  ['a ping', { zen: 'Hello' }, [], []],
  ['a label', { issue: { number: 7 } }, issue, []],
  ['a comment on a pull request', { issue: { number: 7, pull_request: { url: 'x' } } }, pull, []],
  ['a review', { pull_request: { number: 7 }, review: {} }, pull, []],
  ['a status', { sha: SHA }, [], [SHA]],
  ['a check run', { check_run: { head_sha: SHA } }, [], [SHA]],
  ['a check suite', { check_suite: { head_sha: SHA } }, [], [SHA]],
  ['a workflow run', { workflow_run: { head_sha: SHA } }, [], [SHA]],
  ['a push', { after: SHA }, [], [SHA]],
  ['a deleted branch', { after: '0'.repeat(40) }, [], []],
  ['fields of other shapes', { issue: { number: 2 ** 40 }, sha: '--upload-pack=x', check_run: 3 }, [], []],
])('GitHub: %s', (_, payload, items, commits) => {
  expect(readWebhook(fromHub(payload), forges)).toEqual({ repository: HUB, items, commits });
});

test.each([
  ['issue', { object_attributes: { iid: 7 } }, issue, []],
  ['work_item', { object_attributes: { iid: 7 } }, issue, []],
  ['merge_request', { object_attributes: { iid: 7 } }, pull, []],
  ['note', { object_attributes: { id: 3 }, issue: { iid: 7 } }, issue, []],
  ['note', { object_attributes: { id: 3 }, merge_request: { iid: 7 } }, pull, []],
  ['pipeline', { object_attributes: { iid: 3, sha: SHA }, merge_request: null }, [], [SHA]],
  ['pipeline', { object_attributes: { iid: 3, sha: SHA }, merge_request: { iid: 7 } }, pull, [SHA]],
  ['build', { project: undefined, repository: { homepage: LAB }, sha: SHA }, [], [SHA]],
])('GitLab: %s %j', (object_kind, payload, items, commits) => {
  expect(readWebhook(fromLab({ object_kind, ...payload }), forges)).toEqual({ repository: LAB, items, commits });
});

test('GitHub signs the whole of a form', () => {
  const form = new URLSearchParams({ payload: fromHub({ issue: { number: 7, title: 'ä & +' } }).body.toString() });
  const message = signed(form.toString(), 'hub secret', { 'content-type': 'application/x-www-form-urlencoded' });
  expect(readWebhook(message, forges)).toEqual({ repository: HUB, items: issue, commits: [] });
});

test("an organization's ping is about nothing", () => {
  expect(readWebhook(fromHub({ repository: undefined }), forges)).toBeNull();
});

const at = (url: string) => ({ repository: { html_url: url }, project: { web_url: url } });

test.each([
  ['no signature', { ...fromHub({}), headers: {} }],
  ['another secret', fromHub({}, 'guess')],
  ['another token', fromLab({}, 'lab')],
  ['a changed body', { ...fromHub({}), body: fromHub({ sha: SHA }).body }],
  ["GitHub's secret as a token", fromLab(at(HUB), 'hub secret')],
  ["another forge's secret", fromHub({}, 'tea secret')],
  ['the secret of the forge above it on the same host', fromLab(at('https://git.example.com/tea/shop/cart'))],
  ['a host that only begins alike', fromHub(at('https://github.com.example.com/shop/cart'))],
  ['the empty token of a blank variable', fromLab(at('https://blank.example.com/shop/cart'), '')],
  ['the empty key of a forge with no secret', fromHub(at('https://polled.example.com/shop/cart'), '')],
])('a webhook with %s is refused', (_, message) => {
  expect(() => readWebhook(message, forges)).toThrow(Unauthorized);
});

test('a signed body that is no JSON object is bad input', () => {
  expect(() => readWebhook(signed('[', 'hub secret'), forges)).toThrow(BadInput);
});
