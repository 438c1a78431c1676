import { Config, RunOptions } from '@slipway/contracts';
import { runKey, settingsFor } from '../src';
import { INSPECTION, startOf, Story } from './fixtures';

const solving = (more = {}, limits = {}) =>
  new Story({ steps: ['code', 'accept'], limits, options: { evaluation: { id: 'e', stage: 'solve', ...more } } });
const spend = (story: Story, usd: number) =>
  story.report('code', { type: 'failed', cause: 'agent', message: 'It gave up.' }, { tokens: 1, usd });

test('a run that would be delivered has SUCCESS apart from the result, which stays empty', () => {
  const { summary } = solving().round('code');
  expect(summary).toMatchObject({ state: 'completed', result: null });
  expect(summary.evaluation!.result).toMatchObject({ status: 'SUCCESS', delivery: 'none', delivered_ref: 'none' });
});

test('a run whose tests fail has no SUCCESS, and nothing holds it up but its agent', () => {
  const story = solving({}, { test_rounds: 0 }).write('code').survey().verify(false).review();
  expect(story.summary.evaluation).toMatchObject({ result: { status: 'BLOCKED' }, held_by: null });
});

test.each([
  ['needs_person', 1, 'environment'],
  ['agent', 3, null],
])('a run that stops on failures of the cause %s is held up by: %2$s', (cause, times, held_by) => {
  const story = solving();
  for (let time = 0; time < times; time++) story.fail('code', cause);
  expect(story.summary).toMatchObject({ state: 'paused', evaluation: { held_by } });
});

test("a person's pause says nothing of the agent, also after it has failed once", () => {
  const story = solving().fail('code', 'agent');
  story.give({ type: 'pause' });
  expect(story.summary).toMatchObject({ state: 'paused', evaluation: { held_by: 'environment' } });
});

test("a run pauses at its part of the budget, and a larger part never lifts the operator's limit", () => {
  const story = solving({ budget_usd: 2 }, { budget_usd: 5 });
  expect(story.job('code').allowance.usd).toBe(2);
  spend(story, 2);
  expect(story.summary).toMatchObject({ state: 'paused', evaluation: { held_by: 'budget' } });

  story.resume({ budget_usd: 100 });
  story.answer('inspect', INSPECTION);
  expect(story.job('code').allowance.usd).toBe(3);
  spend(story, 3);
  expect(story.summary).toMatchObject({ state: 'paused', evaluation: { held_by: null } });
});

test('a run of an evaluation joins neither an ordinary run nor that of another evaluation, whatever its budget', () => {
  const keyOf = (evaluation?: object) => runKey(startOf({ options: { evaluation } }));
  const own = { id: 'e', stage: 'solve' };
  expect(new Set([keyOf(), keyOf(own), keyOf({ ...own, id: 'other' })]).size).toBe(3);
  expect(keyOf({ ...own, budget_usd: 3 })).toBe(keyOf(own));
});

test('the replay agent can be had neither for an ordinary run nor in the configuration', () => {
  const run = { ...startOf(), options: RunOptions.parse({ agent: 'replay' }) };
  expect(() => settingsFor(Config.parse({}), run)).toThrow('for the eval command alone');
  expect(Config.safeParse({ agents: { reviewer: { use: 'replay' } } }).success).toBe(false);
});
