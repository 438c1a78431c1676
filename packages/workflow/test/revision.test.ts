import { onDemandJob, runKey, stillStands } from '../src';
import { BASE, commitOf, findingOf, startOf, Story, workOf } from './fixtures';
import { BASE_TIP, commentOf, inspectionOfPull, PULL_HEAD, PULL_URL, REVISION } from './pull-fixtures';

function revision(pull = {}, { origin, ...start }: Record<string, unknown> = {}) {
  return new Story({ ...REVISION, created: { ...REVISION.created, origin }, ...start }, inspectionOfPull(pull));
}
const accepted = (story: Story) => story.survey().verify().review();
const publishing = (story: Story) => accepted(story).answer('prepare', { type: 'current' });
const COMMENTS = { comments: [commentOf('a'), commentOf('b')] };
const ANSWERS = [
  { id: 'b', done: false, reply: 'It would break the export.' },
  { id: 'a', done: true, reply: 'Renamed.' },
  { id: 'invented', done: true, reply: 'Done.' },
];
const CONFLICT = { type: 'conflict', base: BASE_TIP, theirs: { sha: BASE_TIP, bundle: null }, files: ['a.js'] };

describe('a revision', () => {
  test('gives one coder all that is open, has the whole judged, and delivers with the answers', () => {
    const checks = [{ name: 'lint', description: '', excerpt: 'a.js:1 unused' }];
    const story = revision({ ...COMMENTS, checks }, { text: 'Also rename it' });
    expect(story.open).toEqual(['task 1']);
    expect(story.job('code')).toMatchObject({ at: { sha: PULL_HEAD }, feedback: { ...COMMENTS, checks } });

    story.answer('code', { ...workOf(commitOf(1)), answers: ANSWERS }).survey();
    const answers = [ANSWERS[1], ANSWERS[0]];
    const goal = expect.stringMatching(/> Shops need them.*Also rename it/s);
    expect(story.job('review')).toMatchObject({ base: BASE, goal, feedback: { answers } });

    story.verify().review().answer('prepare', { type: 'current' });
    expect(story.job('publish').revises).toEqual({ number: 7, taken_in: PULL_HEAD, is_pinned: false, answers });
    expect(story.publish({ pull_request: { number: 7, url: PULL_URL } }).summary).toMatchObject({
      title: 'Revise "Add refunds"',
      result: { status: 'SUCCESS', delivery: PULL_URL, delivered_ref: commitOf(1).sha },
      pull_request: { url: PULL_URL, state: 'open' },
    });
  });

  test('with nothing open calls no coder', () => {
    expect(publishing(revision()).publish().summary.result).toMatchObject({
      status: 'SUCCESS',
      delivered_ref: PULL_HEAD,
      tasks_completed: '0/0',
    });
  });

  test('counts nothing as done if its coder changed nothing', () => {
    const story = revision(COMMENTS);
    story.answer('code', { ...workOf(story.job('code').at), changed_files: [], answers: ANSWERS });
    expect(publishing(story).job('publish').revises.answers).toMatchObject([{ done: false }, { done: false }]);
  });

  test('keeps its answers through a fix', () => {
    const story = revision(COMMENTS).answer('code', { ...workOf(commitOf(99)), answers: ANSWERS });
    story.survey().verify().review(findingOf('Wrong')).judge().write('fix');
    expect(publishing(story).job('publish').revises.answers).toMatchObject([{ id: 'a', done: true }, { id: 'b' }]);
  });

  test.each([
    [false, {}, 'survey'],
    [true, {}, 'merge the base'],
    [true, { ignores: ['conflicts'] }, 'survey'],
    [false, { update: true }, 'merge the base'],
    [false, { merged_below: BASE }, 'merge the base'],
  ])('that is behind (conflicts: %s), with the origin %j, begins with "%s"', (conflicts, origin, job) => {
    const story = revision({ behind: { commit: BASE_TIP, conflicts } }, { origin: { url: PULL_URL, ...origin } });
    expect(story.open).toEqual([job]);
  });

  test('resolves a conflict from the commit that has landed, then codes on the new base, and looks at it again', () => {
    const landed = 'e'.repeat(40);
    const story = revision({ ...COMMENTS, behind: { commit: BASE_TIP, landed, conflicts: true } });
    expect(story.job('prepare').update).toEqual({ commit: BASE_TIP, landed });
    expect(story.answer('prepare', CONFLICT).job('resolve')).toMatchObject({ how: 'merge', landed });
    expect(story.job('resolve').feedback).toBeUndefined();
    expect(story.write('resolve').job('code')).toMatchObject({ base: BASE_TIP, at: commitOf(1) });
    expect(accepted(story.write('code')).job('prepare')).toMatchObject({ on_existing_branch: true });
  });

  test('that ignores conflicts does not look for one before it publishes', () => {
    const story = revision({}, { origin: { url: PULL_URL, ignores: ['conflicts'] } });
    expect(accepted(story).open).toEqual(['publish']);
  });

  test("takes in a push, also to a fork's branch that is named like the base, and then requires it", () => {
    const taken_up = { ...inspectionOfPull().taken_up, branch: 'main' };
    const story = publishing(new Story(REVISION, { ...inspectionOfPull(), taken_up }));
    const pushed = commitOf(50);
    story.answer('publish', { type: 'branch_moved', head: pushed.sha, related: false, free_name: 'other' });
    expect(story.job('prepare')).toMatchObject({ take_in: pushed.sha, target: { branch: 'main' } });
    accepted(story.answer('prepare', { type: 'moved', base: BASE, commit: pushed }));
    expect(story.job('publish')).toMatchObject({ at: pushed, revises: { taken_in: pushed.sha } });
  });

  test('fails once its pull request can no longer take it', () => {
    const story = publishing(revision()).answer('publish', { type: 'obsolete', reason: 'It was closed.' });
    expect(story.summary).toMatchObject({ state: 'failed', result: { blocker: 'It was closed.' } });
  });

  test("of a stranger's fork takes no other commit", () => {
    const story = revision({ is_pinned: true });
    story.give({ type: 'pause' });
    expect(story.resume({ from: 'topic' })).toContain('takes no other commit');
  });

  test.each([
    ['nothing has changed', {}, {}, true],
    ['its base has only moved', { behind: { commit: BASE_TIP, conflicts: false } }, {}, true],
    ['it conflicts', { behind: { commit: BASE_TIP, conflicts: true } }, {}, false],
    ['there is a comment', COMMENTS, {}, false],
    ['its head has moved', {}, { taken_up: { branch: 'topic', commit: commitOf(5) } }, false],
    ['it has another base branch', {}, { base_branch: 'next' }, false],
  ])('that has completed, when %s, with %j and %j, stands: %s', (_, pull, more, stands) => {
    const { run } = publishing(revision()).publish();
    expect(stillStands(run, { ...inspectionOfPull(pull), ...more })).toBe(stands);
  });

  test('has a key of its pull request', () => {
    const start = startOf(REVISION);
    expect(runKey({ ...start, pull_request: `${PULL_URL}0` })).not.toBe(runKey(start));
  });
});

describe('an ordinary run', () => {
  test('takes the issue that its origin has, and does not have it read again', () => {
    const url = 'https://forge.test/shop/cart/issues/3';
    const issue = { title: 'Refunds', body: '', comments: { kept: [], from_others: 0, over_limit: 0 } };
    const story = new Story({ kind: 'issue', text: url, created: { origin: { url, issue } } });
    expect(story.issued[0].input).toMatchObject({ issue_url: url, issue_text: issue });
    story.round('code').deliver();
    expect(onDemandJob(story.run, 'j', { kind: 'confirm' })!.input.issue_url).toBeNull();
  });

  test('is linked under the public URL, and names its pull request', () => {
    const story = publishing(new Story({ operator: { public_url: 'https://slipway.test/' } }).write('code'));
    expect(story.job('publish').dossier.run_url).toBe('https://slipway.test/#/runs/r1');
    expect(story.summary.pull_request).toBeUndefined();
    story.publish({ pull_request: { number: 7, url: PULL_URL } });
    expect(story.summary.pull_request).toEqual({ url: PULL_URL, state: 'open' });
  });
});
