import { tasksToStart } from '../src/change/steps/schedule';
import { findingOf, planOf, Story, taskOf } from './fixtures';

test.each([
  [
    'only those whose dependencies are done',
    [taskOf('a'), taskOf('b', ['a']), taskOf('c', ['b'])],
    { done: ['a'] },
    ['b'],
  ],
  ['no more than there are slots', [taskOf('a'), taskOf('b'), taskOf('c')], { slots: 2 }, ['a', 'b']],
  ['the longest chain first', [taskOf('a'), taskOf('b'), taskOf('c', ['b'])], { slots: 1 }, ['b']],
  [
    'one of those that name a file',
    [taskOf('a', [], ['x']), taskOf('b', [], ['x', 'y']), taskOf('c', [], ['y'])],
    {},
    ['a', 'c'],
  ],
  ['none whose file is in use', [taskOf('a', [], ['x']), taskOf('b', [], ['x'])], { active: ['a'] }, []],
])('starts %s', (_name, tasks, { done = [], active = [], slots = 5 }, started) => {
  expect(tasksToStart({ tasks, done: new Set(done), active: new Set(active), slots }).map(({ id }) => id)).toEqual(
    started,
  );
});

test('the head takes one task at a time, and a conflict holds up no other', () => {
  const story = new Story({ plan: planOf(['1', '2', '3'].map((id) => taskOf(id))) })
    .write('task 1')
    .write('task 2')
    .write('task 3');
  expect(story.open).toEqual(['integrate task 2']);
  expect(story.answer('integrate', { type: 'conflict', files: ['a.js'] }).open).toEqual([
    'resolve task 2',
    'integrate task 3',
  ]);
  story.answer('integrate', { type: 'integrated', commit: story.newCommit() }).write('resolve');
  expect(story.open).toEqual(['integrate task 2']);
});

test('a plan that review keeps rejecting goes back three times, and then to a person', () => {
  const story = new Story({ steps: ['plan', 'review-plan', 'code', 'accept', 'deliver'] });
  for (let round = 0; round < 4; round++) {
    story.answer('plan', { plan: planOf([taskOf('1')]), risks: [] });
    story.answer('review-plan', { verdict: 'NEEDS_CHANGES', summary: '', findings: [findingOf('Too vague')] });
  }
  expect(story.summary).toMatchObject({
    state: 'needs_human_review',
    result: { blocker: expect.stringContaining('Too vague') },
  });
});
