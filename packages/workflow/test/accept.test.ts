import { RepoConfig } from '@slipway/contracts';
import fc from 'fast-check';
import { splitChange } from '../src/change/accept/lenses';
import { baselineOf, fileOf, findingOf, planOf, Story, taskOf, verificationOf, workOf } from './fixtures';

const dismiss = (ground: string, more = {}) => ({ valid: false, ground, ...more });
const blocker = (story: Story) => [story.run.state, story.summary.result?.blocker];

test('verification and the lenses run at the same time, on one commit', () => {
  const story = new Story().write('code').survey();
  expect(story.open).toEqual(['verify', 'review (general)', 'review (security)']);
  expect(new Set(story.open.map((label) => story.job(label).at.sha)).size).toBe(1);
});

test.each([
  ['standards', { rule_files: ['AGENTS.md'] }, {}],
  ['integration', {}, { files: [...'abcde'].map((name) => fileOf(name)) }],
  ['spec', {}, { delta_spec: true }],
])('the %s lens is added when it applies', (lens, inspection, change) => {
  expect(new Story({}, inspection).write('code').survey(change).open.slice(3)).toEqual([`review (${lens})`]);
});

test('the parts of a diff hold every file, and none is over the limit', () => {
  const sizes = fc.array(fc.integer({ min: 0, max: 3500 }), { minLength: 1 });
  const property = fc.property(sizes, (bytes) => {
    const parts = splitChange(
      bytes.map((size, index) => fileOf(String(index), size)),
      1000,
    );
    expect(new Set(parts.flatMap((part) => part.files)).size).toBe(bytes.length);
    for (const { files, slice } of parts)
      expect(files.reduce((sum, name) => sum + bytes[Number(name)], 0) / (slice?.slices ?? 1)).toBeLessThanOrEqual(
        1000,
      );
  });
  fc.assert(property, { seed: 1 });
});

test('the verdict is the worst of the lenses, and duplicates are merged at their worst severity', () => {
  const story = new Story().write('code').survey().verify();
  story.answer('review', {
    verdict: 'NEEDS_CHANGES',
    summary: '',
    findings: [findingOf('Off by one.', { line: 3, detail: 'Here.' })],
  });
  const same = findingOf('off by ONE', { line: 9, severity: 'CRITICAL', detail: 'There.' });
  story.answer('review', { verdict: 'CRITICAL_ISSUES', summary: '', findings: [same] });

  expect(story.run.evidence.review?.verdict).toBe('CRITICAL_ISSUES');
  expect(story.job('adjudicate').findings).toMatchObject([
    { id: 'F1', severity: 'CRITICAL', detail: 'Here.\n\nThere.' },
  ]);
});

test('a minor finding is a residual risk, unless it is about scope', () => {
  const withMinor = (category: string) =>
    new Story()
      .write('code')
      .survey()
      .verify()
      .answer('review', {
        verdict: 'APPROVED',
        summary: '',
        findings: [findingOf('A detail', { severity: 'MINOR', category })],
      })
      .review();
  expect(withMinor('design').deliver().summary.result).toMatchObject({
    status: 'SUCCESS',
    residual_risks: ['Minor finding in a.js: A detail'],
  });
  expect(withMinor('scope').open).toEqual(['adjudicate']);
});

test('the fixer gets the valid findings and nothing else', () => {
  const story = new Story().round('code', findingOf('Real'), findingOf('Imagined'), findingOf('Passed over'));
  const judgments = [
    { finding_id: 'F1', valid: true, reason: 'It is.' },
    { finding_id: 'F2', reason: 'It is not.', ...dismiss('false_positive') },
  ];
  expect(
    story
      .answer('adjudicate', { judgments })
      .job('fix')
      .findings.map(({ title }) => title),
  ).toEqual(['Real', 'Passed over']);
  expect(story.events.findLast(({ name }) => name === 'run.transitioned')?.data.reason).toContain('F1 "Real" in a.js');
});

test('when every finding is dismissed, the lens that objected reads the judgments, and has to approve', () => {
  const story = new Story().round('code', findingOf('Imagined')).judge(dismiss('by_design'));
  expect(story.open).toEqual(['review (general)']);
  expect(story.job('review').earlier).toMatchObject([{ id: 'F1', status: 'dismissed', judgment: { reason: 'Seen.' } }]);
  expect(story.review().deliver().summary.result?.status).toBe('SUCCESS');
});

