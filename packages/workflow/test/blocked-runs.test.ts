// Work that must not be delivered, and what the result then tells a person.
import { commitOf, findingOf, planOf, Story, taskOf, workOf } from './fixtures';

const SINGLE_ROUND = { limits: { test_rounds: 0, review_rounds: 1 } };

/** Checks that the run has stopped for a person and delivered nothing, and returns its result. */
function blockedResult({ summary, issued }: Story) {
  expect(summary).toMatchObject({
    state: 'needs_human_review',
    result: { status: 'BLOCKED', delivery: 'none', delivered_ref: 'none' },
  });
  expect(issued.filter(({ kind }) => kind === 'publish')).toEqual([]);
  return summary.result!;
}

const verifications = ({ events }: Story) =>
  events.filter(({ name }) => name === 'verification.completed').map(({ data }) => data.passed);
const fixes = ({ issued }: Story) => issued.filter(({ kind }) => kind === 'fix');

describe('tests that passed once', () => {
  test('fail after a fix that review approves', () => {
    const story = new Story(SINGLE_ROUND).round('code', findingOf('One')).judge();
    story.write('fix').survey().verify(false).review();

    expect(verifications(story)).toEqual([true, false]);
    expect(blockedResult(story)).toMatchObject({
      review_verdict: 'APPROVED',
      test_verified_ref: 'none',
      blocker: expect.stringMatching(/The tests still fail.*Fixed: F1/),
    });
  });

  test('fail after a clean rebase', () => {
    const story = new Story(SINGLE_ROUND).round('code');
    story.answer('prepare', { type: 'moved', base: commitOf(50).sha, commit: commitOf(51) });
    story.survey({ patch_id: commitOf(1).sha }).verify(false);

    expect(verifications(story)).toEqual([true, false]);
    expect(blockedResult(story).test_verified_ref).toBe('none');
  });
});

describe('a finding stays open when', () => {
  test('the fix changes nothing', () => {
    const story = new Story().round('code', findingOf('One')).judge();
    story.answer('fix', workOf(story.job('fix').at));

    expect(blockedResult(story).blocker).toMatch(/changed nothing.*Open: F1/);
  });

  test('the fix changes something else, though rounds are left', () => {
    const story = new Story({ limits: { review_rounds: 3 } }).round('code', findingOf('One')).judge();
    story.round('fix', findingOf('One')).judge();

    expect(blockedResult(story).blocker).toMatch(/F1 is valid in two rounds running/);
  });

  test('the adjudicator dismisses it, and the reviewer stands by it', () => {
    const story = new Story(SINGLE_ROUND).round('code', findingOf('One'));
    story.judge({ valid: false, ground: 'by_design' }).review(findingOf('One'));

    expect(blockedResult(story).blocker).toMatch(/Review still blocks after 1 round/);
  });

  test("the adjudicator invents the user's approval to drop a requirement", () => {
    const story = new Story(SINGLE_ROUND).round('code', findingOf('One', { category: 'scope' }));
    story.judge({ valid: false, ground: 'out_of_scope', user_approval: 'S1' });
    story.answer('fix', workOf(story.job('fix').at));

    expect(blockedResult(story).blocker).toMatch(/The fixer changed nothing.*Open: F1/);
  });

  test('every reviewer approves work that misses a criterion', () => {
    const plan = planOf([taskOf('1')], { criteria: [{ id: 'vc-1', description: 'It subtracts.' }] });
    const story = new Story({ plan, limits: { review_rounds: 0 } }).round('code');
    story.answer('criteria', { results: [{ id: 'vc-1', result: 'FAIL', evidence: 'I looked.' }] });

    expect(blockedResult(story).blocker).toMatch(/Open: F1 "vc-1 is not met/);
  });
});

test('when each review finds something new, the round cap ends the run with the open list', () => {
  const story = new Story().round('code', findingOf('First'));
  for (const title of ['Second', 'Third', 'Fourth']) story.judge().round('fix', findingOf(title));

  expect(blockedResult(story)).toMatchObject({
    review_verdict: 'NEEDS_CHANGES',
    blocker: expect.stringMatching(/Open: F4 "Fourth".*Fixed: F1 "First".*F3 "Third"/),
  });
  expect(fixes(story)).toHaveLength(3);
});
