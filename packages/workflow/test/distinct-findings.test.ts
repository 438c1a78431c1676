// One fault is one finding, and two faults are no loop.
import { findingOf, planOf, Story, taskOf } from './fixtures';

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
  [3, [{ title: 'Off by one', detail: 'Here.\n\nAlso reported as: Reads past the end\n\nThere.' }]],
  [4, [{ title: 'Off by one' }, { title: 'Reads past the end' }]],
])('what one lens finds on line 3 and another on line %d', (line, findings) => {
  const story = new Story().write('code').survey().verify();
  story.answer('review', rejects(findingOf('Off by one', { line: 3, detail: 'Here.' })));
  story.answer('review', rejects(findingOf('Reads past the end', { line, detail: 'There.', category: 'security' })));
  expect(story.job('adjudicate').findings).toMatchObject(findings);
});

describe('findings that the adjudicator calls the same', () => {
  function judged(sameAs: Record<string, string>, limits = {}) {
    const story = new Story({ plan: PLAN, limits })
      .write('code')
      .survey()
      .verify()
      .answer('criteria', failed('No year.'));
    story.answer('review', rejects(findingOf('The year is lost', { detail: 'In parse().' })));
    story.answer('review', rejects(findingOf('Callers get no year', { file: 'b.js' })));
    const judgments = ['F1', 'F2'].map((id) => ({ finding_id: id, valid: true, reason: 'Seen.', same_as: sameAs[id] }));
    return story.answer('adjudicate', { judgments });
  }

  test('reach the fixer as one, with all that was said', () => {
    const { findings } = judged({ F1: 'F3', F2: 'f3' }).job('fix');
    expect(findings).toMatchObject([{ id: 'F3', source: 'criterion' }]);
    expect(findings[0].detail).toMatch(/No year\.[^]*F1, in a\.js: The year is lost\nIn parse\(\)\.[^]*F2, in b\.js/);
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
