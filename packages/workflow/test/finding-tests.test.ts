import { findingOf, Story } from './fixtures';
import { CHECK, inspectionOfPull } from './pull-fixtures';

const TEST = { path: 'test/empty.test.js', content: 'assert.throws(() => greet(""));' };
const FOUND = findingOf('Empty names pass', { line: 3, tests: [TEST] });
const FALSE_POSITIVE = { valid: false, ground: 'false_positive' };

const trialsOf = (result: string, finding_id = 'F1') => [{ finding_id, index: 0, result, output: 'No exception.' }];
const statuses = (story: Story) => story.detail.findings.map(({ id, status }) => `${id} ${status}`);

function judged(result: string, judgment: object = { valid: true }): Story {
  const judgments = [{ finding_id: 'F1', reason: 'Seen.', ...judgment }];
  return new Story().round('code', FOUND).answer('adjudicate', { judgments, trials: trialsOf(result) });
}

const afterFix = (story: Story, more: object): Story => story.write('fix').survey().verify(true, more);

test.each([
  ['fails', FALSE_POSITIVE, 'valid'],
  ['fails', { valid: false, ground: 'pre_existing' }, 'dismissed'],
  ['passes', FALSE_POSITIVE, 'dismissed'],
  ['broken', FALSE_POSITIVE, 'dismissed'],
  ['not_run', FALSE_POSITIVE, 'dismissed'],
])('a finding whose test %s, judged %j, is %s', (result, judgment, status) => {
  expect(statuses(judged(result, judgment))).toEqual([`F1 ${status}`]);
});

test.each([
  ['fails', ["F1 was dismissed, though its reviewer's test fails: Empty names pass"]],
  ['passes', []],
])('a dismissed finding whose test %s leaves the risks %j', (result, risks) => {
  const story = judged(result, { valid: false, ground: 'pre_existing' }).review().deliver();
  expect(story.run.state).toBe('completed');
  expect(story.summary.result.residual_risks.filter((risk) => risk.includes('F1'))).toEqual(risks);
});

test('the fixer is shown the test, and a fix that passes it is delivered', () => {
  const story = judged('fails', FALSE_POSITIVE);
  expect(story.job('fix').findings[0].tests).toEqual([
    { ...TEST, trial: { result: 'fails', output: 'No exception.' } },
  ]);

  story.write('fix').survey();
  expect(story.job('verify').finding_tests).toEqual([{ finding_id: 'F1', index: 0, ...TEST }]);
  story
    .verify(true, { finding_tests: trialsOf('passes') })
    .review()
    .deliver();
  expect([story.run.state, statuses(story)]).toEqual(['completed', ['F1 fixed']]);
});

test.each([
  ['fails', trialsOf('fails')],
  ['is skipped', trialsOf('not_run')],
  ['no longer loads', trialsOf('broken')],
  ['was left out by an older worker', undefined],
])('the finding comes back if its test %s, though every reviewer approves', (_how, finding_tests) => {
  const story = afterFix(judged('fails'), { finding_tests }).review();
  expect([story.open, statuses(story)]).toEqual([[], ['F1 valid']]);
  expect(JSON.stringify(story.summary)).toContain('If that test is wrong, waive F1.');
});

test('a new report of a finding that has come back is not judged again', () => {
  const story = afterFix(judged('fails'), { finding_tests: trialsOf('fails') });
  story.review(findingOf('Still so', { repeats: 'F1' }));
  expect([story.open, statuses(story)]).toEqual([[], ['F1 valid']]);
});

test('a test stays required after its finding was reported again and dismissed', () => {
  const story = afterFix(judged('fails'), { finding_tests: trialsOf('passes') });
  story.review(findingOf('Still so', { repeats: 'F1' }), findingOf('Another fault'));
  const judgments = [
    { finding_id: 'F1', reason: 'Mended.', ...FALSE_POSITIVE },
    { finding_id: 'F2', reason: 'Seen.', valid: true },
  ];
  afterFix(story.answer('adjudicate', { judgments }), { finding_tests: trialsOf('fails') });
  expect(statuses(story)).toEqual(['F1 valid', 'F2 fixed']);
});

test('a waiver ends the test', () => {
  const story = afterFix(judged('fails'), { finding_tests: trialsOf('fails') }).review();
  story.resume({ waive: ['F1'] });
  story.answer('prepare', { type: 'moved', commit: story.newCommit(), base: 'c'.repeat(40) });
  expect(story.survey().job('verify').finding_tests).toEqual([]);
  expect(statuses(story.verify())).toEqual(['F1 waived']);
});

test.each([
  ['passes', { valid: true }],
  ['fails', { valid: true, test_is_wrong: true }],
])('a test that %s, judged %j, binds no fix', (result, judgment) => {
  const story = judged(result, judgment).write('fix').survey();
  expect(story.job('verify').finding_tests).toEqual([]);
});

test('findings that are merged keep the tests of all', () => {
  const other = { ...TEST, content: 'assert.throws(() => greet(" "));' };
  const worse = findingOf('No check', { line: 3, severity: 'CRITICAL' });
  const story = new Story().round('code', FOUND, worse, findingOf('Blank names pass', { line: 9, tests: [other] }));
  expect(story.job('adjudicate').findings.map(({ tests }) => tests)).toEqual([[TEST], [other]]);

  const judgments = [
    { finding_id: 'F1', reason: 'Seen.', valid: true },
    { finding_id: 'F2', reason: 'Seen.', valid: true, same_as: 'F1' },
  ];
  story.answer('adjudicate', { judgments, trials: [...trialsOf('fails'), ...trialsOf('fails', 'F2')] });
  expect(story.job('fix').findings).toMatchObject([{ id: 'F1', tests: [TEST, other] }]);

  afterFix(story, { finding_tests: [...trialsOf('passes'), ...trialsOf('fails', 'F2')] });
  expect(statuses(story)).toEqual(['F1 fixed', 'F2 valid']);
});

test('a check fails on a finding whose test fails, whatever the adjudicator says', () => {
  const story = new Story(CHECK, inspectionOfPull({})).survey().verify().review(FOUND);
  const judgments = [{ finding_id: 'F1', reason: 'Not so.', ...FALSE_POSITIVE }];
  expect(story.answer('adjudicate', { judgments, trials: trialsOf('fails') }).job('post-check')).toMatchObject({
    verdict: { passed: false },
    findings: [{ id: 'F1', tests: [{ ...TEST, trial: { result: 'fails' } }] }],
  });
});
