// What each role's job is told, and what becomes of a plan's warnings.
import { fileOf, findingOf, planOf, Story, taskOf } from './fixtures';

const CRITERIA = [
  { id: 'vc-1', description: 'It parses.' },
  { id: 'vc-2', description: 'It parses and prints.' },
];
const PLAN = planOf(
  [
    { ...taskOf('1'), description: 'Parse.', criteria: ['vc-1', 'vc-2'] },
    { ...taskOf('2', ['1']), description: 'Print.', criteria: ['vc-2'] },
  ],
  { header: 'The design.', notes: 'Dates are UTC.', criteria: CRITERIA },
);
const APPROVED = { verdict: 'APPROVED', summary: '', findings: [] };
const MINOR = findingOf('Mind leap years', { severity: 'MINOR', detail: 'February.' });
const WARNINGS = ['The planner warns: Old files differ.', "The plan's reviewer warns: Mind leap years: February."];
const results = (...outcomes: string[]) => ({
  results: outcomes.map((result, index) => ({ id: `vc-${index + 1}`, result, evidence: 'Tried it.' })),
});

const planning = () => new Story({ steps: ['plan', 'review-plan', 'code', 'accept', 'deliver'] });
const planned = (story = planning()) =>
  story
    .answer('plan', { plan: PLAN, risks: ['Old files differ.'] })
    .answer('review-plan', { ...APPROVED, findings: [MINOR] });
const coded = (story = planned()) => story.write('task 1').write('task 2').survey();

test("a planned task's coder gets the request, the design, the planner's notes and every warning", () => {
  expect(planned().job('task 1')).toMatchObject({
    goal: 'Add a thing',
    outline: { header: 'The design.', notes: 'Dates are UTC.', warnings: WARNINGS, tasks: [{ id: '1' }, { id: '2' }] },
    shared_criteria: [{ id: 'vc-2', tasks: ['2'] }],
    is_only_task: false,
  });
  expect(new Story().job('code')).toMatchObject({ is_only_task: true });
});

test("the task of a user's plan gets only its header, and reviewers do not get the tasks twice", () => {
  const story = new Story({ plan: PLAN });
  expect(story.job('task 1').goal).toBe('The design.');
  expect(coded(story).job('review')).toMatchObject({ goal: 'Add a thing', outline: { tasks: [] } });
});

test('reviewers and the fixer get the design, and the adjudicator the failed tests and criteria', () => {
  const story = coded();
  const outline = { header: 'The design.', tasks: [{ description: 'Parse.' }, { description: 'Print.' }] };
  expect(story.job('review').outline).toMatchObject(outline);

  story.verify(false).answer('criteria', results('PASS', 'FAIL')).review(findingOf('Off by one'));
  expect(story.job('adjudicate')).toMatchObject({
    findings: [{ title: 'Off by one' }],
    proven: [{ source: 'verification' }, { source: 'criterion' }],
    results: [{ command: 'npm test', result: 'failed' }],
  });
  expect(story.judge().job('fix')).toMatchObject({ outline, hand_offs: [{ id: '1' }, { id: '2' }] });
});

test("agents get the planner's assumptions, and the checks that the run leaves out", () => {
  const story = new Story(
    { steps: ['plan', 'code', 'accept'] },
    { ci_not_run: ['`tox -e docs` (it needs a service)'] },
  );
  story.answer('plan', { plan: { ...PLAN, assumptions: ['Years have four digits.'] }, risks: [] });
  expect(story.job('task 1')).toMatchObject({
    outline: { assumptions: ['Years have four digits.'] },
    checks_left_out: ['`tox -e docs` (it needs a service)'],
  });
});

test('a job says whether its workflow will test and review the change', () => {
  expect(new Story().job('code').will_be_accepted).toBe(true);
  expect(new Story({ steps: ['code'] }).job('code').will_be_accepted).toBe(false);
});

test('a later round is told which commit was last reviewed', () => {
  const story = new Story().write('code').survey();
  const first = story.job('review').at;
  expect(story.job('review').reviewed_before).toBeUndefined();

  story.verify().review(findingOf('Off by one')).judge().write('fix').survey();

  expect(story.job('review').reviewed_before).toEqual(first);
});

describe('residual risks', () => {
  const risksOf = (story: Story, dealt_with?: string[]) =>
    story
      .verify()
      .answer('criteria', results('PASS', 'PASS'))
      .answer('review', { ...APPROVED, dealt_with })
      .review()
      .deliver().summary.result.residual_risks;

  test("hold a plan's warnings until a reviewer finds them dealt with", () => {
    expect(risksOf(coded())).toEqual(WARNINGS);
    expect(risksOf(coded(), ['w2', 'W7'])).toEqual([WARNINGS[0]]);
  });

  test('hold a warning that only the reviewer of one part finds dealt with', () => {
    const files = [fileOf('a.js', 100_000), fileOf('b.md', 100_000)];
    expect(risksOf(planned().write('task 1').write('task 2').survey({ files }), ['W1', 'W2'])).toEqual(WARNINGS);
  });

  test('hold no warning of a rejected plan', () => {
    const story = planning()
      .answer('plan', { plan: PLAN, risks: ['It needs a migration.'] })
      .answer('review-plan', { verdict: 'NEEDS_CHANGES', summary: '', findings: [findingOf('No migration')] });
    expect(story.job('plan').rejected.plan.warnings).toEqual(['The planner warns: It needs a migration.']);

    expect(risksOf(coded(planned(story)))).toEqual(WARNINGS);
  });

  test.each([
    [['F2'], []],
    [[], ['Minor finding in a.js: Mind leap years']],
  ])('with %j dealt with in a later round, hold %j', (dealt_with, risks) => {
    const story = new Story().round('code', findingOf('Off by one'), MINOR).judge().write('fix').survey().verify();
    story.answer('review', { ...APPROVED, dealt_with }).review();
    expect(story.deliver().summary.result.residual_risks).toEqual(risks);
  });
});
