import { STEPS } from '@slipway/contracts';
import { readStoredRun, summarize } from '../src';
import { commitOf, fileOf, findingOf, INSPECTION, planOf, startOf, Story, taskOf, workOf } from './fixtures';

const MINE = {
  commit: commitOf(9),
  change: { commit: commitOf(9).sha, patch_id: 'mine', files: [fileOf('a.js')], delta_spec: false },
};
const usd = (amount: number) => ({ tokens: 0, usd: amount });
const tasks = (count: number) =>
  planOf(Array.from({ length: count }, (_, index) => taskOf(String(index + 1), [], [`${index}.js`])));
const publishing = () => new Story().round('code').answer('prepare', { type: 'current' });

function twoRepos(limits = {}) {
  const plan = planOf(['lib', 'api'].map((repo, index) => ({ ...taskOf(String(index + 1)), repo })));
  const story = new Story({ repos: ['lib', 'api'], plan, limits }, null);
  return story.in('lib').answer('inspect', INSPECTION).in('api').answer('inspect', INSPECTION).in();
}

function queueOf(...ids: string[]) {
  const queue = {
    path: 'features.json',
    features: ids.map((id) => ({
      id,
      title: id,
      text: `Add ${id}`,
      criteria: [],
      depends_on: [],
      done: false,
      delivered: null,
    })),
    wishes: {},
  };
  const story = new Story({}, null);
  story.runs.clear();
  story.give({ ...startOf(), queue });
  return story.in(ids[0]).answer('inspect', INSPECTION);
}

describe('what a person gave', () => {
  function handedIn() {
    const story = new Story().round('code');
    story.give({ type: 'pause' });
    story.resume({ from: 'my-fix' });
    return story;
  }

  test('a commit outlasts the passing faults that pause the run', () => {
    const story = handedIn();
    while (story.fail('adopt', 'transient').run.state !== 'paused') {
      story.time = story.wakeAt!;
      story.give({ type: 'timer' });
    }
    expect(story.summary.next).toBe('slipway resume r1');
    story.resume();
    story.answer('adopt', MINE).survey().verify().review().deliver();
    expect(story.summary.result).toMatchObject({ status: 'SUCCESS', delivered_ref: MINE.commit.sha });
  });

  test('a commit outlasts a pause and the same input again', () => {
    const story = handedIn();
    story.give({ type: 'pause' });
    story.give({ type: 'job-unclaimed', job_id: story.job('adopt').id });
    story.give({ type: 'resubmit', settings: story.run.settings, options: story.run.options });
    expect(story.job('adopt').ref).toBe('my-fix');
  });

  test.each([
    [{}, 'adopt', { ref: 'my-fix' }],
    [{ from: 'other' }, 'adopt', { ref: 'other' }],
    [{ drop_from: true }, 'prepare', { at: commitOf(1) }],
  ])('after a ref that cannot be found, a resume with %j goes on to %s', (how, kind, input) => {
    const story = handedIn().fail('adopt', 'needs_person');
    expect(story.summary.next).toBe('slipway resume r1 [--from REF | --no-from]');
    story.resume(how);
    expect(story.job(kind)).toMatchObject(input);
  });

  test('a commit whose bundle is lost is taken in again', () => {
    const story = handedIn().answer('adopt', MINE).fail('survey', 'lost_work', { lost: MINE.commit.sha });
    expect(story.job('adopt').ref).toBe('my-fix');
  });

  test('a commit outlasts an edit of the task folder, and one that the folder named does not', () => {
    const folder = {
      path: 'tasks/a',
      state: 'EXECUTING',
      written: null,
      edited: true,
      plan: tasks(1),
      contract: null,
      reasons: [],
      work: null,
      all: true,
    };
    const story = new Story({}, null);
    story.runs.clear();
    story.give({ ...startOf(), workflow: { name: 'contract', contract: true, steps: [...STEPS] }, folder });
    story.answer('inspect', INSPECTION).write('code');
    const edit = (work: string) => {
      story.give({ type: 'pause' });
      story.give({
        type: 'resubmit',
        settings: story.run.settings,
        options: story.run.options,
        folder: { ...folder, work },
      });
      return story.run.adopting;
    };
    expect([edit(commitOf(5).sha), edit(commitOf(1).sha)]).toEqual([commitOf(5).sha, null]);
    story.give({ type: 'pause' });
    story.resume({ from: 'my-fix' });
    expect(edit(commitOf(1).sha)).toBe('my-fix');
  });

  test("a plan's warnings outlast an edit of the task folder", () => {
    const blank = { path: 'tasks/a', written: null, edited: true, contract: null, reasons: [], work: null, all: true };
    const folder = { ...blank, state: 'EXECUTING', plan: { ...tasks(1), warnings: ['Mind the gap.'] } };
    const story = new Story({}, null);
    story.runs.clear();
    story.give({ ...startOf(), workflow: { name: 'contract', contract: true, steps: [...STEPS] }, folder });
    story.answer('inspect', INSPECTION).give({ type: 'pause' });

    const { settings, options } = story.run;
    story.give({ type: 'resubmit', settings, options, folder: { ...folder, plan: tasks(2) } });

    expect(story.run.plan).toMatchObject({ tasks: [{}, {}], warnings: ['Mind the gap.'] });
  });

  test('the model that came with the same input again is the one for later resumes', () => {
    const story = new Story({ options: { agent: 'command', model: 'small' } }).fail('code', 'needs_person');
    story.give({
      type: 'resubmit',
      settings: story.run.settings,
      options: { ...story.run.options, agent: undefined, model: 'large' },
    });
    expect([story.run.options.agent, story.run.options.model]).toEqual([undefined, 'large']);
  });

  test('a note to a queue reaches the feature whose job still runs, and those that have not begun', () => {
    const story = queueOf('a', 'b');
    story.in().give({ type: 'pause' });
    story.resume({ note: 'Mind the cart.' });
    expect(story.in('a').write('code').survey().job('review').notes).toEqual(['Mind the cart.']);
    story.verify().review().deliver();
    expect(story.in('b').answer('inspect', INSPECTION).job('code').notes).toEqual(['Mind the cart.']);
  });

  test('a note to a parent reaches a child that was at work', () => {
    const story = twoRepos().in('lib').fail('code', 'needs_person');
    story.in().resume({ note: 'Mind the cart.' });
    expect(story.in('api').write('code').survey().job('review').notes).toEqual(['Mind the cart.']);
  });
});

