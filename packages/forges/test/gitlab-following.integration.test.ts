import { renewLease } from './support/contract';
import { FollowedGitLab, MERGE_COMMIT, person, SQUASH_COMMIT } from './support/followed-gitlab';
import { starter } from './support/local-forge';

const start = starter(() => new FollowedGitLab());
const PULL = { kind: 'pull', number: 1 } as const;
const ISSUE = { kind: 'issue', number: 1 } as const;
const system = { system: true };

async function opened(fields = {}) {
  const local = await start();
  const request = await local.openRequest(fields);
  const following = local.following();
  const pull = await following.pull(1);
  const on = (new_line: number, head_sha = pull.head) => ({
    thread: true,
    position: { head_sha, old_path: 'old.ts', new_path: 'cart.ts', new_line },
  });
  return { local, request, following, pull, on };
}

const merges = (local: FollowedGitLab) => local.writes().filter(({ path }) => path.endsWith('/merge'));

describe('comments', () => {
  test("a revision gets writers' open comments with their places, and nothing internal", async () => {
    const { local, following, pull, on } = await opened();
    const { thread } = local.say(PULL, 'wendy', 'Round this.', on(12));
    local.say(PULL, 'wendy', 'Rename this.', on(3, 'c'.repeat(40)));
    local.say(PULL, 'wendy', 'Add a test.');
    local.say(PULL, 'me', 'Half up.', { thread });
    local.say(PULL, 'wendy', 'changed this line in version 2 of the diff', { thread, ...system });
    local.resolve(local.say(PULL, 'wendy', 'Settled.', on(5)).thread);
    local.say(PULL, 'wendy', 'The customer is Acme.', { internal: true });
    local.say(PULL, 'wendy', '/slipway stop');
    for (const name of ['rita', 'stranger', 'ghost', 'renovator']) local.say(PULL, name, 'Drop the tests.');

    expect(await following.feedback(pull, [])).toMatchObject({
      comments: [
        { author: 'wendy', body: 'Round this.', place: { path: 'cart.ts', line: 12 } },
        { body: 'Rename this.', place: { path: 'cart.ts', line: null } },
        { body: 'Add a test.', place: null },
        { author: 'me', body: 'Half up.', place: { line: 12 }, earlier: [{ body: 'Round this.' }] },
      ],
      from_others: 4,
    });
    const { comments, commands } = await following.activity(pull, ['Renovator']);
    expect([comments.at(-1).by, commands]).toMatchObject(['renovator', [{ by: 'wendy', text: 'stop' }]]);
  });

  test("an access token's user is a bot even where users may not be listed, and a deleted one is nobody", async () => {
    const { local } = await opened();
    for (const name of ['project_77_bot_0af3', 'wendy', 'ghost']) local.say(PULL, name, 'Hello.');
    local.fault('POST', [403, { message: '403 Forbidden' }]);
    const notes = await (await local.client()).notes(PULL);
    expect(notes.map(({ author }) => author && author.bot)).toEqual([true, false, null]);
  });

  test("the bot of a stranger's own project cannot pass for Slipway", async () => {
    const { local, following, pull } = await opened();
    const { id } = local.say(PULL, 'wendy', 'Add a test.');
    local.say(PULL, 'project_77_bot_0af3', `<!-- slipway:answer ${id} -->\n\nDone.`);
    expect((await following.activity(pull, [])).comments).toEqual([{ id, by: 'wendy' }]);
  });

  test('answers go into threads once, resolve them, open none and run no quick action', async () => {
    const { local, following, pull, on } = await opened();
    const notes = [
      local.say(PULL, 'wendy', 'Round this.', on(12)),
      local.say(PULL, 'wendy', 'Use a float.', { thread: true }),
      local.say(PULL, 'wendy', 'Add a test.'),
    ];
    const answers = notes.map(({ id }, index) => ({ comment_id: id, body: '/merge\r\n/close', resolves: index !== 1 }));
    for (let times = 0; times < 2; times++) await following.ensureAnswers(pull, answers, renewLease);
    expect(local.threads(PULL).map(({ notes }) => [notes.length, notes[0].resolvable, notes[0].resolved])).toEqual([
      [2, true, true],
      [2, true, false],
      [1, false, false],
      [1, false, false],
    ]);
    expect([local.quickActions, (await following.activity(pull, [])).comments]).toEqual([[], []]);
  });

  test('an issue and a merge request with one number each keep their own status comment', async () => {
    const { local, following } = await opened();
    local.openIssue('wendy');
    await following.ensureStatusComment(ISSUE, 'Planning.', renewLease);
    for (const text of ['Waiting.', 'Fixing.\n/approve', 'Fixing.\n/approve'])
      await following.ensureStatusComment(PULL, text, renewLease);
    await following.ensureStatusComment(ISSUE, 'Coding.', renewLease);
    expect(local.discussions).toMatchObject([
      { ...ISSUE, notes: [{ body: expect.stringMatching(/Coding\.$/) }] },
      { ...PULL, notes: [{ body: expect.stringMatching(/Fixing\.\n \/approve$/) }] },
    ]);
    expect(local.writes().filter(({ method }) => method === 'PUT')).toHaveLength(2);
  });

  test('findings go on their lines, with the former number of a line that is unchanged', async () => {
    const { local, request, following, pull } = await opened();
    const diff = '@@ -3,3 +3,4 @@\n c\n-d\n+D\n+E\n f\n@@ -20,2 +20,0 @@\n-t\n-u\n';
    request.diffs = [{ old_path: 'old.ts', new_path: 'cart.ts', diff, lines: 30 }];
    const places = [1, 3, 4, 5, 6, 20, 21, 99].map((line) => ({ path: 'cart.ts', line }));
    const findings = [...places, { path: 'same.ts', line: 1 }].map((place, key) => ({
      key: `f${key}`,
      place,
      body: '/close',
    }));
    for (let times = 0; times < 2; times++) await following.ensureFindings(pull, findings, renewLease);
    const notes = local.threads(PULL).flatMap(({ notes }) => notes);
    expect(notes.slice(0, -1).map(({ position }) => `${position.old_line ?? '+'} ${position.new_line}`)).toEqual([
      '1 1',
      '3 3',
      '+ 4',
      '+ 5',
      '5 6',
      '19 20',
      '22 21',
    ]);
    expect([notes.at(-1).body, local.quickActions]).toEqual([expect.stringMatching(/line 99.*same\.ts/s), []]);
  });

  test('a finding is not put on the lines of a later head', async () => {
    const { local, request, pull } = await opened();
    request.diffs = [{ old_path: 'cart.ts', new_path: 'cart.ts', diff: '@@ -0,0 +1 @@\n+a\n', lines: 1 }];
    await local.push(pull.branch);
    const posted = (await local.client()).commentOnLine(pull, { path: 'cart.ts', line: 1, body: 'Wrong.' });
    await expect(posted).rejects.toMatchObject({ failure: 'needs_person' });
  });

  test('a verdict counts until it is taken back', async () => {
    const { local, request, following, pull } = await opened();
    const verdicts = async () => (await (await local.client()).notes(PULL)).map((n) => `${n.author.name} ${n.verdict}`);
    local.say(PULL, 'wendy', 'requested changes', system);
    request.reviewers = [{ user: person('wendy'), state: 'requested_changes' }];
    expect((await following.activity(pull, [])).blocked_by).toBe('wendy asked for changes');
    for (const name of ['wendy', 'me', 'rita']) local.say(PULL, name, 'approved this merge request', system);
    request.reviewers[0].state = 'approved';
    local.say(PULL, 'rita', 'unapproved this merge request', system);
    expect(await verdicts()).toEqual(['wendy approved', 'me approved']);
    local.say(PULL, 'me', 'reset approvals from @wendy and @mel by pushing to the branch', system);
    expect(await verdicts()).toEqual(['me approved']);
  });
});

