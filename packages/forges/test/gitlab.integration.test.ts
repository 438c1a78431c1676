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
  await forgeOf(local).ensureStatus(head, 'Passed', renewLease);
  expect(await local.statuses(head)).toHaveLength(statuses);
});
