import { commitOf, fileOf, findingOf, Story, verificationOf } from './fixtures';
import { BASE_TIP, CHECK, inspectionOfPull, PULL_HEAD } from './pull-fixtures';

const check = (start = {}) =>
  new Story({ ...CHECK, ...start }, inspectionOfPull({ behind: { commit: BASE_TIP, conflicts: true } }));
const CHANGE = { commit: PULL_HEAD, patch_id: 'p', files: [fileOf('a.js')], delta_spec: false };

test('a check that passes posts that, with its minor findings, and completes with a result', () => {
  const story = check();
  expect(story.job('survey').as_it_is).toBe(true);
  story.survey().verify();
  story.answer('review', { verdict: 'APPROVED', summary: '', findings: [findingOf('Name', { severity: 'MINOR' })] });
  expect(story.review().job('post-check')).toMatchObject({
    at: { sha: PULL_HEAD },
    number: 7,
    verdict: { passed: true },
    findings: [{ title: 'Name', status: 'noted' }],
  });
  expect(story.answer('post-check', {}).summary).toMatchObject({
    state: 'completed',
    result: { status: 'SUCCESS', test_verified_ref: PULL_HEAD, delivery: 'none', review_verdict: 'APPROVED' },
  });
});

test('a check that does not pass calls no fixer, and fails only once it has posted', () => {
  const story = check().survey().verify(false).review(findingOf('Off by one')).judge();
  expect([story.run.state, story.open]).toEqual(['delivering', ['post the verdict']]);
  expect(story.job('post-check').findings).toMatchObject([{ source: 'verification' }, { title: 'Off by one' }]);
  expect(story.answer('post-check', {}).summary.result).toMatchObject({
    status: 'FAILED',
    blocker: expect.stringMatching(/`npm test` fails.*Off by one/),
  });
});

test('a dismissed finding is not posted, and reviewers who go on objecting fail the check', () => {
  const story = check({ limits: { review_rounds: 1 } })
    .survey()
    .verify();
  for (const title of ['One', 'Two']) story.review(findingOf(title)).judge({ valid: false, ground: 'false_positive' });
  expect(story.job('post-check')).toMatchObject({ verdict: { passed: false }, findings: [] });
});

test('a credential fails a check before any agent reads it', () => {
  const secrets = [{ path: 'a.js', own: false, fingerprint: 'abc', places: [{ line: 1, kind: 'key' }] }];
  const story = check().answer('survey', { commit: { sha: PULL_HEAD, bundle: null }, change: CHANGE, secrets });
  expect(story.open).toEqual(['post the verdict']);
  expect(story.job('post-check').verdict.reason).toContain('seems to hold a credential');
});

test.each([
  [false, { passed: false, reason: expect.stringMatching(/at the base too.*--tolerate-failing/) }],
  [true, { passed: true }],
])('a check with only the failures of its base, which are tolerated: %s', (tolerate_failing, verdict) => {
  const [tests] = verificationOf(PULL_HEAD, false).commands;
  const old = { fails_at_base: true, only_old_failures: true, known_failures: { count: 1, ids: ['old'] } };
  const story = check({ options: { tolerate_failing } }).survey();
  story.verify(false, { commands: [{ ...tests, ...old }] }).review();
  expect(story.job('post-check').verdict).toMatchObject(verdict);
});

test('a check takes no other commit, from a survey or from a person', () => {
  const commit = commitOf(1);
  const story = check().answer('survey', { commit, change: { ...CHANGE, commit: commit.sha } });
  expect(story.detail.head?.sha).toBe(PULL_HEAD);
  story.give({ type: 'pause' });
  expect(story.resume({ from: 'mine' })).toContain('takes no other commit');
});

test('a check of a branch with no forge only ends with its verdict', () => {
  const start = { text: 'topic', created: { workflow: CHECK.created.workflow } };
  const story = new Story(start, { taken_up: inspectionOfPull().taken_up }).survey().verify().review();
  expect(story.summary).toMatchObject({ title: 'Check topic', state: 'completed' });
  expect(story.summary.pull_request).toBeUndefined();
});
