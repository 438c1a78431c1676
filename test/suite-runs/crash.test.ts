// The embedded stack dies without warning, and the run goes on from where it was.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { APPROVE, generalLens, HONEST, inTurn } from '../support/sample';
import { latch, until, useSlipway } from '../support/slipway';

const slipway = useSlipway();

async function killStack() {
  const { pid } = JSON.parse(readFileSync(join(slipway.home, 'server.json'), 'utf8'));
  process.kill(pid, 'SIGKILL');
}

const hang = () => latch().opened.then(() => ({}));

test('kill -9 during coding, and again during review, loses nothing and repeats no finished job', async () => {
  const project = slipway.project({
    scripts: { coder: inTurn(hang, HONEST.coder!), reviewer: generalLens(inTurn(hang, APPROVE)) },
    // With no retry to spend, the run can finish only if a lost worker is not held against the agent.
    config: { limits: { agent_retries: 0 } },
  });
  const { id } = await project.run('--detach');
  await until(() => project.callsOf('coder').length);
  await killStack();

  const finished = async () => (await project.events(id, 'job.completed')).map(({ data }) => data.label);
  await until(
    async () => (await finished()).filter((label) => ['verify', 'review (security)'].includes(label)).length === 2,
  );
  await until(() => project.callsOf('reviewer').length === 2);
  await killStack();
  const run = await project.wait(id);

  expect(run).toMatchObject({
    status: 'SUCCESS',
    exitCode: 0,
    delivered_ref: project.repo.git('rev-parse', run.branch),
  });
  expect(project.calls.map(({ role, lens }) => lens ?? role).sort()).toEqual([
    'coder',
    'coder',
    'general',
    'general',
    'security',
  ]);
  const logs = (await project.command('logs', id)).stdout;
  expect(logs.match(/output: node run-tests\.js: /g)).toHaveLength(1);
  const events = await project.events(id);
  expect(events.map((event) => Number(event.sequence))).toEqual(events.map((_, index) => index + 1));
});

test('a command that is following the run starts the stack again by itself', async () => {
  const project = slipway.project({ scripts: { coder: inTurn(() => killStack().then(hang), HONEST.coder!) } });
  expect(await project.run()).toMatchObject({ status: 'SUCCESS' });
  expect(project.callsOf('coder')).toHaveLength(2);
});