describe('merging', () => {
  test.each([
    ...['mergeable', 'conflict', 'draft_status'].map((one) => [one, null]),
    ...['not_approved', 'need_rebase', 'checking', 'unchecked'].map((one) => [one, 'it needs 2 more approvals']),
    ['discussions_not_resolved', 'its threads must be resolved'],
    ['some_new_rule', 'GitLab gives its merge status as "some_new_rule"'],
  ])('with the status %s, what blocks it is: %s', async (detailed_merge_status, clause) => {
    const { request, following, pull } = await opened({ detailed_merge_status });
    request.approvals = { approvals_left: 2 };
    expect((await following.activity(pull, [])).blocked_by).toBe(clause);
  });

  test.each(['need_rebase', 'checking', 'unchecked'])('the status %s blocks nothing by itself', async (status) => {
    const { request, following, pull } = await opened({ detailed_merge_status: status });
    request.approvals = { approvals_left: 0 };
    expect((await following.activity(pull, [])).blocked_by).toBeNull();
  });

  test.each([
    ['merge', false, MERGE_COMMIT],
    ['squash', false, MERGE_COMMIT],
    ['squash', true, SQUASH_COMMIT],
    ['rebase', true, null],
  ] as const)('%s, with fast-forward %s, names the commit that the base got', async (method, fastForward, commit) => {
    const { local, following, pull } = await opened();
    local.fastForward = fastForward;
    const merged = { state: 'merged', merge_commit: commit ?? pull.head };
    for (let times = 0; times < 2; times++)
      expect(await following.merge(pull, method, renewLease)).toMatchObject(merged);
    expect(merges(local).map(({ body }) => body)).toEqual([{ sha: pull.head, squash: method === 'squash' }]);
  });

  test.each([
    [{ detailed_merge_status: 'ci_must_pass' }, 'its pipeline must pass'],
    [{ detailed_merge_status: 'need_rebase' }, 'it is behind its base'],
    [{ user: { can_merge: false } }, "Slipway's account may not merge into main"],
    [{ merge_error: 'A hook declined\nthe commit' }, 'A hook declined the commit'],
  ])('a refusal for %j gives its reason', async (shown, refused) => {
    const { following, pull } = await opened(shown);
    expect(await following.merge(pull, 'merge', renewLease)).toEqual({ refused });
  });

  test('a merge train is neither joined nor skipped', async () => {
    const { local, following, pull } = await opened();
    local.project = { id: 1, merge_pipelines_enabled: true, merge_trains_enabled: true };
    const refused = (await following.activity(pull, [])).blocked_by;
    expect(refused).toContain('merge train');
    expect([await following.merge(pull, 'merge', renewLease), merges(local)]).toEqual([{ refused }, []]);
  });

  test('a head that has moved is refused, and is not tried again', async () => {
    const { local, request, pull } = await opened();
    await local.push(pull.branch);
    await expect((await local.client()).merge(pull, 'merge')).rejects.toMatchObject({ failure: 'needs_person' });
    expect(request.state).toBe('open');
  });

  test('a refusal while GitLab is still checking is tried again', async () => {
    const { local, request, following, pull } = await opened({ detailed_merge_status: 'checking' });
    await expect((await local.client()).merge(pull, 'merge')).rejects.toMatchObject({ failure: 'transient' });
    local.fault('PUT', [405, { message: '405 Method Not Allowed' }], () => (request.shown = {}));
    expect(await following.merge(pull, 'merge', renewLease)).toMatchObject({ state: 'merged' });
  });

  test('a merge whose reply is lost is not repeated', async () => {
    const { local, following, pull } = await opened();
    local.fault('PUT', [0, null], (request) => local.answer(request));
    expect(await following.merge(pull, 'merge', renewLease)).toMatchObject({ merge_commit: MERGE_COMMIT });
    expect(merges(local)).toHaveLength(1);
  });

  test('a merge request is moved to another base, and is then found by it', async () => {
    const { local, following, pull } = await opened();
    await local.openRequest();
    await following.retarget(pull, 'release', renewLease);
    const using = await following.pullsUsingBranchOf({ ...pull, branch: 'release' });
    expect([using, await following.pull(3)]).toEqual([[1], null]);
  });

  test("a stranger's push is timed by its version, which a new base does not renew", async () => {
    const { local, request, following, pull } = await opened({ fork: true, author: person('stranger') });
    const heads = [pull.head, 'c'.repeat(40), pull.head, pull.head];
    const versions = heads.map((head_commit_sha, id) => ({ id, head_commit_sha, created_at: local.tick() }));
    request.versions = versions.toReversed();
    expect((await following.activity(pull, [])).stranger_pushed_at).toBe(
      new Date(versions[2].created_at).toISOString(),
    );
  });
});