test.each([
  [dismiss('false_positive'), 'review (general)'],
  [dismiss('out_of_scope', { user_approval: 'scope-1' }), 'review (general)'],
  [dismiss('out_of_scope', { user_approval: 'the user said so' }), 'fix'],
  [dismiss('out_of_scope'), 'fix'],
  [dismiss('by_design'), 'fix'],
  [dismiss('suggestion'), 'fix'],
  [dismiss('pre_existing'), 'fix'],
])('a scope finding judged %j leads to %s', (judgment, next) => {
  const plan = planOf([taskOf('1')], { scope_changes: [{ id: 'scope-1', text: 'No export yet.', by: 'the plan' }] });
  expect(
    new Story({ plan }).round('code', findingOf('Export is a stub', { category: 'scope' })).judge(judgment).open,
  ).toEqual([next]);
});

describe('the run stops for a person when', () => {
  test('the review after the last fix still blocks', () => {
    const story = new Story().round('code', findingOf('One'));
    for (const title of ['Two', 'Three', 'Four']) story.judge().round('fix', findingOf(title));
    expect(blocker(story)).toEqual([
      'needs_human_review',
      expect.stringMatching(/after 3 rounds\. Open: F4 "Four" in a.js\. Fixed: F1 .*F3/),
    ]);
    expect(story.summary.result?.review_verdict).toBe('NEEDS_CHANGES');
  });

  test('fresh reviews never approve', () => {
    const story = new Story().round('code', findingOf('One'));
    for (const title of ['Two', 'Three', 'Four']) story.judge(dismiss('suggestion')).review(findingOf(title));
    expect(blocker(story)).toEqual(['needs_human_review', expect.stringContaining('Dismissed: F1')]);
  });

  test('the tests still fail, and it says so if the base fails too', () => {
    const story = new Story({ limits: { test_rounds: 1 } })
      .write('code')
      .survey()
      .verify(false)
      .review()
      .write('fix')
      .survey()
      .review();
    const verification = verificationOf(story.job('verify').at.sha, false);
    story.answer('verify', { ...verification, commands: [{ ...verification.commands[0], fails_at_base: true }] });
    expect(blocker(story)).toEqual([
      'needs_human_review',
      expect.stringMatching(/tests still fail after 1 round .*at the base too/),
    ]);
  });

  test.each([
    ['the same words', findingOf('one!', { line: 99 })],
    ['other words that name it', findingOf('Still there', { repeats: 'F1' })],
  ])('a finding is valid again after its fix, in %s', (_name, again) => {
    const story = new Story().round('code', findingOf('One')).judge().round('fix', again).judge();
    expect(blocker(story)).toEqual([
      'needs_human_review',
      expect.stringContaining('F1 is valid in two rounds running'),
    ]);
  });

  test('a finding appears three times', () => {
    const story = new Story().round('code', findingOf('One'));
    story.judge(dismiss('by_design')).review(findingOf('One')).judge(dismiss('by_design')).review(findingOf('One'));
    expect(blocker(story)).toEqual(['needs_human_review', expect.stringContaining('F1 has appeared 3 times')]);
  });

  test('a fix changes nothing, and resuming asks the fixer again rather than a luckier reviewer', () => {
    const story = new Story().round('code', findingOf('One')).judge();
    story.answer('fix', workOf(story.job('fix').at));
    expect(blocker(story)).toEqual(['needs_human_review', expect.stringMatching(/changed nothing.*Open: F1/)]);
    story.resume({ note: 'Look at line 3.' });
    expect([story.open, story.job('fix').notes]).toEqual([['fix'], ['Look at line 3.']]);
  });
});

test('a waiver is a recorded scope change, and the review still has to approve', () => {
  const story = new Story({ limits: { review_rounds: 1 } })
    .round('code', findingOf('One'))
    .judge()
    .round('fix', findingOf('Two'));
  expect(story.resume({ waive: ['F9'] })).toBe('F9 is not an open finding of run r1. Open: F2.');
  story.resume({ waive: ['f2'] });
  expect(story.job('review').scope_changes).toEqual([{ id: 'waiver-1', text: 'Waived F2: Two', by: 'operator' }]);
  expect(story.review().deliver().summary.result).toMatchObject({
    status: 'SUCCESS',
    residual_risks: ['Waived F2: Two (by operator)'],
  });
});

