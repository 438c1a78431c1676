// What people tell a run is neither lost nor applied to something else.
import { GOOD_WORK, inTurn, ITS_TEST, RIGHT, WRONG } from '../support/sample';
import { useSlipway } from '../support/slipway';
import { planOf } from '../support/task-folder';

const slipway = useSlipway();

const ANOTHER_PLAN = { envelope: { ...planOf().envelope, design: 'Also drop the old table.' } };

/** The arguments of the command that a stop printed last. */
const nextOf = (stderr: string) => /^Next: .*?slipway (.+) --config /m.exec(stderr)![1].split(' ') as [string, string];

test('a printed approval is refused once another plan waits', async () => {
  const project = slipway.project({ scripts: { planner: inTurn(planOf(), ANOTHER_PLAN) } });
  const first = await project.run('--workflow', 'feature', '--approve-plan');
  const second = await project.steer('reject', first.id, '--reason', 'Think again.', '--about', first.about);

  const late = await project.command(...nextOf(first.stderr));

  expect(late).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('What it asks has changed') });
  expect(project.callsOf('coder')).toEqual([]);
  expect(await project.steer(...nextOf(second.stderr))).toMatchObject({ status: 'SUCCESS' });
});

test('the printed resume takes in the commit that an earlier one could not', async () => {
  const project = slipway.project({
    scripts: { coder: () => ({ write: { ...WRONG, ...ITS_TEST } }) },
    config: { limits: { test_rounds: 0 } },
  });
  const { id } = await project.run();
  const paused = await project.steer('resume', id, '--from', 'my-fix');
  expect([paused.state, paused.stderr]).toEqual(['paused', expect.stringContaining(`resume ${id} --no-from`)]);

  await project.command('checkout', id, '--branch', 'my-fix');
  project.repo.git('checkout', '--quiet', 'my-fix');
  const fixed = project.repo.commit(RIGHT);
  project.repo.git('checkout', '--quiet', 'main');

  const { status, delivered_ref } = await project.steer(...nextOf(paused.stderr));
  expect([status, project.repo.git('diff', fixed, delivered_ref)]).toEqual(['SUCCESS', '']);
});

test('a coder that runs out of budget before its report is accepted keeps its files', async () => {
  const misreported = { write: GOOD_WORK, envelope: { changed_files: [], usage: { tokens: 900, usd: 2 } } };
  const reportOnly = { envelope: { changed_files: Object.keys(GOOD_WORK) } };
  const project = slipway.project({
    scripts: { coder: inTurn(misreported, reportOnly) },
    config: { limits: { budget_usd: 1 } },
  });
  const stopped = await project.run();
  expect(stopped).toMatchObject({
    state: 'paused',
    cost: { usd: 2 },
    stderr: expect.stringContaining('its work is kept'),
  });

  expect(await project.steer('resume', stopped.id, '--budget', '5')).toMatchObject({
    status: 'SUCCESS',
    cost: { usd: 2 },
  });
});
