import { commitOf, fileOf, INSPECTION, mutationOf, Story, workOf } from './fixtures';

const survivor = (line: number): string => `a.js:${line}: the tests still pass if \`a < b\` becomes \`a <= b\`.`;
const surveyed = (mutants?: string, change = {}, start = {}): Story =>
  new Story(start, { config: { ...INSPECTION.config, mutants } }).write('code').survey(change);
const risksOf = (story: Story): string[] => story.review().deliver().summary.result.residual_risks;

test('by default, survivors are risks, and no agent is called for them', () => {
  expect(risksOf(surveyed().verify(true, { mutation: mutationOf([3, 9]) }))).toEqual([survivor(3), survivor(9)]);
});

test('with off, none are asked for', () => {
  expect(surveyed('off').job('verify').mutants).toBeUndefined();
});

test('with fix, survivors go to the fixer once, and those that are left are risks', () => {
  const story = surveyed('fix').verify(true, { mutation: mutationOf([3, 9]) });
  expect(story.review().job('fix').findings[0].detail).toContain(survivor(9));
  story.write('fix').survey();
  expect(risksOf(story.verify(true, { mutation: mutationOf([9]) }))).toEqual([survivor(9)]);
});

test('with fix, the pull request does not call survivors fixed while some are left', () => {
  const story = surveyed('fix').verify(true, { mutation: mutationOf([3, 9]) });
  story.review().write('fix').survey();
  story.verify(true, { mutation: mutationOf([9]) }).review();
  expect(story.answer('prepare', { type: 'current' }).job('publish').dossier.findings).toEqual([]);
});

test('with fix, a fixer may leave them, and the approval stands', () => {
  const story = surveyed('fix').verify(true, { mutation: mutationOf([3]) });
  story.review().answer('fix', { ...workOf(story.job('fix').at), summary: 'No caller can tell.' });
  expect(story.deliver().summary.result).toMatchObject({ status: 'SUCCESS', residual_risks: [survivor(3)] });
  expect(story.detail.findings[0].judgment.reason).toBe('No caller can tell.');
});

test('with fix, survivors do not stop a run that has no round left', () => {
  const story = surveyed('fix', {}, { limits: { review_rounds: 1 } }).verify();
  story.review({ severity: 'IMPORTANT', category: 'bug', title: 'Wrong' }).judge().write('fix').survey();
  expect(risksOf(story.verify(true, { mutation: mutationOf([3]) }))).toEqual([survivor(3)]);
});

test.each([
  ['no mutant was killed', ['a.js'], mutationOf([], { killed: 0 }), 'a.js'],
  ['none was asked for', ['a.js', 'README.md'], undefined, 'a.js'],
  ['its language has no mutants', ['a.js', 'b.rb'], mutationOf([]), 'b.rb'],
  ['old tests killed one', ['a.js'], mutationOf([]), null],
  ['only comments changed', ['a.js'], mutationOf([], { killed: 0, files: [] }), null],
  ['only docs changed', ['README.md'], undefined, null],
])('a change with no test, where %s', (_, paths, mutation, named) => {
  const story = surveyed('report', { files: paths.map((path) => fileOf(path)) });
  expect(risksOf(story.verify(true, { proof: 'no_tests_changed', mutation }))).toEqual(
    named ? [`No test was added, and none is known to cover the changed code in ${named}.`] : [],
  );
});

test('five lines lead, with one for each topic before a second, and none about the machine', () => {
  const caveat = (kind: string) => ({ kind, path: 'a.js', line: 1, text: `It is ${kind}.` });
  const story = surveyed('report', { caveats: [caveat('suppression'), caveat('test_aware')] });
  expect(story.job('review').for_review).toEqual(['a.js:1: It is suppression.', 'a.js:1: It is test_aware.']);
  story.verify(true, { mutation: mutationOf([1, 2, 3, 4, 5]), rewritten: ['lock'] });
  expect(risksOf(story)).toHaveLength(8);
  expect(story.detail.evidence.look_at).toEqual([
    'a.js:1: It is test_aware.',
    ...[1, 2, 3].map(survivor),
    'a.js:1: It is suppression.',
  ]);
});

test("the lead points to a branch's earlier commits, which nobody has reviewed", () => {
  const story = new Story({}, { branch_taken: { head: commitOf(5).sha, by: 'theirs', free_name: 'other' } });
  story.give({ type: 'answer', choice: 'build', value: null });
  expect(story.round('code').detail.evidence.look_at).toEqual([expect.stringContaining('were not reviewed')]);
});
