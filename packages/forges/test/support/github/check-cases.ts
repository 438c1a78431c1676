import { renewLease } from '../contract';
import type { FollowedGitHub } from './followed-github';
import { followingOf } from './following';

/** How GitHub's check runs, workflow runs and statuses are read and run again. */
export function checkCases(start: () => Promise<FollowedGitHub>) {
  let github: FollowedGitHub;
  let following, pull, head;
  const seen = async () => (await following.activity(pull, [])).checks;
  const states = async () => Object.fromEntries((await seen()).map(({ name, state }) => [name, state]));
  const logs = async () => (await following.feedback(pull, [])).checks.map(({ name, log }) => [name, log]);

  beforeEach(async () => {
    github = await start();
    following = followingOf(github);
    pull = await following.pull(github.openPull().number);
    head = pull.head;
  });

  test("every outcome has its state, and Slipway's own status is no check", async () => {
    const outcomes = {
      ...{ success: 'passed', neutral: 'passed', skipped: 'passed', failure: 'failed', timed_out: 'failed' },
      ...{ cancelled: 'broken', stale: 'broken', action_required: 'broken', queued: 'pending', waiting: 'pending' },
    };
    for (const outcome of Object.keys(outcomes)) github.checks.check(head, outcome, { outcome });
    for (const state of ['success', 'failure', 'error', 'pending']) github.checks.status(head, `ci/${state}`, state);
    github.checks.status(head, 'slipway', 'success');
    expect(await states()).toEqual({
      ...outcomes,
      ...{ 'ci/success': 'passed', 'ci/failure': 'failed', 'ci/error': 'broken', 'ci/pending': 'pending' },
    });
  });

  test('a job that was never started is broken, and no work for an agent', async () => {
    github.checks.workflow(head, { test: { outcome: 'failure', started: false } });
    expect(await seen()).toMatchObject([{ name: 'ci.yml / test', state: 'broken', can_rerun: true }]);
    expect(await logs()).toEqual([]);
  });

  test.each([
    ['startup_failure', 'failed', false],
    ['failure', 'failed', false],
    ['cancelled', 'broken', true],
    ['action_required', 'broken', false],
    ['queued', 'pending', false],
  ])('a run with no jobs that is %s is a %s check', async (outcome, state, can_rerun) => {
    github.checks.workflow(head, {}, { outcome });
    expect(await seen()).toMatchObject([{ name: 'ci.yml', state, can_rerun }]);
    await following.rerun(pull, ['ci.yml'], renewLease);
    expect(github.writes()).toHaveLength(Number(can_rerun));
  });

  test('a run is not green between two of its jobs', async () => {
    github.checks.workflow(head, { build: 'success' }, { outcome: 'in_progress' });
    expect(await states()).toEqual({ 'ci.yml': 'pending', 'ci.yml / build': 'passed' });
  });

  test('only the latest try counts', async () => {
    github.checks.workflow(head, { test: 'cancelled', gone: 'failure' });
    github.checks.workflow(head, { test: 'success' });
    for (const outcome of ['failure', 'success']) {
      github.checks.check(head, 'scan', { outcome });
      github.checks.status(head, 'coverage', outcome);
    }
    expect(await states()).toEqual({ 'ci.yml / test': 'passed', scan: 'passed', coverage: 'passed' });
  });

  test('a green job hides no red one of the same name, and the base knows it under any event', async () => {
    const tip = github.branches.get('main')!;
    github.checks.workflow(head, { test: 'failure' }, { event: 'push' });
    github.checks.workflow(head, { test: 'success' });
    github.checks.workflow(head, { test: 'failure' }, { file: 'docs.yml' });
    github.checks.workflow(tip, { test: 'failure' }, { event: 'push' });
    github.checks.workflow(tip, { test: 'failure' }, { file: 'docs.yml', event: 'schedule' });
    expect(await seen()).toMatchObject([
      { name: 'ci.yml / test', state: 'failed', red_on_base: true },
      { name: 'docs.yml / test', state: 'failed', red_on_base: false },
    ]);
  });

  test("a step's own check run counts though it is filed under an earlier workflow run", async () => {
    const { check_suite_id: id } = github.checks.workflow(head, { test: 'cancelled' });
    github.checks.workflow(head, { test: 'success' });
    github.checks.check(head, 'report', { outcome: 'failure', check_suite: { id } });
    expect(await states()).toEqual({ 'ci.yml / test': 'passed', report: 'failed' });
  });

  test.each([
    ['checks', 'Checks: read'],
    ['actions', 'Actions: read'],
    ['statuses', 'Commit statuses: read'],
  ])('a token that may not read %s is told that it needs "%s"', async (lacked, permission) => {
    github.lacks.add(lacked);
    const message = expect.stringContaining(`"${permission}"`);
    await expect(seen()).rejects.toMatchObject({ failure: 'needs_person', message });
  });

  test('a server may be without Actions, but not while its jobs are there', async () => {
    github.routes['GET /repos/shop/cart/actions/runs'] = [404, { message: 'Not Found' }];
    expect(await seen()).toEqual([]);
    github.checks.workflow(head, { test: 'success' });
    await expect(seen()).rejects.toThrow('Actions: read');
  });

  test("a job's log comes from another host, which gets no token", async () => {
    github.checks.workflow(head, { test: { outcome: 'failure', log: 'expected 3, got 4' } });
    expect(await logs()).toEqual([['ci.yml / test', 'expected 3, got 4']]);
    expect(github.downloads).toHaveLength(1);
    expect(JSON.stringify(github.downloads)).not.toContain(github.token);
  });

  test("another app's check, and a job whose log is gone, give their output", async () => {
    const annotations = [{ path: 'cart.js', start_line: 3, message: 'unused' }];
    github.checks.workflow(head, { bare: 'failure', old: { outcome: 'failure', annotations } });
    github.checks.check(head, 'scan', { outcome: 'failure', output: { title: '1 problem', text: 'eval' } });
    expect(await logs()).toEqual([
      ['ci.yml / bare', null],
      ['ci.yml / old', 'cart.js:3: unused'],
      ['scan', '1 problem\neval'],
    ]);
  });

  test('the red jobs of each run are run again by one request, as a new try', async () => {
    for (const event of ['push', 'pull_request'])
      github.checks.workflow(head, { a: 'cancelled', b: 'cancelled', c: 'success' }, { event });
    github.checks.check(head, 'scan', { outcome: 'cancelled' });
    const [before] = await seen();
    const rerun = () => following.rerun(pull, ['ci.yml / a', 'ci.yml / b', 'scan'], renewLease);
    github.lacks.add('actions:write');
    await expect(rerun()).rejects.toThrow('"Actions: write"');
    github.lacks.clear();
    await rerun();
    await rerun();
    expect(github.checks.runs.map(({ run_attempt }) => run_attempt)).toEqual([2, 2]);
    expect(Object.values(await states())).toEqual(['pending', 'pending', 'passed', 'broken']);
    expect((await seen())[0].attempt).not.toBe(before.attempt);
  });
}
