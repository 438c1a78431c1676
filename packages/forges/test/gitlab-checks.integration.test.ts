import { forgeOf, renewLease } from './support/contract';
import { FollowedGitLab } from './support/followed-gitlab';
import { starter } from './support/local-forge';

const start = starter(() => new FollowedGitLab());
const OTHER = 'c'.repeat(40);
const MERGED_RESULT = { source: 'merge_request_event', ref: 'refs/merge-requests/1/merge' };
const passed = (name: string) => ({ name, status: 'success' });
const failed = (name: string, more = {}) => ({ name, status: 'failed', failure_reason: 'script_failure', ...more });

async function opened(fields = {}) {
  const local = await start();
  await local.openRequest(fields);
  const pull = await local.following().pull(1);
  const checks = async (of = { pull } as object) => (await local.client()).checks(of);
  const states = async (of?) => Object.fromEntries((await checks(of)).map(({ name, state }) => [name, state]));
  return { local, ci: local.ci, pull, head: pull.head, checks, states };
}

test.each([
  [{ status: 'success' }, 'passed'],
  [{ status: 'running' }, 'pending'],
  [{ status: 'created' }, 'pending'],
  [{ status: 'waiting_for_resource' }, 'pending'],
  [{ status: 'manual' }, 'pending'],
  [{ status: 'manual', allow_failure: true }, undefined],
  [{ status: 'skipped' }, undefined],
  [{ status: 'canceled' }, 'broken'],
  [{ status: 'failed', failure_reason: 'script_failure' }, 'failed'],
  [{ status: 'failed', failure_reason: 'script_failure', allow_failure: true }, 'passed'],
  [{ status: 'failed', failure_reason: 'job_execution_timeout' }, 'failed'],
  [{ status: 'failed', failure_reason: 'runner_system_failure' }, 'broken'],
  [{ status: 'failed', failure_reason: 'stuck_or_timeout_failure' }, 'broken'],
  [{ status: 'failed', failure_reason: 'ci_quota_exceeded' }, 'broken'],
  [{ status: 'failed', downstream_pipeline: null }, 'failed'],
])('the job %j is %s', async (job, state) => {
  const { ci, head, states } = await opened();
  ci.run(head, [passed('build'), passed('lint'), { name: 'it', ...job }]);
  expect(await states()).toEqual({ build: 'passed', lint: 'passed', it: state });
});

test('a job that never starts is not waited for once its pipeline has ended', async () => {
  const { ci, head, states } = await opened();
  ci.run(head, [passed('unit'), { name: 'smoke', status: 'created' }], { status: 'success' });
  expect(await states()).toEqual({ unit: 'passed' });
});

test("only the present head's latest pipeline counts, and the merge request's before the branch's", async () => {
  const { ci, head, states } = await opened();
  ci.run(OTHER, [passed('earlier')]);
  expect(await states()).toEqual({});
  ci.run(head, [failed('first')]);
  ci.run(head, [passed('second')]);
  expect(await states()).toEqual({ second: 'passed' });
  ci.run(head, [failed('own')], { source: 'merge_request_event', ref: 'refs/merge-requests/1/head' });
  ci.run(head, [passed('third')]);
  expect(await states()).toEqual({ own: 'failed' });
});

test('a merged results pipeline counts if its commit was made from the head', async () => {
  const { local, ci, head, states } = await opened();
  ci.parents.set(OTHER, ['a'.repeat(40), 'd'.repeat(40)]);
  ci.run(OTHER, [passed('unit')], MERGED_RESULT);
  expect(await states()).toEqual({});
  const result = '9'.repeat(40);
  ci.parents.set(result, ['a'.repeat(40), head]);
  ci.run(result, [failed('unit')], MERGED_RESULT);
  local.mark(result, { name: 'sonar', state: 'running' });
  expect(await states()).toEqual({ unit: 'failed', sonar: 'pending' });
});

test("a fork's pipeline is read in the fork, and as a whole if its jobs are hidden", async () => {
  const { local, ci, pull, head, checks, states } = await opened({ fork: true });
  ci.run(head, [failed('unit', { trace: 'Boom' })], { project_id: 2, status: 'failed' });
  ci.forkStatuses = [
    { id: 90, ...passed('jenkins') },
    { id: 91, ...passed('theirs') },
  ];
  local.mark(head, { name: 'jenkins', state: 'failed' });
  expect(pull).toMatchObject({ from_fork: true, fork_path: 'stranger/cart' });
  expect(await states()).toEqual({ unit: 'failed', jenkins: 'failed', theirs: 'passed' });
  const [unit] = await checks();
  expect([unit.canRerun, await (await local.client()).log(unit)]).toEqual([false, 'Boom']);
  ci.closed.add(2);
  expect(await states()).toEqual({ pipeline: 'failed', jenkins: 'failed' });
});

