// A queue whose file is edited while its run lasts.
import { NO_USAGE } from '@slipway/contracts';
import { featuresOf } from '../src';
import { INSPECTION, startOf, Story } from './fixtures';

const feature = (id: string, depends_on: string[] = [], text = `Add ${id}`) => ({
  ...{ id, title: id, text, depends_on },
  ...{ criteria: [], done: false, delivered: null },
});
const queueOf = (features: object[]) => ({ path: 'features.json', features, wishes: {} });
const statuses = (story: Story) => Object.fromEntries(featuresOf(story.in().run).map(({ id, status }) => [id, status]));
const begin = (story: Story, id: string) => story.in(id).answer('inspect', INSPECTION);
const deliver = (story: Story, id: string) => begin(story, id).round('code').deliver().in();

function revise(story: Story, ...features: object[]) {
  const { settings, options } = story.in().run;
  story.give({ type: 'resubmit', settings, options, queue: queueOf(features) });
}

/** `a` is delivered, and `b` needs a person. */
function stoppedInB(needs: string[] = []) {
  const story = new Story({}, null);
  story.runs.clear();
  story.give({ ...startOf(), queue: queueOf([feature('a'), feature('b', needs)]) });
  story
    .in('a')
    .answer('inspect', INSPECTION, { ...NO_USAGE, tokens: 7 })
    .round('code')
    .deliver();
  return begin(story, 'b').fail('code', 'needs_person').in();
}

test('a delivered feature that is rewritten is built again, and its first cost is kept', () => {
  const story = stoppedInB();
  revise(story, feature('a', [], 'Add a, with dates'), feature('b'));
  deliver(story, 'b');

  expect(statuses(story)).toEqual({ a: 'running', b: 'done' });
  expect(story.in('a').run.assignment.text).toBe('Add a, with dates');
  expect(deliver(story, 'a').summary).toMatchObject({ result: { status: 'SUCCESS' }, cost: { tokens: 7 } });
});

test('a stopped feature that is given a dependency starts again on its branch', () => {
  const story = stoppedInB();
  const first = story.in('b').run.id;
  revise(story, feature('a'), feature('b', ['a']));

  expect(story.runs.get(first)!.state).toBe('cancelled');
  expect(story.in('b').job('inspect').base_ref).toBe('feat/add-a');
});

test.each([
  ['is new', [], [feature('a'), feature('b', ['c'], 'Add b, on c'), feature('c')], 'c'],
  ['was rewritten', ['a'], [feature('a', [], 'Add another'), feature('b', ['a'])], 'a'],
])('a stopped feature waits for a dependency that %s', (_, needs, features, first) => {
  const story = stoppedInB(needs);
  revise(story, ...features);
  expect(statuses(story)).toMatchObject({ [first]: 'running', b: 'pending' });

  const { branch } = deliver(story, first).in(first).run.delivery!;
  expect(story.in('b').job('inspect').base_ref).toBe(branch);
});

test('an edit elsewhere in the file restarts nothing', () => {
  const story = stoppedInB(['a']);
  const runs = story.run.children.map(({ run_id }) => run_id);
  revise(story, feature('a'), feature('b', ['a']), feature('c'));

  expect(story.run.children.map(({ run_id }) => run_id)).toEqual(runs);
  expect(statuses(story)).toEqual({ a: 'done', b: 'running', c: 'pending' });
});
