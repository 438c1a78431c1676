import { alterationOf, INSPECTION, Story, workOf } from './fixtures';
import { inspectionOfPull, REVISION } from './pull-fixtures';

const REASON = { file: 'a.js', reason: 'Sums now round up.' };
const ALTERED = '1 test ("a.test.js > adds"), as the base has it, fails on the new code.';

function coded(work = {}, start = {}): Story {
  const story = new Story(start);
  return story.answer('code', { ...workOf(story.newCommit()), ...work });
}

function withOldTests(story: Story, ...alterations: object[]): Story {
  story.survey({ edits_tests: true });
  return story.answer('old-tests', { commit: story.job('old-tests').at.sha, alterations, duration_ms: 700 });
}

const answer = (story: Story, ...test_reasons: object[]): Story =>
  story.answer('fix', { ...workOf(story.job('fix').at), changed_files: [], test_reasons });
const kinds = (story: Story): string[] => [...new Set(story.run.jobs.map(({ kind }) => kind))];
const remarks = (story: Story): string => story.job('review').for_review.join('\n');

test('a change that only adds tests does not wait for the old ones', () => {
  expect(kinds(coded().survey())).toEqual(['verify', 'review']);
});

test('the old tests run first, and their time counts against that of the mutants', () => {
  expect(kinds(coded().survey({ edits_tests: true }))).toEqual(['old-tests']);
  const story = withOldTests(coded());
  expect(kinds(story)).toEqual(['verify', 'review']);
  expect(story.job('verify').mutants).toEqual({ spent_ms: 700 });
});

test("with the coder's reason, reviewers and the pull request get both test and reason, and no fixer runs", () => {
  const story = withOldTests(coded({ test_reasons: [REASON] }), alterationOf('fails'));
  expect(remarks(story)).toBe(`${ALTERED} The reason given: Sums now round up.\nExpected 3, and got 4.`);
  story.verify().review().answer('prepare', { type: 'current' });
  expect(story.job('publish').dossier.alterations).toEqual([{ ...alterationOf('fails'), reason: REASON.reason }]);
  expect(story.publish().summary.result).toMatchObject({
    status: 'SUCCESS',
    residual_risks: [`${ALTERED} The reason given: Sums now round up.`],
  });
});

test('tests that are altered for one reason are one risk, whatever their files', () => {
  const inFile = (file: string, how = 'fails') =>
    alterationOf(how, { files: [file], tests: { count: 1, ids: [`${file} > adds`] } });
  const story = coded({
    test_reasons: [
      { file: 'test', reason: 'It is a module now.' },
      { ...REASON, file: 'c.js' },
    ],
  });
  withOldTests(story, inFile('test/a.js'), inFile('c.js'), inFile('test/b.js'), inFile('test/d.js', 'gone'));
  story.verify().review().answer('prepare', { type: 'current' });
  expect(story.job('publish').dossier.alterations).toHaveLength(4);
  expect(story.publish().summary.result.residual_risks).toEqual([
    '2 tests ("test/a.js > adds", "test/b.js > adds"), as the base has them, fail on the new code. ' +
      'The reason given: It is a module now.',
    '1 test ("c.js > adds"), as the base has it, fails on the new code. The reason given: Sums now round up.',
    '1 test ("test/d.js > adds") passed at the base, and is now gone. The reason given: It is a module now.',
  ]);
});

test.each([
  ['a.js', true],
  ['a.js:12', true],
  ['a.test.js', true],
  ['data', true],
  ['data/', true],
  ['dat', false],
  ['b.js', false],
])('a reason for %s accounts for it: %s', (file, counts) => {
  const story = coded({ test_reasons: [{ ...REASON, file }] });
  withOldTests(story, alterationOf('fails', { files: ['data/rows.json', 'a.js'] })).verify();
  expect(kinds(story)).toEqual([counts ? 'review' : 'fix']);
});

test("a reason for a helper is not passed off as one for the test's own file", () => {
  const story = coded({ test_reasons: [REASON] });
  withOldTests(story, alterationOf('fails', { files: ['a.test.js', 'a.js'] }));
  expect(remarks(story)).toContain('The reason given: (for a.js) Sums now round up.');
});

test('a missing reason is asked for before any reviewer is paid', () => {
  const story = withOldTests(coded(), alterationOf('fails'));
  expect(kinds(story)).toEqual(['verify']);
  expect(story.verify().job('fix').findings[0].detail).toMatch(/adds.*test_changes.*a\.js.*Expected 3/s);
  answer(story, REASON);
  expect(kinds(story)).toEqual(['review']);
  expect(remarks(story)).toContain('Sums now round up.');
  expect(story.review().deliver().summary.result.status).toBe('SUCCESS');
});

