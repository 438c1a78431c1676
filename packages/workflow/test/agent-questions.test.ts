import { commitOf, INSPECTION, planOf, Story, taskOf } from './fixtures';

const WORK = commitOf(99);

function ask(story: Story, job: string, text = 'Round up or down?'): Story {
  const carry = { summary: 'Began.', work: WORK, question: { text, session: 'saved' } };
  story.report(job, { type: 'parked', resume_at: new Date(0).toISOString(), carry });
  return story;
}

const answer = (story: Story, choice: string, value: string | null = null) =>
  story.give({ type: 'answer', choice, value });

test("a coder's question waits for a person, and its job goes on with its files, its session and the answer", () => {
  const story = ask(new Story(), 'code');
  expect(story.summary).toMatchObject({
    state: 'waiting',
    question: { job: 'code::1', text: 'The agent of "task 1" asks: Round up or down?' },
    next: expect.stringMatching(/^slipway answer r1 reply --value TEXT/),
  });
  expect(story.open).toEqual([]);
  expect(answer(story, 'reply')).toMatch(/needs a value/);

  answer(story, 'reply', 'Down.');

  expect(story.job('code')).toMatchObject({
    attended: true,
    last_failure: null,
    carry: { work: WORK, question: { session: 'saved', answer: 'Down.' } },
  });
  expect(story.write('code').survey().job('review').notes).toEqual([
    'Asked "Round up or down?", the user answered: Down.',
  ]);
  expect(story.verify().review().deliver().summary.result.residual_risks).toEqual([]);
});

test.each([
  ['the run is autonomous', { autonomous: true }, () => {}],
  ['the person says so', {}, (story) => answer(story, 'assume')],
])('the agent decides for itself if %s, and that is disclosed', (_, options, then) => {
  const story = ask(new Story({ options }), 'code');
  then(story);

  expect(story.job('code')).toMatchObject({ notes: [], carry: { question: { answer: null } } });
  expect(story.round('code').deliver().summary.result.residual_risks).toEqual([
    'An agent was left to answer its own question: Round up or down?',
  ]);
  expect(story.detail.evidence.look_at).toEqual(story.summary.result.residual_risks);
});

test('two tasks that ask are answered one after the other, each with its own answer', () => {
  const story = new Story({ plan: planOf([taskOf('1'), taskOf('2')]) });
  ask(ask(story, 'task 2', 'Second?'), 'task 1', 'First?');
  const { about } = story.summary;
  expect(story.summary.question.text).toMatch(/Second\?$/);

  answer(story, 'reply', 'Two.');
  expect(story.summary.question.text).toMatch(/First\?$/);
  expect(story.give({ type: 'answer', choice: 'reply', value: 'Two.', about })).toMatch(/has changed since/);
  answer(story, 'reply', 'One.');

  expect(story.open.map((label) => story.job(label).carry.question.answer)).toEqual(['One.', 'Two.']);
});

test('a planner can ask, and the run can be ended at its question', () => {
  const story = ask(new Story({ steps: ['plan', 'code', 'accept', 'deliver'] }), 'plan');
  expect(story.summary.question.text).toBe('The agent of "plan" asks: Round up or down?');

  answer(story, 'abort');

  expect(story.summary).toMatchObject({ state: 'failed', result: { residual_risks: [] } });
});

test("an answer to an agent is not taken for that to Slipway's own question of the same id", () => {
  const story = new Story({ kind: 'instruction', plan: planOf([taskOf('1')]) }, null);
  answer(story, 'instruction');
  ask(story.answer('inspect', INSPECTION), 'code');

  answer(story, 'reply', 'Down.');

  expect(story.run.answers).toEqual({ input_kind: { choice: 'instruction', value: null } });
});