describe('a decision that names what it is about', () => {
  const STALE = expect.stringMatching(
    /^Run r1 is not waiting for a decision about \w{8}, so nothing was done\..* Next: slipway status r1$/,
  );

  /** The second plan has the title and the number of tasks of the first, and so the same question. */
  function replanned() {
    const story = new Story({ steps: ['plan', 'approve', 'code', 'accept', 'deliver'] }).answer('plan', {
      plan: tasks(1),
      risks: [],
    });
    const { about } = story.summary;
    story.give({ type: 'reject', reason: 'No.', about });
    story.answer('plan', { plan: planOf([{ ...taskOf('1'), description: 'Drop the table.' }]), risks: [] });
    return { story, earlier: about };
  }

  test.each([
    { type: 'approve', plan: null },
    { type: 'approve', plan: tasks(2) },
    { type: 'reject', reason: 'No.' },
    { type: 'answer', choice: 'approve', value: null },
  ])('$type is refused for an earlier plan, and taken for the present one or with no name', (command) => {
    const { story, earlier } = replanned();
    expect(story.give({ ...command, about: earlier })).toEqual(STALE);
    expect(story.summary.next).toContain(`--about ${story.summary.about}`);
    expect(story.give({ ...command, about: story.summary.about!.toUpperCase() })).toContain('run.transitioned');
    expect(replanned().story.give(command)).toContain('run.transitioned');
  });

  test('the fingerprint is the same once the run has been stored', () => {
    const { run, summary } = replanned().story;
    expect(summarize(readStoredRun('r1', JSON.parse(JSON.stringify(run)))).about).toBe(summary.about);
  });

  test('an answer is refused once the branch holds other commits, and taken while it holds the same', () => {
    const taken = (number: number) => ({
      branch_taken: { head: String(number).repeat(40), by: 'theirs', free_name: 'free' },
    });
    const story = new Story({}, taken(1));
    const build = { type: 'answer', choice: 'build', value: null, about: story.summary.about };
    const lookAgain = (number: number) => {
      story.give({ type: 'resubmit', settings: story.run.settings, options: story.run.options });
      return story.answer('inspect', { ...INSPECTION, ...taken(number) });
    };
    expect(lookAgain(2).give(build)).toEqual(STALE);
    expect(lookAgain(1).give(build)).toContain('question.answered');
  });

  test('a waiver is refused once its finding is about another commit', () => {
    const story = new Story({ limits: { review_rounds: 0 } }).round('code', findingOf('One'));
    const { about, next } = story.summary;
    expect(next).toContain(`--waive F1 --about ${about}`);
    story.resume({ from: 'my-fix' });
    story
      .answer('adopt', MINE)
      .survey()
      .verify()
      .review(findingOf('One', { detail: 'Now it loses data.' }));
    expect(story.resume({ waive: ['F1'], about })).toEqual(STALE);
    expect(story.resume({ waive: ['F1'], about: story.summary.about })).toContain('scope.changed');
  });

  test("a parent asks with its child's fingerprint, so an answer cannot reach the next child", () => {
    const story = new Story({ repos: ['lib', 'api'] }, null);
    for (const name of ['lib', 'api'])
      story.in(name).answer('inspect', { ...INSPECTION, config: { checks: {}, protected: [] } });
    const give = { type: 'answer', choice: 'give', value: 'make', about: story.in().summary.about };
    expect(story.summary.next).toContain(`--about ${story.in('lib').summary.about}`);
    story.in().give(give);
    expect(story.give(give)).toContain('nothing was done');
    expect(story.in('api').run.answers).toEqual({});
  });

  test.each([undefined, 'lib'])('a waiver for the one stopped child may name what the run %s showed', (shownBy) => {
    const story = twoRepos({ review_rounds: 0 }).in('lib').round('code', findingOf('One'));
    story.in('api').round('code').answer('prepare', { type: 'current' });
    expect(story.in().resume({ waive: ['F1'], about: '00000000' })).toContain('nothing was done');
    const { about } = story.in(shownBy).summary;
    story.in().resume({ waive: ['F1'], about });
    expect(story.in('lib').run.waivers).toHaveLength(1);
  });
});

