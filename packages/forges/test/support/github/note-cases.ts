import { JobParked } from '@slipway/contracts';
import { connectFollow } from '../../../src/adapters/github/follow';
import { createSender } from '../../../src/http';
import { renewLease } from '../contract';
import type { FollowedGitHub } from './followed-github';
import { followingOf } from './following';

/** How comments, reviews and threads are read and written on GitHub. */
export function noteCases(start: () => Promise<FollowedGitHub>) {
  let github: FollowedGitHub;
  let following, pull, notes;
  const open = async (bots = []) => (await following.feedback(pull, bots)).comments;
  const bodies = async (bots = []) => (await open(bots)).map(({ body }) => body);

  beforeEach(async () => {
    github = await start();
    notes = github.notes;
    following = followingOf(github);
    pull = await following.pull(github.openPull().number);
  });

  test('comments, reviews and threads come oldest first, with their places', async () => {
    const lines = ['Rename it.', { body: 'Keep it.', side: 'LEFT' }, { body: 'Outdated.', line: null }];
    const { comments } = notes.review(1, { body: 'Split this up.', state: 'CHANGES_REQUESTED', lines });
    github.later();
    notes.comment(1, 'Add docs.');
    github.later();
    notes.reply(comments[0].id, 'To sum.');
    expect(await open()).toMatchObject([
      { body: 'Split this up.', place: null },
      { body: 'Rename it.', place: { path: 'cart.js', line: 3, diff: expect.stringContaining('+let total') } },
      { body: 'Keep it.', place: { line: null } },
      { body: 'Outdated.', place: { line: null } },
      { body: 'Add docs.' },
      { body: 'To sum.', earlier: [{ author: 'writer', body: 'Rename it.' }] },
    ]);
    expect((await following.activity(pull, [])).blocked_by).toBe('writer asked for changes');
  });

  test('a dismissed review, a stranger, a deleted account and a bot that is not listed ask for nothing', async () => {
    github.writers.add('ghost');
    notes.review(1, { body: 'Start again.', state: 'DISMISSED' });
    for (const by of ['stranger', 'ghost', 'helper[bot]']) notes.comment(1, `Ask ${by}.`, by);
    expect([await bodies(), await bodies(['helper[bot]'])]).toEqual([[], ['Ask helper[bot].']]);
  });

  test('an approval that is dismissed does not bring back an earlier request for changes', async () => {
    notes.review(1, { body: 'Start again.', state: 'CHANGES_REQUESTED' });
    github.later();
    notes.review(1, { state: 'DISMISSED' });
    expect((await following.activity(pull, [])).blocked_by).toBeNull();
  });

  test("the token's own pending review is unseen, and then dates from when it was submitted", async () => {
    const lines = ['/slipway stop', 'Rename it.'];
    const { review } = notes.review(1, { by: 'token-owner', state: 'PENDING', body: 'Split it.', lines });
    expect(await following.activity(pull, [])).toMatchObject({ comments: [], commands: [] });
    github.later();
    notes.submit(review);
    const at = new Date(review.submitted_at).toISOString();
    expect(await following.activity(pull, [])).toMatchObject({ comments: [{}, {}], commands: [{ text: 'stop', at }] });
  });

  test('a resolved thread is settled, also on the second page of threads', async () => {
    const { comments } = notes.review(1, { lines: Array.from({ length: 102 }, (_, index) => `Fix ${index}.`) });
    for (const { id } of comments.slice(0, 101)) notes.resolved.add(id);
    expect(await bodies()).toEqual(['Fix 101.']);
  });

  test('a comment after a full page that has not changed is seen', async () => {
    for (let count = 0; count < 100; count++) notes.comment(1, 'Me too.', 'stranger');
    expect(await bodies()).toEqual([]);
    notes.comment(1, 'Add docs.');
    expect(await bodies()).toEqual(['Add docs.']);
  });

  test('answers go into their threads once, and resolve those that are done', async () => {
    const [done] = notes.review(1, { lines: ['Rename it.', 'Drop it.'] }).comments;
    notes.reply(done.id, 'To sum.');
    const answers = (await open()).map(({ id, body }) => ({
      comment_id: id,
      body: 'So.',
      resolves: body !== 'Drop it.',
    }));
    for (let times = 0; times < 2; times++) await following.ensureAnswers(pull, answers, renewLease);
    expect([notes.lines.length, notes.comments.length, [...notes.resolved]]).toEqual([6, 0, [done.id]]);
    expect(await bodies()).toEqual([]);
  });

  test('a finding goes on its line if the diff has that', async () => {
    const findings = [5, 99].map((line) => ({
      key: `k${line}`,
      place: { path: 'cart.js', line },
      body: `At ${line}.`,
    }));
    for (let times = 0; times < 2; times++) await following.ensureFindings(pull, findings, renewLease);
    expect(notes.lines).toMatchObject([{ line: 5, body: expect.stringContaining('At 5.') }]);
    expect(notes.comments).toMatchObject([{ body: expect.stringContaining('At 99.') }]);
  });

  test('one status comment is kept up to date, also by an account that cannot write', async () => {
    github.writers.delete('token-owner');
    for (const body of ['Waiting.', 'Merged.'])
      await following.ensureStatusComment({ kind: 'pull', number: 1 }, body, renewLease);
    expect(notes.comments).toMatchObject([{ body: expect.stringContaining('Merged.') }]);
  });

  test('a note of any type can be edited', async () => {
    const send = createSender({ token: github.token, source: 'TOKEN' }, {});
    const client = connectFollow({ entry: github.entry, path: github.path }, send);
    const item = { kind: 'pull', number: 1 } as const;
    notes.comment(1, 'Old.');
    notes.review(1, { body: 'Old.', lines: ['Old.'] });
    for (const note of await client.notes(item)) await client.editComment(item, note, note.type);
    expect((await client.notes(item)).map(({ body }) => body)).toEqual(['comment', 'review', 'line']);
  });

  describe('an error of GraphQL, which comes with the status 200', () => {
    const failWith = (error, headers?) => github.fault('POST', [200, { data: null, errors: [error] }, headers]);
    beforeEach(() => void notes.review(1, { lines: ['Rename it.'] }));

    test('parks the job until the limit is reset', async () => {
      const reset = Math.floor(Date.now() / 1000) + 1800;
      const headers = { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': `${reset}` };
      failWith({ type: 'RATE_LIMITED', message: 'API rate limit exceeded' }, headers);
      const parked = await open().catch((error) => error);
      expect(parked).toBeInstanceOf(JobParked);
      expect(Math.round((parked.resumeAt.getTime() / 1000 - reset) / 60)).toBeCloseTo(0);
    });

    test("is tried again if it is GitHub's own", async () => {
      failWith({ message: 'Something went wrong while executing your query.' });
      expect(await bodies()).toEqual(['Rename it.']);
    });

    test.each([
      ['FORBIDDEN', 'Resource not accessible by integration', '"Pull requests: read"'],
      ['FORBIDDEN', 'Resource protected by organization SAML enforcement.', 'SAML'],
      [undefined, "Field 'x' doesn't exist", "Field 'x'"],
    ])('of the type %s (%s) is for a person', async (type, message, told) => {
      failWith({ type, message });
      await expect(open()).rejects.toMatchObject({ failure: 'needs_person', message: expect.stringContaining(told) });
    });
  });
}