test('a failed verification is never adjudicated or waived, and runs again on resume', () => {
  const story = new Story({ limits: { test_rounds: 0 } }).write('code').survey().verify(false).review();
  expect(story.resume({ waive: ['F1'] })).toContain('cannot be waived');
  story.resume();
  expect(story.open).toEqual(['verify']);
  expect(story.verify().deliver().summary.result?.status).toBe('SUCCESS');
});

test.each([
  ['FAIL', ['fix'], []],
  ['missing', ['fix'], []],
  ['SKIP', ['prepare'], ['The criterion vc-1 was not checked: Needs a browser.']],
])('a criterion that is %s leads to %j', (result, next, risks) => {
  const plan = planOf([taskOf('1')], { criteria: [{ id: 'vc-1', description: 'It works.' }] });
  const results = result === 'missing' ? [] : [{ id: 'vc-1', result, evidence: 'Needs a browser.' }];
  const story = new Story({ plan }).round('code').answer('criteria', { results });
  expect(story.open).toEqual(next);
  story.give({ type: 'pause' });
  expect(story.summary.result?.residual_risks).toEqual(risks);
});

test.each([
  [false, 'pass_at_base', 'prepare'],
  [true, 'pass_at_base', 'fix'],
  [true, 'no_tests_changed', 'fix'],
  [true, 'only_tests_changed', 'prepare'],
  [true, 'tests_inline', 'prepare'],
  [true, 'fail_at_base', 'prepare'],
])('with require_failing_test %s, the proof %s leads to %s', (require_failing_test, proof, next) => {
  const config = RepoConfig.parse({ verify: 'npm test', require_failing_test });
  expect(new Story({}, { config }).write('code').survey().verify(true, { proof }).review().open).toEqual([next]);
});

test.each([
  ['a check that the change broke', { purpose: 'check', fails_at_base: false }, 'fix'],
  ['a check that fails at the base too', { purpose: 'check', fails_at_base: true }, 'prepare'],
  ['a failed set-up', { purpose: 'setup', fails_at_base: false }, 'fix'],
])('%s leads to %s', (_name, command, next) => {
  const [tests] = verificationOf('', true).commands;
  const commands = [{ ...tests, command: 'other', result: 'failed', ...command }, tests];
  expect(new Story().write('code').survey().verify(true, { commands }).review().open).toEqual([next]);
});

test.each([
  ['exit 1: old', '`lint` fails at the base too (exit 1: old).'],
  ['exit 1: new', '`lint` fails here (exit 1: new), and at the base too (exit 1: old).'],
])('a check that is red at the base and now says "%s" gives the risk: %s', (summary, risk) => {
  const story = new Story().write('code').survey();
  const [tests] = verificationOf('', true).commands;
  const lint = { purpose: 'check', command: 'lint', result: 'failed' };
  const baseline = baselineOf(story.job('verify'));
  baseline.commands.push({ ...baseline.commands[0], ...lint, summary: 'exit 1: old' });
  const commands = [{ ...tests, ...lint, summary, fails_at_base: true }, tests];
  expect(story.verify(true, { commands, baseline }).review().deliver().summary.result?.residual_risks).toEqual([risk]);
});

test.each([
  ['rewrite a file of the change', { rewritten: ['a.js'] }],
  ['mend a lock file', { rewritten: ['uv.lock'], outdated: ['uv.lock'] }],
  ['are other than the test command', { commands: [{ ...verificationOf('', true).commands[0], command: 'true' }] }],
])('commands that pass but %s verify nothing', (_name, verification) => {
  expect(new Story().write('code').survey().verify(true, verification).review().open).toEqual(['fix']);
});

test('an empty diff is FAILED', () => {
  expect(blocker(new Story().write('code').survey({ files: [] }))).toEqual([
    'failed',
    expect.stringContaining('Nothing changed'),
  ]);
});

test('require_failing_test holds for a commit that is verified again after its review', () => {
  const config = RepoConfig.parse({ verify: 'npm test', require_failing_test: true });
  const story = new Story({ limits: { test_rounds: 0 } }, { config })
    .write('code')
    .survey()
    .verify(false, { proof: 'not_run' })
    .review();
  story.resume();
  expect(story.verify(true, { proof: 'no_tests_changed' }).job('fix').findings).toMatchObject([{ source: 'proof' }]);
});
