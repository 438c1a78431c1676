import { project } from '@slipway/contracts';
import { commitOf, planOf, Story, taskOf, workOf } from './fixtures';

/** It takes 1900 tokens from a budget. */
const USAGE = { tokens: 10_000, cached_tokens: 9000, usd: 0 };

const coded = (budget_tokens: number): Story =>
  new Story({ limits: { budget_tokens } }).answer('code', workOf(commitOf(1)), USAGE).survey();

test('a run goes on while its tokens fit the budget at their price', () => {
  const story = coded(5000);
  expect([story.summary.cost, story.job('review').allowance]).toEqual([USAGE, { usd: null, tokens: 3100 }]);
});

test('a spent budget says how it counted, and the published summary has the cached tokens', () => {
  const story = coded(1500);
  expect(story.summary.result?.blocker).toContain(
    'The budget of 1500 tokens is spent: the run has used 1900, counting its 9000 cached tokens at a tenth.',
  );
  const { data } = project(story.events.findLast(({ name }) => name === 'run.blocked')!);
  expect(data).toMatchObject({ summary: { cost: USAGE } });
  expect(data).not.toHaveProperty('exact');
});

test('jobs start together if each share covers an earlier attempt at its price', () => {
  const plan = planOf([taskOf('1'), taskOf('2', ['1'], ['a.js']), taskOf('3', ['1'], ['b.js'])]);
  const story = new Story({ plan, limits: { budget_tokens: 5900 } }).answer('code', workOf(commitOf(1)), USAGE);
  expect(story.open.map((label) => story.job(label).allowance.tokens)).toEqual([2000, 2000]);
});

test('what a lost attempt spent comes out of its share at its price, and is billed once', () => {
  const story = new Story({ limits: { budget_tokens: 5000 } });
  const spent = { type: 'job-spent', job_id: story.job('code').id, attempt: 'lost', spent: USAGE };
  story.give(spent);
  story.give(spent);
  expect([story.summary.cost, story.run.jobs[0].reserved]).toEqual([USAGE, { tokens: 3100, usd: 0 }]);
});

test("a parent adds up its children's cached tokens", () => {
  const story = new Story({ repos: ['api', 'web'] }, null);
  for (const name of ['api', 'web']) {
    const { id } = story.in(name).job('inspect');
    story.give({ type: 'job-spent', job_id: id, attempt: name, spent: USAGE });
  }
  expect(story.in().summary.cost).toEqual({ tokens: 20_000, cached_tokens: 18_000, usd: 0 });
});