test('a test that only the ledger misses is explained, and then reviewed again', () => {
  const story = coded().survey();
  story.verify(true, { alterations: [alterationOf('skipped')] }).review();
  answer(story, REASON);
  expect(remarks(story)).toContain('passed at the base, and is now skipped. The reason given: Sums now round up.');
  expect(story.review().deliver().summary.result.residual_risks).toEqual([expect.stringContaining('is now skipped')]);
});

test('a fixer that gives no reason stops the run, and a person can waive that', () => {
  const story = withOldTests(coded(), alterationOf('fails')).verify();
  answer(story, { ...REASON, file: 'other.js' });
  expect(story.summary.result.blocker).toMatch(/The fixer changed nothing.*No reason is given why 1 test/);
  expect(story.detail.findings).toMatchObject([{ id: 'F1', file: 'a.js' }]);
  story.resume({ waive: ['F1'] });
  expect(story.review().deliver().summary.result.residual_risks).toEqual([
    expect.stringContaining(`Waived F1: No reason is given why ${ALTERED.slice(0, -1)}`),
  ]);
});

test('a reason does not settle the findings that the fixer left', () => {
  const story = coded().survey();
  story.verify(true, { alterations: [alterationOf('gone')] });
  story.review({ severity: 'IMPORTANT', category: 'bug', title: 'It rounds down' }).judge();
  answer(story, REASON).review();
  expect(story.summary.result.blocker).toMatch(/The fixer changed nothing.*Open: F2/);
});

test('a fixer that puts the test back leaves no risk', () => {
  const story = withOldTests(coded(), alterationOf('fails')).verify();
  expect(story.round('fix').deliver().summary.result).toMatchObject({ status: 'SUCCESS', residual_risks: [] });
});

test('no reason is asked for while the tests of the change fail, or for files that no agent wrote', () => {
  const broken = withOldTests(coded(), alterationOf('fails')).verify(false).review();
  expect(broken.job('fix').findings.map(({ source }) => source)).toEqual(['verification']);

  const persons = withOldTests(coded(), alterationOf('fails', { files: ['theirs.js'] }));
  expect(persons.verify().review().deliver().summary.result.residual_risks).toEqual([
    `${ALTERED} No reason was given in this run.`,
  ]);
});

test('a test that the gate has named is not listed twice', () => {
  const test_changes = [{ ...REASON, seen: 'The test "adds" was deleted.' }];
  const story = coded({ test_changes }).survey();
  story.verify(true, { alterations: [alterationOf('gone')] }).review();
  expect(story.deliver().summary.result.residual_risks).toEqual([expect.stringContaining('"adds" was deleted')]);
});

test('the old tests run again under the commands of a base that has moved', () => {
  const story = withOldTests(coded()).verify().review();
  const base = 'c'.repeat(40);
  const rules = {
    ...INSPECTION,
    config: { ...INSPECTION.config, verify: 'make test' },
    base,
    rule_files_changed: false,
  };
  story.answer('prepare', { type: 'moved', base, rules, commit: story.newCommit() }).survey({ edits_tests: true });
  expect(story.job('old-tests').commands.verify).toBe('make test');
});

test('old tests that are under way start again when a resume gives another test command', () => {
  const story = coded().survey({ edits_tests: true });
  story.give({ type: 'pause' });
  story.resume({ verify: 'make test' });
  expect(story.job('old-tests').commands.verify).toBe('make test');
});

test("a revision does not deny the reason that the pull request's first run gave", () => {
  const story = new Story({ ...REVISION, text: 'Rename it' }, inspectionOfPull()).write('code');
  withOldTests(story, alterationOf('fails', { files: ['a.test.js'] }));
  expect(remarks(story)).toContain(`${ALTERED} No reason was given in this run.`);
});

test('a test is listed though the gate has named its namesake in another file', () => {
  const test_changes = [{ file: 'b.test.js', reason: 'It is obsolete.', seen: 'The test "adds" was deleted.' }];
  const story = coded({ test_changes, test_reasons: [REASON] }).survey();
  story.verify(true, { alterations: [alterationOf('gone')] }).review();
  expect(story.deliver().summary.result.residual_risks).toContainEqual(expect.stringContaining('a.test.js > adds'));
});

test('reviewers get a reason before the ledger has shown what it is for, and get each only once', () => {
  expect(remarks(coded({ test_reasons: [REASON] }).survey())).toBe(
    'The reason given for changing tests or checks in a.js: Sums now round up.',
  );
  const excused = coded({ test_changes: [{ ...REASON, seen: 'It was deleted.' }], test_reasons: [REASON] });
  expect(excused.survey().job('review').for_review).toHaveLength(1);
});

test('the pull request does not list a reason that was given as a finding that was fixed', () => {
  const story = withOldTests(coded(), alterationOf('fails')).verify();
  answer(story, REASON).review().answer('prepare', { type: 'current' });
  expect(story.job('publish').dossier.findings).toEqual([]);
});
