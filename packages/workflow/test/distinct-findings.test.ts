// One fault is one finding, and two faults are no loop.
import { findingOf, planOf, Story, taskOf, workOf } from './fixtures';

const PLAN = planOf([taskOf('1')], { criteria: [{ id: 'vc-1', description: 'Dates are read.' }] });
const failed = (evidence: string) => ({ results: [{ id: 'vc-1', result: 'FAIL', evidence }] });
const rejects = (finding: object) => ({ verdict: 'NEEDS_CHANGES', summary: '', findings: [finding] });

function failsFor(story: Story, writer: string, evidence: string): Story {
  return story.write(writer).survey().verify().answer('criteria', failed(evidence)).review();
}

test('a criterion that fails for a new reason each time gets every round', () => {
  const story = failsFor(new Story({ plan: PLAN }), 'code', 'No year.');
  for (const evidence of ['No month.', 'No day.', 'No hour.']) failsFor(story, 'fix', evidence);
  expect(story.summary.result.blocker).toMatch(/^Review still blocks after 3 rounds/);
});

test('a criterion that fails twice for one reason is a loop', () => {
  const story = failsFor(failsFor(new Story({ plan: PLAN }), 'code', 'No year.'), 'fix', 'no year');
  expect(story.summary.result.blocker).toMatch(/^F1 is valid in two rounds running/);
});

test.each([
  [3, [{ title: 'Off by one; also: Reads past the end', detail: 'Here.\n\nThere.' }]],
  [4, [{ title: 'Off by one' }, { title: 'Reads past the end' }]],
])('what one lens finds on line 3 and another on line %d', (line, findings) => {
  const story = new Story().write('code').survey().verify();
  story.answer('review', rejects(findingOf('Off by one', { line: 3, detail: 'Here.' })));
  story.answer('review', rejects(findingOf('Reads past the end', { line, detail: 'There.', category: 'security' })));
  expect(story.job('adjudicate').findings).toMatchObject(findings);
});

describe('findings that the adjudicator calls the same', () => {
  function judged(sameAs: Record<string, string>) {
    const story = new Story({ plan: PLAN }).write('code').survey().verify().answer('criteria', failed('No year.'));
    story.answer('review', rejects(findingOf('The year is lost', { detail: 'In parse().' })));
    story.answer('review', rejects(findingOf('Callers get no year', { file: 'b.js' })));
    const judgments = ['F1', 'F2'].map((id) => ({ finding_id: id, valid: true, reason: 'Seen.', same_as: sameAs[id] }));
    return story.answer('adjudicate', { judgments });
  }

  test.each(['f3', 'F1'])('reach the fixer as one, with all that was said, if the second names %s', (F2) => {
    const { findings } = judged({ F1: 'F3', F2 }).job('fix');
    expect(findings).toMatchObject([{ id: 'F3', source: 'criterion' }]);
    expect(findings[0]).toMatchObject({
      title: 'vc-1 is not met: Dates are read.; also: The year is lost; also: Callers get no year',
      detail: [
        'No year.',
        'Also reported as F1, in a.js. In parse(). Judged: Seen.',
        'Also reported as F2, in b.js. Judged: Seen.',
      ].join('\n\n'),
    });
  });

  test.each([
    ['each other', { F1: 'F2', F2: 'F1' }],
    ['themselves', { F1: 'F1' }],
    ['nothing', { F1: 'F9', F2: '' }],
  ])('are not lost if they name %s', (_, sameAs) => {
    expect(
      judged(sameAs)
        .job('fix')
        .findings.map(({ id }) => id),
    ).toEqual(['F1', 'F2', 'F3']);
  });
});

test.each([
  ['are on one line', { line: 3 }, undefined],
  ['the adjudicator calls the same', { line: 9 }, 'F1'],
])('a stop and a waiver name both of two findings that %s', (_, place, same_as) => {
  const story = new Story().write('code').survey().verify();
  story.answer('review', rejects(findingOf('Not localised', { line: 3 })));
  story.answer('review', rejects(findingOf('SQL injection', { ...place, severity: 'CRITICAL' })));
  story.judge({ valid: true, same_as });
  expect(story.job('fix').findings).toMatchObject([{ id: 'F1', severity: 'CRITICAL' }]);

  story.answer('fix', workOf(story.job('fix').at));
  expect(story.summary.result.blocker).toContain('Open: F1 "SQL injection; also: Not localised" in a.js.');
  expect(story.detail.findings).toMatchObject([{ id: 'F1', title: 'SQL injection; also: Not localised' }]);
  story.resume({ waive: ['F1'] });

  expect(story.review().deliver().summary.result.residual_risks).toEqual([
    'Waived F1: SQL injection; also: Not localised (by operator)',
  ]);
});

test('findings that were merged keep their id when they come back, in any order and category', () => {
  const story = new Story();
  const both = [findingOf('Off by one', { line: 3 }), findingOf('Reads past it', { line: 3, category: 'security' })];
  for (const [writer, findings] of Object.entries({ code: both, fix: both.toReversed() })) {
    story.write(writer).survey().verify();
    for (const finding of findings) story.answer('review', rejects(finding));
    story.judge();
  }
  expect(story.detail.findings).toHaveLength(1);
  expect(story.summary.result.blocker).toMatch(/^F1 is valid in two rounds running/);
});

test.each([
  ['in other words', {}, ['waived']],
  ['as a worse fault', { severity: 'CRITICAL' }, ['waived', 'open']],
  ['in another file', { file: 'b.js' }, ['waived', 'open']],
])('a finding that claims to repeat a waived one %s', (_, fields, statuses) => {
  const story = new Story().round('code', findingOf('Not localised')).judge();
  story.answer('fix', workOf(story.job('fix').at));
  story.resume({ waive: ['F1'] });

  story.review(findingOf('The text is English', { repeats: 'F1', ...fields }));

  expect(story.detail.findings.map(({ status }) => status)).toEqual(statuses);
});
