import { summaryOf } from '../src/model/event-summary';
import { followingOf, markOf } from '../src/model/pull';

const url = 'https://git.example.com/shop/cart/pulls/7';
const head = 'ab12'.repeat(10);
const run = (pull?: string, more = {}) => ({
  state: 'completed',
  children: [],
  ...(pull && { pull_request: { url, state: pull } }),
  ...more,
});

test.each([
  ['no pull request', run(), 'Completed'],
  ['an open one', run('open'), 'Completed'],
  ['a merged one', run('merged'), 'Merged'],
  ['a closed one', run('closed'), 'Closed'],
  ['a failed check of one that was merged', run('merged', { state: 'failed' }), 'Failed'],
  ['children that are all merged', run(undefined, { children: [run('merged'), run('merged')] }), 'Merged'],
  ['a child that is still open', run(undefined, { children: [run('merged'), run('open')] }), 'Completed'],
])('the state of a run with %s', (_, summary, label) => expect(markOf(summary).label).toBe(label));

const NOTHING = { checks: false, comments: false, conflicts: false, merge: null };

test.each([
  [null, 'Not followed'],
  [NOTHING, 'Follows commands only'],
  [{ ...NOTHING, checks: true, conflicts: true, merge: 'squash' }, 'Follows checks, conflicts; merges by squash'],
])('following %j reads "%s"', (following, text) => expect(followingOf({ following })).toBe(text));

test.each([
  ['opened', { branch: 'feat/total', head }, url],
  ['checked', { head, passed: true, failed: [] }, 'ab12ab12ab · passed'],
  ['checked', { head, passed: false, failed: ['lint', 'test'] }, 'ab12ab12ab · failed: lint, test'],
  ['commented', { by: 'ada' }, 'by ada'],
  ['conflicted', { head, files: ['a.js'] }, 'ab12ab12ab · a.js'],
  ['revised', { head, run_id: 'r2' }, 'ab12ab12ab · run r2'],
  ['merged', { head, merge_commit: null, tested: false }, 'ab12ab12ab · not tested by Slipway'],
  ['abandoned', { reason: 'All 5 rounds are used' }, 'All 5 rounds are used'],
])('the summary of pull.%s', (type, data, text) => {
  expect(summaryOf({ name: `pull.${type}`, data: { url, ...data } })).toBe(text);
});
