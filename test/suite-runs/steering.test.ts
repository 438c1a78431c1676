// A run that stops always says how to go on, and each way works.
import { APPROVE, generalLens, HONEST, inTurn, ITS_TEST, reject, RIGHT, sampleRepo, WRONG } from '../support/sample';
import { latch, until, useSlipway } from '../support/slipway';

const slipway = useSlipway();

test('with no test command the run asks, before any agent is paid, even when autonomous', async () => {
  const repo = sampleRepo();
  repo.commit({ '.slipway.yml': null });
  const project = slipway.project({ repo });
  const asked = await project.run('-y');

  expect(asked).toMatchObject({ state: 'waiting', exitCode: 3, question: { id: 'no_tests' } });
  expect([project.calls, asked.stderr]).toEqual([
    [],
    expect.stringContaining(`slipway answer ${asked.id} give --value COMMAND`),
  ]);
  expect(await project.command('answer', asked.id, 'maybe')).toMatchObject({ exitCode: 2 });
  expect(await project.steer('answer', asked.id, 'give', '--value', 'node run-tests.js')).toMatchObject({
    status: 'SUCCESS',
  });
});

test.each([
  ['build', 'topic', true],
  ['suffix', 'topic-2', false],
])("a branch with somebody's commits is asked about: %s", async (choice, branch, holdsTheirs) => {
  const repo = sampleRepo();
  repo.git('checkout', '--quiet', '-b', 'topic');
  repo.commit({ 'theirs.txt': 'their work' });
  repo.git('checkout', '--quiet', 'main');
  const project = slipway.project({ repo });
  const { id, question } = await project.run('--branch', 'topic');
  const run = await project.steer('answer', id, choice);

  expect([question.id, run.status, run.branch]).toEqual(['branch_exists', 'SUCCESS', branch]);
  expect([repo.git('show', 'topic:theirs.txt'), repo.git('ls-tree', branch, 'theirs.txt') !== '']).toEqual([
    'their work',
    holdsTheirs,
  ]);
});

test('pause keeps the work of the running agent, and resume goes on from it', async () => {
  const { open, opened } = latch();
  const project = slipway.project({ scripts: { coder: (request) => opened.then(() => HONEST.coder!(request)) } });
  const { id } = await project.run('--detach');
  await until(() => project.calls.length);

  expect(await project.steer('pause', id)).toMatchObject({ state: 'paused', exitCode: 3 });
  open();
  await until(async () => (await project.events(id, 'task.coded')).length);
  expect(project.calls).toHaveLength(1);
  expect(await project.steer('resume', id)).toMatchObject({ status: 'SUCCESS' });
  expect(project.callsOf('coder')).toHaveLength(1);
});

test("a person checks out a stopped run's work and hands back a commit, which has to pass like any other", async () => {
  const project = slipway.project({
    scripts: { coder: () => ({ write: { ...WRONG, ...ITS_TEST } }) },
    config: { limits: { test_rounds: 0 } },
  });
  const { repo } = project;
  const { id } = await project.run();
  await project.command('checkout', id, '--branch', 'mine');
  repo.git('checkout', '--quiet', 'mine');

  repo.commit({ 'README.md': 'No fix yet.' });
  expect(await project.steer('resume', id, '--from', 'mine')).toMatchObject({
    status: 'BLOCKED',
    test_evidence: { result: 'failed' },
  });
  const fixed = repo.commit(RIGHT);
  repo.git('checkout', '--quiet', 'main');
  const { status, delivered_ref } = await project.steer('resume', id, '--from', 'mine');
  // The commit is made again, without the wrong version before it.
  const described = (commit: string) => repo.git('log', '-1', '--format=%T %an %ad %B', commit);
  expect([status, described(delivered_ref), repo.git('rev-parse', 'mine')]).toEqual([
    'SUCCESS',
    described(fixed),
    fixed,
  ]);
  expect(repo.git('log', '--patch', `main..${delivered_ref}`)).not.toContain('a + b');
});

test('a note reaches the agents, and a waiver is recorded with who gave it', async () => {
  const reviewer = generalLens(inTurn(reject({ category: 'scope', title: 'No division' }), APPROVE));
  const project = slipway.project({ scripts: { reviewer, fixer: () => ({}) } });
  const { id, next } = await project.run();
  const run = await project.steer('resume', id, '--waive', 'F1', '--note', 'Division comes later.');

  expect(next).toContain('--waive F1');
  expect(run).toMatchObject({
    status: 'SUCCESS',
    residual_risks: [expect.stringMatching(/^Waived F1: No division \(by .+\)$/)],
  });
  expect(project.calls.at(-1)!.prompt).toMatch(/waiver-1[^]*Division comes later|Division comes later[^]*waiver-1/);
});

test('a set-up that fails at the base stops the run before an agent is paid, and its output is logged', async () => {
  const project = slipway.project();
  const run = await project.run('--setup', 'echo "no such $(echo compiler)"; exit 7');

  expect([run.state, run.blocker, project.calls]).toEqual(['paused', expect.stringContaining('fails on the base'), []]);
  expect((await project.command('logs', run.id, '--full')).stdout).toContain('no such compiler');
});
