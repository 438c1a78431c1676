// Runs that wait, stop or go back on their way, and still end in SUCCESS.
import { commitOf, findingOf, planOf, Story, taskOf, workOf } from './fixtures';

const tasksGiven = ({ issued }: Story) =>
  issued.filter(({ kind }) => kind === 'code').map(({ input }) => input.task.id);

/** Takes the head through tests, review and delivery, and returns the result. */
const finish = (story: Story) => story.survey().verify().review().deliver().summary.result;

test('a task starts once its own dependencies are in, but not while another task holds its file', () => {
  const tasks = [taskOf('1', [], ['shared']), taskOf('2'), taskOf('3', ['2']), taskOf('4', [], ['shared'])];
  const story = new Story({ plan: planOf(tasks) });
  const integrate = () => story.answer('integrate', { type: 'integrated', commit: story.newCommit() });

  expect(story.write('task 2').open).toEqual(['task 1', 'task 3']);
  story.write('task 3').write('task 1');
  expect(tasksGiven(story)).not.toContain('4');
  expect(integrate().open).toEqual(['task 4']);
  expect(finish(story.write('task 4'))).toMatchObject({ status: 'SUCCESS', tasks_completed: '4/4' });
});

test('the same input again resumes a paused plan, and redoes no finished task', () => {
  const plan = planOf([taskOf('1'), taskOf('2', ['1']), taskOf('3', ['2'])]);
  const story = new Story({ plan, limits: { agent_retries: 0 } }).write('task 1').fail('task 2', 'agent');
  expect(story.summary).toMatchObject({ state: 'paused', result: { tasks_completed: '1/3' } });

  story.give({ type: 'resubmit', settings: story.run.settings, options: story.run.options });
  expect(finish(story.write('task 2').write('task 3'))).toMatchObject({ status: 'SUCCESS', tasks_completed: '3/3' });
  expect(tasksGiven(story)).toEqual(['1', '2', '2', '3']);
});

test("the planner gets the plan reviewer's reasons, and its next plan is reviewed again", () => {
  const steps = ['plan', 'review-plan', 'approve', 'code', 'accept', 'deliver'];
  const story = new Story({ steps, options: { skip_gates: true } });
  const planned = { plan: planOf([taskOf('1')]), risks: [] };
  const findings = [findingOf('No tests are planned')];

  story.answer('plan', planned).answer('review-plan', { verdict: 'NEEDS_CHANGES', summary: '', findings });
  expect(JSON.stringify(story.job('plan'))).toContain('No tests are planned');
  story.answer('plan', planned).answer('review-plan', { verdict: 'APPROVED', summary: '', findings: [] });

  const states = story.events.filter(({ name }) => name === 'run.transitioned').map(({ data }) => data.to);
  expect(states).toEqual(['planning', 'plan_review', 'planning', 'plan_review', 'coding']);
  expect(finish(story.write('code'))?.status).toBe('SUCCESS');
});

test('a spent budget blocks the run until it is raised', () => {
  const story = new Story({ limits: { budget_usd: 1 } });
  story.answer('code', workOf(commitOf(1)), { tokens: 900, usd: 1.25 }).survey();

  expect(story.summary).toMatchObject({
    state: 'paused',
    cost: { usd: 1.25 },
    result: { blocker: expect.stringContaining('budget of $1.00') },
  });
  expect(story.issued.filter(({ input }) => input.agent)).toHaveLength(1);
  story.resume({ budget_usd: 5 });
  expect(story.verify().review().deliver().summary.result?.status).toBe('SUCCESS');
});

test('tests that pass on the base too are disclosed as proving nothing', () => {
  const story = new Story().write('code').survey().verify(true, { proof: 'pass_at_base' }).review().deliver();

  expect(story.summary.result).toMatchObject({
    status: 'SUCCESS',
    residual_risks: [expect.stringContaining('pass on the base too')],
  });
});
