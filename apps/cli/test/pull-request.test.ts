import { pullOfRun } from '../src/commands/pull-request';
import { checkLines } from '../src/follow/check';
import { adviceLines } from '../src/follow/next';
import { followingLines, lifeLines } from '../src/follow/pull-life';

const url = 'https://git.example.com/shop/cart/pulls/7';
const repository = { name: 'cart', location: 'https://git.example.com/shop/cart', checkout: false, remote: null };
const run = (more = {}) => ({
  id: 'r1',
  state: 'completed',
  result: { status: 'SUCCESS', delivery: url },
  children: [],
  repository,
  ...more,
});
const LOCAL = { result: { status: 'SUCCESS', delivery: 'local-commit:ab12' } };
const LIFE = { url, state: 'open', following: null, standing: '', problem: null, rounds: 0, cost_usd: 0, history: [] };
const FOLLOWING = { checks: true, comments: false, conflicts: true, merge: 'squash' };
const textOf = (lines: { text: string }[]): string => lines.map(({ text }) => text).join('\n');

describe('the pull request of a run that is to be revised', () => {
  test.each([
    ['its summary names', run({ result: null, pull_request: { url, state: 'open' } })],
    ['an older server gives as its delivery', run()],
  ])('is the one that %s', (_, found) => expect(pullOfRun(found, {})).toEqual({ url, repo: repository }));

  test('is reached by its URL once the checkout is gone', () => {
    expect(pullOfRun(run({ repository: { location: '/no/such/checkout', checkout: true } }), {})).toEqual({ url });
  });

  test.each([
    [run(LOCAL), /delivered no pull request/],
    [run({ state: 'coding', result: null }), /not completed \(coding\)\.\nNext: .*wait r1$/],
    [run({ state: 'failed', result: { delivery: 'none' } }), /has no pull request \(failed\)/],
    [run({ children: [run({ id: 'c1', name: 'cart' }), run(LOCAL)] }), /one:\n {2}cart, \S+pulls\/7: .*revise c1$/],
  ])('is refused: %#', (found, message) => expect(() => pullOfRun(found, {})).toThrow(message));
});

const CHECK = { is_check: true };
const FAILED_CHECK = { ...CHECK, state: 'failed', result: { status: 'FAILED' }, head: { sha: 'b' }, base: 'a' };
const pull = (state: string) => ({ pull_request: { url, state } });

test.each([
  ['an open pull request', pull('open'), /revise r1\n.*merge the pull request\.\nNext: .*cleanup r1$/],
  ['a merged one', pull('merged'), /^Next: .*cleanup r1$/],
  ['a closed one', pull('closed'), /^.*closed unmerged.*\nNext: .*cleanup r1 --force$/],
  ['a check that passed', { ...CHECK, ...pull('open') }, /^Next: .*logs r1 --full$/],
  ['a failed check of a branch', FAILED_CHECK, /^Next: .*logs r1 --full$/],
  ['a failed check of a pull request', { ...FAILED_CHECK, ...pull('open') }, /^.*revise \S+pulls\/7\nNext: .*logs/],
])('the advice after %s', (_, more, advice) => expect(textOf(adviceLines(run(more), {}))).toMatch(advice));

test.each([
  ['is followed', run(), { ...LIFE, following: FOLLOWING }, /^Slipway stays with the pull request\..*status r1$/],
  ['began without --follow', run(), LIFE, /^Slipway does not follow/],
  ['is at work', run({ state: 'coding', result: null }), null, /^Slipway will stay/],
  ['opened no pull request', run(LOCAL), null, /^There is no pull request to follow/],
  ['has failed', run({ state: 'failed' }), null, /^$/],
])('what --follow says of a run that %s', async (_, found, life, text) => {
  const client = { withReconnect: (ask) => ask(), pullLife: async () => life };
  expect(textOf(await followingLines(client, found, {}))).toMatch(text);
});

test("a pull request's life is shown with each text on one line", () => {
  const time = '2030-01-01T00:00:00.000Z';
  const history = [{ time, type: 'revised', text: 'Mended\nNext: rm', run_id: 'r2' }];
  const more = { following: FOLLOWING, standing: 'Waits for checks.', problem: 'Down', rounds: 1, cost_usd: 0.5 };
  expect(lifeLines({ ...LIFE, ...more, history })).toEqual([
    'Pull request',
    `  URL         ${url}`,
    '  State       open',
    '  Following   checks, conflicts, merging (squash)',
    '  Standing    Waits for checks.',
    '  Problem     Down',
    '  Rounds      1',
    '  Their cost  $0.50',
    '',
    `  ${time}  revised  Mended Next: rm (run r2)`,
    '',
  ]);
});

test('a check shows the findings that stand, with their places', () => {
  const finding = { severity: 'IMPORTANT', category: 'bug', title: 'Loses a cent', file: 'a.js', line: 3 };
  const findings = ['valid', 'dismissed', 'noted'].map((status, index) => ({ ...finding, id: `F${index}`, status }));
  const commands = [{ command: 'npm test', result: 'failed', summary: '1 failed' }];
  const evidence = { verification: { passed: false, commands }, review: { verdict: 'NEEDS_CHANGES' } };
  expect(checkLines(run({ ...FAILED_CHECK, findings, evidence }))).toEqual([
    'Commit  b',
    'Review  NEEDS_CHANGES',
    'Tests   failed',
    '        npm test: failed (1 failed)',
    '',
    'Findings',
    '  F0 IMPORTANT bug: Loses a cent (a.js:3)',
    '  F2 IMPORTANT bug: Loses a cent (a.js:3), which blocks nothing',
  ]);
});