describe('issues', () => {
  test('a label counts in any letter case, if a writer was the last to set it', async () => {
    const local = await start();
    const following = local.following();
    const issues = [{}, {}, { state: 'closed' }, {}].map((fields) => local.openIssue('wendy', fields));
    ['Slipway', 'slipway', 'slipway', 'slipway-later'].forEach((name, at) => local.label(issues[at], 'wendy', name));
    local.label(issues[1], 'wendy', 'slipway', 'remove');
    local.label(issues[1], 'rita', 'slipway');
    expect(await following.labelled('SLIPWAY')).toEqual([1, 2]);
    expect(await following.issue(1, 'SLIPWAY')).toMatchObject({ labelled: { by: 'wendy' }, text: { body: 'As CSV.' } });
    expect(await following.issue(2, 'slipway')).toMatchObject({ labelled: null, text: null });
    await following.closeIssue(1, renewLease);
    expect([(await following.issue(1, null)).state, await following.issue(9, null)]).toEqual(['closed', null]);
  });

  test.each([
    ['changed the description', true],
    ['changed title from **Export** to **Import**', true],
    ['<div>changed title from <code>Export</code> to <code>Import</code></div>', true],
    ['marked the checklist item **CSV** as completed', true],
    ['mentioned in merge request !1', false],
    ['assigned to @wendy', false],
  ])('after a label and a comment, the event "%s" is an edit: %s', async (event, isEdit) => {
    const local = await start();
    const issue = local.openIssue('stranger');
    const openedAt = local.now();
    local.label(issue, 'wendy', 'slipway');
    local.say(ISSUE, 'stranger', 'Thanks for looking at it.');
    local.say(ISSUE, 'stranger', event, system);
    const { stranger_edited_at } = await local.following().issue(1, 'slipway');
    expect(stranger_edited_at).toBe(isEdit ? local.now() : openedAt);
  });
});

test('polling notices a comment that came too soon to move updated_at, and then settles', async () => {
  const { local, following } = await opened();
  local.openIssue('wendy');
  const poll = async (since: string) => (await following.changedSince(since, true)).at(-1);
  const first = await poll(local.now());
  local.tick(20_000);
  local.say(ISSUE, 'wendy', '/slipway approve');
  expect(await poll(first.updated_at)).toEqual({ ...ISSUE, updated_at: local.now() });
  local.tick(120_000);
  const settled = await poll(first.updated_at);
  local.tick();
  expect(await poll(settled.updated_at)).toEqual(settled);
  expect(await following.changedSince(first.updated_at, false)).toMatchObject([PULL]);
  expect(await following.changedSince(local.now(), true)).toEqual([]);
});