describe('the budget', () => {
  const allowances = (story: Story) => story.open.map((label) => story.job(label).allowance);

  test('is divided among parallel jobs, and what one leaves goes to the next', () => {
    const story = new Story({ plan: tasks(6), limits: { parallel_tasks: 5, budget_usd: 10, budget_tokens: 1000 } });
    expect(allowances(story)).toEqual(Array(5).fill({ usd: 2, tokens: 200 }));
    story.answer('task 1', workOf(commitOf(1)), { usd: 0.5, tokens: 50 });
    expect(story.job('task 6').allowance).toEqual({ usd: 1.5, tokens: 150 });
  });

  test('a job waits for a share of what one has cost, and the run is not paused for that', () => {
    const story = new Story({ plan: tasks(3), limits: { parallel_tasks: 2, budget_usd: 10 } });
    story.answer('task 1', workOf(commitOf(1)), usd(4));
    expect([story.run.state, story.open]).toEqual(['coding', ['task 2']]);
    expect(story.answer('task 2', workOf(commitOf(2)), usd(1)).job('task 3').allowance.usd).toBe(5);
  });

  test('is divided among the children of a parent', () => {
    const story = twoRepos({ budget_usd: 10 });
    expect(['lib', 'api'].map((name) => story.in(name).job('code').allowance.usd)).toEqual([5, 5]);
    story
      .in('lib')
      .answer('code', workOf(commitOf(1)), usd(1))
      .survey();
    expect(allowances(story)).toMatchObject([undefined, { usd: 2 }, { usd: 2 }]);
  });

  test('is charged once for a cancelled job, also after the run has ended', () => {
    const story = new Story();
    const spent = { type: 'job-spent', job_id: story.job('code').id, attempt: 'one', spent: usd(3) };
    story.give({ type: 'cancel' });
    expect([story.give(spent), story.give(spent)]).toEqual([['job.spent'], []]);
    expect(story.summary).toMatchObject({ state: 'cancelled', cost: usd(3) });
  });

  test('is charged only the rest, when an attempt that was taken for lost reports after all', () => {
    const story = new Story();
    const { id } = story.job('code');
    story.give({ type: 'job-spent', job_id: id, attempt: `first at ${id}`, spent: usd(1) });
    expect(story.answer('code', workOf(commitOf(1)), usd(3)).summary.cost).toEqual(usd(3));
  });

  test('of a parent is charged for a child that has been replaced since', () => {
    const story = twoRepos().in('lib');
    const spent = { type: 'job-spent', job_id: story.job('code').id, attempt: 'one', spent: usd(3) };
    story.give({ type: 'cancel' });
    const replaced = Object.assign(Object.create(story), { id: story.run.id });
    story.in().resume();
    replaced.give(spent);
    expect(story.summary.cost).toEqual(usd(3));
  });
});