test("Slipway's status is no CI, and hides no invalid configuration", async () => {
  const { local, ci, head, checks } = await opened();
  const skipped = ci.run(head, [], { status: 'failed' });
  local.mark(head, { name: 'slipway', state: 'failed', pipeline_id: skipped.id });
  expect(await checks()).toEqual([]);
  ci.run(head, [], { status: 'failed', yaml_errors: 'jobs:unit config contains unknown keys: scrpt' });
  const own = ci.run(head, [], { source: 'external', status: 'success' });
  local.mark(head, { name: 'slipway', state: 'success', pipeline_id: own.id });
  expect(await checks()).toMatchObject([
    { name: 'pipeline', state: 'failed', description: expect.stringContaining('scrpt'), job: null, canRerun: false },
  ]);
});

test.each([
  ['created', { pipeline: 'pending' }],
  ['failed', { pipeline: 'failed' }],
  ['skipped', {}],
])('a pipeline that is %s and has no jobs gives %j', async (status, expected) => {
  const { ci, head, states } = await opened();
  ci.run(head, [], { status });
  expect(await states()).toEqual(expected);
});

test('external statuses count, also where CI is off', async () => {
  const { local, ci, head, checks, states } = await opened();
  local.project = { id: 1, builds_access_level: 'disabled' };
  ci.closed.add(1);
  local.mark(head, { name: 'jenkins', state: 'success' });
  local.mark(head, { name: 'jenkins', state: 'failed', description: '2 failed', target_url: 'https://ci.example/7' });
  local.mark('a'.repeat(40), { name: 'jenkins', state: 'canceled' });
  expect(await checks()).toMatchObject([
    { name: 'jenkins', state: 'failed', description: '2 failed', url: 'https://ci.example/7', canRerun: false },
  ]);
  expect(await states({ branch: 'main' })).toEqual({ jenkins: 'broken' });
});

test("a failed bridge gives way to its child's failed jobs, but not to another project's", async () => {
  const { ci, head, states } = await opened();
  const child = ci.run(head, [passed('lint'), failed('unit')], { source: 'parent_pipeline' });
  const elsewhere = ci.run(OTHER, [failed('secret')], { project_id: 3, ref: 'main' });
  ci.run(head, [
    { name: 'web', status: 'failed', downstream_pipeline: child },
    { name: 'deploy', status: 'failed', downstream_pipeline: elsewhere },
  ]);
  expect(await states()).toEqual({ 'web / unit': 'failed', deploy: 'failed' });
});

test('a revision gets the logs of what the change broke, and a broken job is run again once', async () => {
  const { local, ci, pull, head } = await opened();
  const trace = 'section_start:1700000000:step_script[collapsed=true]\r$ npm test\n1 failed\n';
  const broken = failed('e2e', { failure_reason: 'runner_system_failure' });
  ci.run(head, [failed('unit', { trace }), failed('audit'), failed('erased'), broken]);
  ci.run('a'.repeat(40), [passed('unit'), failed('audit')], { ref: 'main' });
  ci.run('a'.repeat(40), [failed('unit')], { ref: 'main', source: 'schedule' });
  const following = local.following();
  expect((await following.feedback(pull, [])).checks).toMatchObject([
    { name: 'erased', log: null },
    { name: 'unit', description: 'script failure', log: '$ npm test\n1 failed\n' },
  ]);

  const seen = async (name) => (await following.activity(pull, [])).checks.find((check) => check.name === name);
  const before = await seen('e2e');
  expect([before, await seen('audit')]).toMatchObject([{ state: 'broken', can_rerun: true }, { red_on_base: true }]);
  for (let times = 0; times < 2; times++) await following.rerun(pull, ['e2e'], renewLease);
  expect(ci.jobs.filter(({ name }) => name === 'e2e')).toHaveLength(2);
  expect(await seen('e2e')).toMatchObject({ state: 'pending', attempt: expect.not.stringMatching(before.attempt) });
});

test("Slipway's status goes from passed to failed and back, with its link", async () => {
  const { local, head } = await opened();
  const url = 'https://slipway.example/runs/7';
  for (const passed of [true, true, false, false, true])
    await forgeOf(local).ensureStatus(head, { passed, description: 'Checked', url }, renewLease);
  expect(local.marks.map(({ status, target_url }) => [status, target_url])).toEqual([
    ['success', url],
    ['failed', url],
    ['success', url],
  ]);
});