describe('a pause', () => {
  test('takes back a job that no worker has, with the parked work that it was given', () => {
    const carry = { summary: 'Half way.', work: commitOf(7) };
    const story = new Story();
    story.report('code', { type: 'parked', resume_at: story.time, carry });
    const unclaimed = { type: 'job-unclaimed', job_id: story.job('code').id };
    expect(story.give(unclaimed)).toEqual([]);
    story.give({ type: 'pause' });
    expect([story.give(unclaimed), story.open]).toEqual([['job.cancelled'], []]);
    story.resume();
    expect(story.job('code').carry).toEqual(carry);
  });

  test('during the push is not reported as a stop, and the push completes the run', () => {
    const story = publishing();
    expect([story.give({ type: 'pause' }), story.give({ type: 'pause' })]).toEqual([['run.pausing'], []]);
    expect(story.summary).toMatchObject({ state: 'delivering', result: null, pausing: true });
    expect(story.publish().summary).toMatchObject({ state: 'completed', result: { status: 'SUCCESS' } });
    expect([story.summary.next, story.summary.pausing]).toEqual([undefined, undefined]);
  });

  test.each<[string, (story: Story) => unknown]>([
    ['fails', (story) => story.fail('publish', 'transient')],
    [
      'is overtaken',
      (story) =>
        story.answer('publish', { type: 'branch_moved', head: commitOf(5).sha, related: true, free_name: 'x' }),
    ],
  ])('during a push that %s takes effect then', (_, end) => {
    const story = publishing();
    story.give({ type: 'pause' });
    end(story);
    expect([story.run.state, story.open, story.wakeAt]).toEqual(['paused', [], null]);
    expect(story.summary.result?.blocker).toMatch(/^Paused by operator\. .* may exist\.$/);
  });

  test('during the push is taken back by a resume, which cannot bring another commit', () => {
    const story = publishing();
    story.give({ type: 'pause' });
    expect(story.resume({ from: 'my-fix' })).toContain('is being published');
    story.resume();
    expect(story.fail('publish', 'transient').run.state).toBe('delivering');
  });

  function firstOfTwoPublishing() {
    const story = twoRepos();
    for (const name of ['lib', 'api']) story.in(name).round('code').answer('prepare', { type: 'current' });
    for (const name of ['lib', 'api']) story.in(name).answer('prepare', { type: 'current' });
    return story.in();
  }

  test("of a parent waits for a child's push, holds the others, and names what is delivered", () => {
    const story = firstOfTwoPublishing();
    story.give({ type: 'pause' });
    expect(story.summary).toMatchObject({
      result: null,
      pausing: true,
      children: [{ state: 'delivering' }, { state: 'paused' }],
    });
    expect(story.in('lib').publish().in().summary).toMatchObject({
      state: 'paused',
      result: { blocker: 'Paused by operator. Delivered already: lib.' },
    });
    story.resume();
    expect(story.in('api').publish().in().summary.result?.status).toBe('SUCCESS');
  });

  test('a cancellation names the branch that an earlier try may have pushed', () => {
    const story = publishing().fail('publish', 'needs_person');
    story.give({ type: 'cancel' });
    expect(story.summary.result?.blocker).toContain('the branch feat/add-thing may exist');
  });

  test('the cancellation of a parent names the children that are or may be published', () => {
    const story = firstOfTwoPublishing().in('lib').publish().in();
    story.give({ type: 'cancel' });
    expect(story.summary.result?.blocker).toBe(
      'Cancelled by operator. Delivered already: lib. Being published, so its branch may exist: api.',
    );
  });
});
